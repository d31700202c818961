/* Effects in words. A name may say how someone is ("asleep") or what is upon him ("bless"), and
 * each is spoken in its own way. */
#include <string.h>

#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

/* Besides those that end in -ed. */
static const char STATES[] =
    " ablaze afraid airborne alert angry asleep berserk bleeding blind bound broken burning calm "
    "caught choking dancing deaf dizzy drowning drowsy drunk dumb dying ethereal feeble fleeing "
    "flying frozen gaseous held helpless hidden hungry ill immobile immune insane invisible "
    "invulnerable lame levitating lost mad mute nauseous numb prone raging resistant shaken "
    "shrunk shrunken sick silent sleeping sleepy starving stuck thirsty unconscious unseen "
    "vulnerable weak weary ";
static const char PREPOSITIONS[] = " at by from in into on out to under with ";
static const char ADVERBS[] = " badly deeply fast half magically partly very ";

static bool is_among(Arena *arena, const char *word, const char *list)
{
    return strstr(list, arena_printf(arena, " %s ", word)) != NULL;
}

/* "stunned", but not "speed" or "red". */
static bool is_state(Arena *arena, const char *word)
{
    size_t length = strlen(word);
    return is_among(arena, word, STATES) ||
           (length > 4 && text_equal(word + length - 2, "ed") && word[length - 3] != 'e');
}

/* "held fast", "on fire" and "turned to stone" do; "enchanted weapon" doesn't. */
static bool says_how_he_is(Arena *arena, const char *name)
{
    Words words = words_cut(arena, text_fold(arena, name), ' ');
    if (words.count > 1 && is_among(arena, words.items[0], PREPOSITIONS))
        return true;
    bool state = false;
    for (int i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (is_among(arena, word, PREPOSITIONS) || *word == '(')
            break;
        if (is_state(arena, word))
            state = true;
        else if (!is_among(arena, word, ADVERBS) && !text_equal(word, "and"))
            return false;
    }
    return state;
}

static const char *term_text(Play *play, Term term)
{
    static const char *const UNTIL[] = {
        [UNTIL_ENDED] = "", [UNTIL_DAWN] = " until dawn", [UNTIL_REST] = " until a night's rest"};
    if (term.kind != FOR_A_TIME && term.kind != FOR_ROUNDS)
        return UNTIL[term.kind];
    return arena_printf(
        play->arena, " for %s",
        span_spoken(play->arena, play->tables, term.length, term.kind == FOR_ROUNDS));
}

const char *effect_onset(Play *play, const Effect *effect, Term term)
{
    return arena_printf(play->arena, "is %s%s%s",
                        says_how_he_is(play->arena, effect->name) ? "" : "affected by ",
                        effect->name, term_text(play, term));
}

const char *effect_passing(Arena *arena, const Effect *effect)
{
    if (effect->use)
        return arena_printf(arena, "'s Luck for %s runs out", luck_use_spoken(arena, effect->use));
    return says_how_he_is(arena, effect->name)
               ? arena_printf(arena, " is no longer %s", effect->name)
               : arena_printf(arena, "'s %s ends", effect->name);
}

static void add_ward(Text *text, const Tables *tables, Ward ward)
{
    int bare = tables->combat.base_ac;
    if (ward.armor)
        text_join(text, ", ", "AC %d", ac_as_written(tables, bare - ward.armor));
    if (ward.missile_armor != ward.armor)
        text_join(text, ", ", "%d against missiles",
                  ac_as_written(tables, bare - ward.missile_armor));
}

const char *effect_changes(Arena *arena, const Tables *tables, const Effect *effect)
{
    static const char *const LABELS[] = {"to hit", "damage", "AC", "saves", "Life"};
    Text text = {.arena = arena};
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        if (effect->bonus[bonus])
            text_join(&text, ", ", "%+d %s", effect->bonus[bonus], LABELS[bonus]);
    add_ward(&text, tables, effect->ward);
    if (effect->dice)
        text_join(&text, ", ", "%s damage each round", effect->dice);
    if (effect->hastens)
        text_join(&text, ", ", "twice the attacks and movement");
    if (effect->helpless)
        text_join(&text, ", ", "helpless");
    return text_string(&text);
}

const char *effect_lasts(Arena *arena, const State *state, const Effect *effect)
{
    const Tables *tables = &state->tables;
    if (effect->until_rest)
        return arena_printf(arena, "until %d hour%s of complete rest", tables->time.night_hours,
                            plural(tables->time.night_hours));
    if (!effect->ends && effect->ward.wears)
        return arena_printf(arena, "until %d more damage", effect->ward.endures);
    if (!effect->ends)
        return "until it is ended";
    return arena_printf(arena, "%s left",
                        span_text(arena, tables, effect_time_left(state, effect)));
}
