/* From what was typed to the figures that were meant, by the same short forms as for characters. */
#include "arguments.h"
#include "command/call.h"
#include "luckbook/base/names.h"
#include "luckbook/rules/skirmish.h"
#include "name_patterns.h"

/* Those that fit best, and no worse than `worst`. */
static Words matching(Arena *arena, Words names, const char *key, NameMatch worst)
{
    Words found = {0};
    for (int i = 0; i < names.count && *key; i++) {
        NameMatch match = name_match(arena, text_fold(arena, names.items[i]), key);
        if (match > worst || match == MATCH_NONE)
            continue;
        found.count = match < worst ? 0 : found.count;
        worst = match;
        VEC_PUSH(arena, &found, names.items[i]);
    }
    return found;
}

static bool find(Call *call, Words names, const char *typed, const char **name)
{
    Arena *arena = call->arena;
    const char *key = text_fold(arena, typed);
    Words found = matching(arena, names, key, call->rerun ? MATCH_WHOLE : MATCH_NONE);
    if (found.count > 1)
        return bad_input(call->error, "\"%s\" could be %s or %s%s. Type more of the name.", typed,
                         found.items[0], found.items[1], found.count > 2 ? " or others" : "");
    if (found.count == 0) {
        const char *suggestion = words_suggest(arena, names, typed);
        return bad_input(call->error, "No figure is called \"%s\".%s", text_excerpt(arena, typed),
                         *suggestion ? suggestion : " `skirmish show` lists them.");
    }
    *name = found.items[0];
    return true;
}

/* A range passes over those who are out. */
static bool add_one(Call *call, Words names, const char *typed, bool in_range, Words *chosen)
{
    const char *name = NULL;
    if (!find(call, names, typed, &name))
        return false;
    bool skipped = in_range && call->state->skirmish.figures.items[words_index(names, name)].out;
    if (!skipped && words_index(*chosen, name) < 0)
        VEC_PUSH(call->arena, chosen, name);
    return true;
}

static bool add_item(Call *call, Words names, const char *item, Words *chosen)
{
    const char *key = text_fold(call->arena, item);
    Range range;
    if (!read_range(call->arena, key, &range) ||
        matching(call->arena, names, key, MATCH_RETYPED).count > 0)
        return add_one(call, names, item, false, chosen);
    for (long number = range.first; number <= range.last; number++)
        if (!add_one(call, names, arena_printf(call->arena, "%s%ld", range.stem, number), true,
                     chosen))
            return false;
    return require_rising(range, call->error);
}

bool arg_figures(Call *call, const char *key, Numbers *indexes)
{
    if (!require_skirmish(call->state, call->error))
        return false;
    Argument *argument = argument_named(call->arguments, key);
    Words names = figure_names(call->arena, &call->state->skirmish);
    Words items = words_cut(call->arena, argument->value, ',');
    Words chosen = {0};
    for (int i = 0; i < items.count; i++)
        if (!add_item(call, names, items.items[i], &chosen))
            return false;
    if (chosen.count == 0)
        return refuse(call->error, "V1",
                      "Everyone in %s is out (V1). `skirmish show` lists who is left.",
                      text_excerpt(call->arena, argument->value));
    for (int i = 0; i < chosen.count; i++)
        LIST_APPEND(call->arena, indexes, &(int){words_index(names, chosen.items[i])});
    argument->value = words_join(call->arena, chosen, ",");
    return true;
}
