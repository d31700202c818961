/* Effects on the game clock, and L13. */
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

const char *effect_changes(Arena *arena, const Effect *effect)
{
    static const char *const LABELS[] = {"to hit", "damage", "AC", "saves", "Life"};
    Text text = {.arena = arena};
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        if (effect->bonus[bonus])
            text_join(&text, ", ", "%+d %s", effect->bonus[bonus], LABELS[bonus]);
    if (effect->helpless)
        text_join(&text, ", ", "helpless");
    return text_string(&text);
}

Minute effect_time_left(const State *state, const Character *character, const Effect *effect)
{
    return effect->ends - (timers_run(character) ? state->campaign.minute : character->stopped_at);
}

/* effects.count if he has none of that name. */
static int effect_named(Arena *arena, const Character *character, const char *name)
{
    const char *key = text_fold(arena, name);
    int index = 0;
    while (index < character->effects.count &&
           !text_equal(text_fold(arena, character->effects.items[index].name), key))
        index++;
    return index;
}

/* Ruling: an effect that he has already starts afresh, and doesn't count twice. */
bool add_effect(Play *play, Character *character, Effect effect, Minute length)
{
    Arena *arena = play->arena;
    if (!require_label(play, effect.name) || !require_alive(play, character, "take on an effect"))
        return false;
    int index = effect_named(arena, character, effect.name);
    if (index == LIMIT_LIST)
        return bad_input(play->error, "Nobody can be under more than %d effects. End some first.",
                         LIMIT_LIST);
    effect.secret = play->secret;
    effect.ends = length > 0 ? now(play) + length : 0;
    LIST_SPLICE(arena, &character->effects, index, index < character->effects.count, &effect);

    const char *changes = effect_changes(arena, &effect);
    const char *span =
        length > 0 ? arena_printf(arena, " for %s", span_text(arena, play->tables, length)) : "";
    Entry *entry = record(play, ENTRY_EFFECT, character, rule_of(&effect), "is under %s%s%s",
                          effect.name, span, *changes ? arena_printf(arena, " (%s)", changes) : "");
    entry->topic = effect.name;
    if (character->npc)
        entry->public_text = arena_printf(arena, "%s is under %s", character->name, effect.name);
    settle_life(play, character);
    return true;
}

static void remove_effect(Play *play, Character *character, int index)
{
    Effect effect = character->effects.items[index];
    LIST_REMOVE(play->arena, &character->effects, index);
    Entry *entry =
        record(play, ENTRY_EFFECT_END, character, rule_of(&effect), "'s %s ends", effect.name);
    entry->topic = effect.name;
    entry->concealed |= effect.secret;
}

bool end_effect(Play *play, Characters targets, const char *name)
{
    if (!require_label(play, name))
        return false;
    bool ended = false;
    Words others = {0};
    for (int t = 0; t < targets.count; t++) {
        Character *character = targets.items[t];
        int index = effect_named(play->arena, character, name);
        if (index < character->effects.count) {
            remove_effect(play, character, index);
            settle_life(play, character);
            ended = true;
        }
        for (int i = 0; i < character->effects.count; i++)
            VEC_PUSH(play->arena, &others, character->effects.items[i].name);
    }
    return ended ||
           refuse(play->error, NULL, "%s under %s.%s A sheet lists its effects.",
                  targets.count == 1 ? arena_printf(play->arena, "%s isn't", targets.items[0]->name)
                                     : "None of them is",
                  name, words_suggest(play->arena, others, name));
}

void find_effects(TimerSearch *search, const Character *character)
{
    for (int i = 0; i < character->effects.count; i++)
        timer_found(search, (Timer){.fires = character->effects.items[i].ends}, "'s %s ends",
                    character->effects.items[i].name);
}

void effect_ends(Play *play, Character *character)
{
    for (int i = 0; i < character->effects.count;) {
        Minute ends = character->effects.items[i].ends;
        if (ends && ends <= now(play))
            remove_effect(play, character, i);
        else
            i++;
    }
    settle_life(play, character);
}
