/* From what was typed to the figures that were meant, by the same short forms as for characters. */
#include "call.h"
#include "luckbook/skirmish.h"
#include "name_patterns.h"

static Words matching(Arena *arena, Words names, const char *key,
                      bool (*matches)(const char *key, const char *typed))
{
    Words found = {0};
    for (int i = 0; i < names.count; i++)
        if (matches(text_fold(arena, names.items[i]), key))
            VEC_PUSH(arena, &found, names.items[i]);
    return found;
}

static bool add_one(Call *call, Words names, const char *typed, Words *chosen)
{
    Arena *arena = call->arena;
    const char *key = text_fold(arena, typed);
    Words found = matching(arena, names, key, text_equal);
    bool may_be_short = *key && !call->rerun;
    if (found.count == 0 && may_be_short)
        found = matching(arena, names, key, matches_numbered);
    if (found.count == 0 && may_be_short)
        found = matching(arena, names, key, matches_start);
    if (found.count > 1)
        return bad_input(call->error, "\"%s\" could be %s or %s%s. Type more of the name.", typed,
                         found.items[0], found.items[1], found.count > 2 ? " or others" : "");
    if (found.count == 0) {
        const char *suggestion = words_suggest(arena, names, typed);
        return bad_input(call->error, "No figure is called \"%s\".%s", text_excerpt(arena, typed),
                         *suggestion ? suggestion : " `skirmish show` lists them.");
    }
    if (words_index(*chosen, found.items[0]) < 0)
        VEC_PUSH(arena, chosen, found.items[0]);
    return true;
}

static bool add_item(Call *call, Words names, const char *item, Words *chosen)
{
    const char *key = text_fold(call->arena, item);
    Range range;
    if (!read_range(call->arena, key, &range) ||
        matching(call->arena, names, key, text_equal).count > 0)
        return add_one(call, names, item, chosen);
    for (long number = range.first; number <= range.last; number++)
        if (!add_one(call, names, arena_printf(call->arena, "%s%ld", range.stem, number), chosen))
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
    for (int i = 0; i < chosen.count; i++)
        LIST_APPEND(call->arena, indexes, &(int){words_index(names, chosen.items[i])});
    argument->value = words_join(call->arena, chosen, ",");
    return true;
}
