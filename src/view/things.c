#include "luckbook/view/things.h"

#include <stdlib.h>
#include <strings.h>

#include "luckbook/base/names.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"

const char *view_item_figures(Arena *arena, const Tables *tables, const Figures *figures)
{
    Text text = {.arena = arena};
    if (figures->damage)
        text_add(&text, "%s", figures->damage);
    if (figures->damage_large && !text_equal(figures->damage, figures->damage_large))
        text_add(&text, "/%s", figures->damage_large);
    if (figures->category == CATEGORY_ARMOR)
        text_join(&text, ", ", "AC %d",
                  ac_as_written(tables, tables->combat.base_ac - figures->ac));
    else if (worn_ac(figures))
        text_join(&text, ", ", "AC bonus %+d", worn_ac(figures));
    if (figures->plus && !figures->protects)
        text_join(&text, ", ", "plus %d", figures->plus);
    if (worn_saves(figures))
        text_join(&text, ", ", "saves %+d", worn_saves(figures));
    if (figures->range)
        text_join(&text, ", ", "range %s", figures->range);
    return text_string(&text);
}

const char *view_price_and_weight(Arena *arena, const Tables *tables, const Figures *figures)
{
    Text text = {.arena = arena};
    if (figures->cost)
        text_add(&text, "%s", price_text(arena, tables, figures->cost));
    if (figures->cost && figures->bundle > 1)
        text_add(&text, " for %d", figures->bundle);
    if (figures->weight && tables->parts.load)
        text_join(&text, ", ", "%s lb", pounds_text(arena, figures->weight));
    return text_string(&text);
}

/* Namesakes stay in the order in which they are held. */
static int by_name(const void *a, const void *b)
{
    const Item *first = *(const Item *const *)a;
    const Item *second = *(const Item *const *)b;
    int order = strcasecmp(first->name, second->name);
    return order ? order : (first > second) - (first < second);
}

Words view_item_handles(Arena *arena, Items gear)
{
    VEC(const Item *) sorted = {0};
    Words handles = {0};
    for (int i = 0; i < gear.count; i++) {
        VEC_PUSH(arena, &sorted, &gear.items[i]);
        VEC_PUSH(arena, &handles, arena_text(arena, gear.items[i].name));
    }
    if (sorted.count > 1)
        qsort((void *)sorted.items, (size_t)sorted.count, sizeof(const Item *), by_name);
    for (int first = 0, end = 0; first < sorted.count; first = end) {
        while (end < sorted.count &&
               strcasecmp(sorted.items[first]->name, sorted.items[end]->name) == 0)
            end++;
        for (int i = first; end - first > 1 && i < end; i++)
            handles.items[sorted.items[i] - gear.items] =
                arena_printf(arena, "%s #%d", sorted.items[i]->name, i - first + 1);
    }
    return handles;
}

enum { RANK_FIRST, RANK_SECOND, RANK_LAST, NOT_OFFERED };

static int rank_to_equip(const Item *item)
{
    const Figures *figures = &item->figures;
    if (item->equipped || item->count == 0)
        return NOT_OFFERED;
    if (item_is_weapon(item) && !item->stowed)
        return RANK_FIRST;
    return figures->category != CATEGORY_GEAR || worn_ac(figures) || worn_saves(figures)
               ? RANK_SECOND
               : RANK_LAST;
}

static int rank_to_use(const Item *item)
{
    if (item->count == 0 || (item->charged && item->charges == 0))
        return NOT_OFFERED;
    if (item->charged || item->spell || item->figures.stays)
        return RANK_FIRST;
    return item->figures.category == CATEGORY_GEAR ? RANK_SECOND : RANK_LAST;
}

static int rank_of(const Item *item, ItemChoice choice)
{
    if (choice == ITEMS_TO_EQUIP)
        return rank_to_equip(item);
    if (choice == ITEMS_TO_USE)
        return rank_to_use(item);
    if ((choice == ITEMS_EQUIPPED && !item->equipped) ||
        (choice == ITEMS_UNIDENTIFIED && !item->false_name))
        return NOT_OFFERED;
    return RANK_FIRST;
}

Words view_items_for(Arena *arena, const Character *holder, ItemChoice choice)
{
    Items gear = gear_of(holder);
    Words all = view_item_handles(arena, gear);
    Words handles = {0};
    for (int rank = RANK_FIRST; rank < NOT_OFFERED; rank++)
        for (int i = 0; i < gear.count; i++)
            if (rank_of(&gear.items[i], choice) == rank)
                VEC_PUSH(arena, &handles, all.items[i]);
    return handles;
}

Words view_figure_words(Arena *arena)
{
    return figure_words(arena);
}

/* Its other names count for less than a later word of its own. */
static NameMatch kind_match(Arena *arena, const ItemKind *kind, const char *typed)
{
    NameMatch match = name_match(arena, text_fold(arena, kind->name), typed);
    Words aliases = kind->aliases ? words_cut(arena, kind->aliases, ',') : (Words){0};
    for (int i = 0; match == MATCH_NONE && i < aliases.count; i++)
        if (text_starts_with(aliases.items[i], typed))
            match = MATCH_LATER_WORD_SHORT;
    return match;
}

Catalogue view_kinds_matching(const State *state, const char *text)
{
    Arena *arena = state->arena;
    const char *typed = item_text(arena, text).bare;
    Catalogue all = catalogue_of(state);
    if (!*typed)
        return all;
    const ItemKind *named = catalogue_kind(state, text);
    NameMatch *matches = arena_alloc(arena, (size_t)all.count * sizeof *matches);
    for (int i = 0; i < all.count; i++)
        matches[i] = all.items[i] == named ? MATCH_WHOLE : kind_match(arena, all.items[i], typed);
    Catalogue found = {0};
    for (NameMatch match = MATCH_WHOLE; match < MATCH_NONE; match++)
        for (int i = 0; i < all.count; i++)
            if (matches[i] == match)
                VEC_PUSH(arena, &found, all.items[i]);
    return found;
}
