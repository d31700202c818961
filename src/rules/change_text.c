/* Before and after, for whatever differs between two moments of a character. */
#include "steps.h"

static void compare(Text *text, const char *label, int before, int after)
{
    if (before != after)
        text_join(text, ", ", "%s %d → %d", label, before, after);
}

static int level_in(const Character *character, const char *class)
{
    for (int i = 0; i < character->classes.count; i++)
        if (text_equal(character->classes.items[i].name, class))
            return effective_level(character, i);
    return 0;
}

static void compare_levels(Text *text, const Character *before, const Character *after)
{
    for (int i = 0; i < after->classes.count; i++) {
        const char *class = after->classes.items[i].name;
        compare(text, after->classes.count == 1 ? "level" : class, level_in(before, class),
                effective_level(after, i));
    }
}

static void compare_standing(Text *text, const Tables *tables, const Character *before,
                             const Character *after)
{
    Status status = status_of(after);
    /* A death has an entry of its own. */
    if (status != status_of(before) && !after->dead && !is_past_saving(tables, after))
        text_join(text, ", ", "now %s", STATUS_WORDS[status]);
}

static const char *describe_newcomer(Text *text, const Character *character)
{
    text_add(text, "hp %d/%d", character->hp.current, hp_max(character));
    if (character->life.has)
        text_add(text, ", Life %d", life_current(character));
    if (!character->npc || character->luck.current > 0)
        text_add(text, ", Luck %d", character->luck.current);
    return text_string(text);
}

const char *describe_change(Arena *arena, const State *state, const Character *before,
                            const Character *after)
{
    Text text = {.arena = arena};
    if (after->presence == PRESENCE_ABSENT)
        return NULL;
    if (!before || before->presence == PRESENCE_ABSENT)
        return describe_newcomer(&text, after);

    compare(&text, "Life", life_current(before), life_current(after));
    compare_levels(&text, before, after);
    compare(&text, "temporary hp", before->hp.temp, after->hp.temp);
    compare(&text, "hp", before->hp.current, after->hp.current);
    compare(&text, "max hp", hp_max(before), hp_max(after));
    compare(&text, "Luck", before->luck.current, after->luck.current);
    compare(&text, "age", age_years(state, before), age_years(state, after));
    compare(&text, "Aura", before->aura, after->aura);
    for (int score = 0; score < SCORE_COUNT; score++)
        compare(&text, SCORE_LABELS[score], before->score[score], after->score[score]);
    compare_standing(&text, &state->tables, before, after);
    return text.length > 0 ? text_string(&text) : NULL;
}
