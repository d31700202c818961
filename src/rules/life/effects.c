/* Effects on the game clock, and L13. Each keeps its own timer, even beside one of its name. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

static const char *rule_of(const Effect *effect)
{
    if (effect->use)
        return "K6";
    return effect->bonus[BONUS_LIFE] ? "L13" : NULL;
}

bool term_of(Play *play, const Duration *duration, Term *term)
{
    if (duration->until_rest) {
        *term = (Term){.kind = UNTIL_REST};
        return true;
    }
    term->kind = duration_is_in_rounds(duration) ? FOR_ROUNDS : FOR_A_TIME;
    if (duration->until_dawn)
        term->kind = UNTIL_DAWN;
    return duration_minutes(play, duration, &term->length) &&
           (term->length > 0 ||
            bad_input(play->error, "An effect must last some time. Give --for a longer duration, "
                                   "or leave it out for one that lasts until ended."));
}

static bool has_attacked(const Play *play, const Character *character)
{
    for (int i = 0; i < character->trials.count; i++) {
        const Trial *trial = &character->trials.items[i];
        if (trial->kind == TRIAL_ATTACK && trial->stamp.at == now(play))
            return true;
    }
    return false;
}

/* The clock moves at a round's end, so one whose turn is over would get this round for nothing. */
Minute end_of_term(const Play *play, const Character *character, Term term)
{
    const State *state = play->state;
    bool acted = fight_is_on(state) && (character->fight.acted == state->campaign.fight.round ||
                                        character->fight.cast == state->campaign.fight.round ||
                                        has_attacked(play, character));
    Minute wait = term.kind == FOR_ROUNDS && acted ? play->tables->time.round : 0;
    return term.length > 0 ? now(play) + wait + term.length : 0;
}

/* His effects of one name are all spelled alike, so that a sum can tell them without folding. */
static const char *spelled_as_his(Arena *arena, const Character *character, const char *name)
{
    const char *key = text_fold(arena, name);
    for (int i = 0; i < character->effects.count; i++)
        if (text_equal(text_fold(arena, character->effects.items[i].name), key))
            return character->effects.items[i].name;
    return name;
}

static bool are_alike(const Effect *one, const Effect *other)
{
    return text_equal(one->name, other->name) && one->secret == other->secret;
}

static bool has_the_very_same(const Character *character, const Effect *effect)
{
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *his = &character->effects.items[i];
        if (are_alike(his, effect) && his->ends == effect->ends &&
            his->until_rest == effect->until_rest && his->began == effect->began &&
            his->helpless == effect->helpless && !his->use && !his->dice &&
            his->hastens == effect->hastens && his->ward.armor == effect->ward.armor &&
            his->ward.endures == effect->ward.endures &&
            memcmp(his->bonus, effect->bonus, sizeof his->bonus) == 0)
            return true;
    }
    return false;
}

/* `secret` is whether the secret ones count. */
static int count_named(const Character *character, const char *name, bool secret)
{
    int count = 0;
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        count += text_equal(effect->name, name) && (secret || !effect->secret);
    }
    return count;
}

static void record_onset(Play *play, const Character *character, const Effect *effect, Term term)
{
    Arena *arena = play->arena;
    const char *changes = effect_changes(arena, play->tables, effect);
    Entry *entry = record(play, ENTRY_EFFECT, character, rule_of(effect), "%s%s",
                          effect_onset(play, effect, term),
                          *changes ? arena_printf(arena, " (%s)", changes) : "");
    entry->topic = effect->name;
    if (character->npc)
        entry->public_text =
            arena_printf(arena, "%s %s", character->name, effect_onset(play, effect, (Term){0}));
}

bool add_effect(Play *play, Character *character, Effect effect, Term term)
{
    if (!require_label(play, effect.name) || !require_alive(play, character, "take on an effect"))
        return false;
    effect.secret = play->secret;
    effect.ends = end_of_term(play, character, term);
    effect.until_rest = term.kind == UNTIL_REST;
    effect.began = effect.until_rest ? now(play) : 0;

    Effect kept = effect;
    kept.name = spelled_as_his(play->arena, character, effect.name);
    if (!kept.dice && count_named(character, kept.name, true) > 0)
        remark(play, "%s had that effect already. Each keeps its own time, and they don't add up.",
               character->name);
    if (effect.ends > now(play) + term.length)
        remark(play, "%s has acted, so it counts from the next round.", character->name);
    if (!has_the_very_same(character, &kept)) {
        if (character->effects.count == LIMIT_LIST)
            return bad_input(play->error,
                             "Nobody can be under more than %d effects. End some first.",
                             LIMIT_LIST);
        LIST_APPEND(play->arena, &character->effects, &kept);
    }
    record_onset(play, character, &effect, term);
    settle_life(play, character);
    return true;
}

/* Seats aren't told that a secret one of its name goes on. */
static void record_passing(Play *play, const Character *character, const Effect *effect)
{
    const char *passing = effect_passing(play->arena, effect);
    bool goes_on = count_named(character, effect->name, true) > 0;
    Entry *entry =
        goes_on ? record(play, ENTRY_EFFECT_END, character, rule_of(effect),
                         "'s effect \"%s\" ends, but another of that name lasts", effect->name)
                : record(play, ENTRY_EFFECT_END, character, rule_of(effect), "%s",
                         passing + (*passing == ' '));
    entry->topic = effect->name;
    entry->concealed |= effect->secret;
    if (goes_on && count_named(character, effect->name, false) == 0)
        entry->public_text = arena_printf(play->arena, "%s%s", character->name, passing);
}

static Minute rested_at(const Tables *tables, const Character *character, const Effect *effect)
{
    if (!effect->until_rest || character->rest.kind != REST_COMPLETE)
        return 0;
    Minute since = character->rest.since > effect->began ? character->rest.since : effect->began;
    return since + (Minute)tables->time.night_hours * MINUTES_PER_HOUR;
}

static bool has_run_out(const Play *play, const Character *character, const Effect *effect)
{
    Minute ends = sooner(effect->ends, rested_at(play->tables, character, effect));
    return ends && ends <= now(play);
}

/* Those that are called `name` or, given NULL, those that have run out. */
static bool is_ending(const Play *play, const Character *character, int index, const char *name)
{
    const Effect *effect = &character->effects.items[index];
    return name ? text_equal(effect->name, name) : has_run_out(play, character, effect);
}

/* Those of one name that end together get one entry. */
static void remove_effects(Play *play, Character *character, const char *name)
{
    for (int i = 0; i < character->effects.count;) {
        if (!is_ending(play, character, i, name)) {
            i++;
            continue;
        }
        Effect effect = character->effects.items[i];
        for (int j = character->effects.count - 1; j >= i; j--)
            if (are_alike(&character->effects.items[j], &effect) &&
                is_ending(play, character, j, name))
                LIST_REMOVE(play->arena, &character->effects, j);
        record_passing(play, character, &effect);
    }
    settle_life(play, character);
}

bool end_effect(Play *play, Characters targets, const char *name)
{
    if (!require_label(play, name))
        return false;
    bool ended = false;
    Words others = {0};
    for (int t = 0; t < targets.count; t++) {
        Character *character = targets.items[t];
        const char *his = spelled_as_his(play->arena, character, name);
        if (count_named(character, his, true) > 0) {
            remove_effects(play, character, his);
            ended = true;
        }
        for (int i = 0; i < character->effects.count; i++)
            VEC_PUSH(play->arena, &others, character->effects.items[i].name);
    }
    return ended || refuse(play->error, NULL, "%s effect called %s.%s A sheet lists its effects.",
                           targets.count == 1
                               ? arena_printf(play->arena, "%s has no", targets.items[0]->name)
                               : "None of them has an",
                           name, words_suggest(play->arena, others, name));
}

/* An older campaign may hold one that stood still on the dead, and is overdue. */
Minute effect_time_left(const State *state, const Effect *effect)
{
    return effect->ends > state->campaign.minute ? effect->ends - state->campaign.minute : 0;
}

static bool is_outlasted(const Character *character, const Effect *effect)
{
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *other = &character->effects.items[i];
        if (text_equal(other->name, effect->name) && (!other->ends || other->ends > effect->ends))
            return true;
    }
    return false;
}

void find_effects(TimerSearch *search, const Character *character)
{
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        Timer timer = {.fires = effect->ends};
        if (search->words && !is_outlasted(character, effect))
            timer_found(search, timer, "%s", effect_passing(search->words, effect));
        else
            timer_found(search, timer, "'s shorter \"%s\" ends", effect->name);
    }
}

void find_effects_until_rest(TimerSearch *search, const Character *character)
{
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        timer_found(search, (Timer){.fires = rested_at(&search->state->tables, character, effect)},
                    "'s %s ends", effect->name);
    }
}

void effect_ends(Play *play, Character *character)
{
    remove_effects(play, character, NULL);
}

void drop_lapsed_effects(Play *play, Character *character)
{
    for (int i = character->effects.count - 1; i >= 0; i--)
        if (is_ending(play, character, i, NULL))
            LIST_REMOVE(play->arena, &character->effects, i);
}
