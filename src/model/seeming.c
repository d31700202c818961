/* I8: things as they look to those who haven't identified them. */
#include "luckbook/model/catalogue.h"

/* Ruling: it seems what its false name says, or else an ordinary one of its kind. */
static const ItemKind *seeming_kind(Arena *arena, const Item *item)
{
    const char *truth = item->figures.kind;
    const ItemKind *guesses[] = {built_in_kind(arena, item->false_name),
                                 truth ? built_in_kind(arena, truth) : NULL,
                                 truth ? kind_suggested(arena, item->false_name) : NULL};
    for (int i = 0; i < COUNT_OF(guesses); i++)
        if (guesses[i] && guesses[i]->figures.category == item->figures.category)
            return guesses[i];
    return NULL;
}

Item item_as_it_seems(Arena *arena, const Item *item)
{
    Item seeming = *item;
    if (!item->false_name)
        return seeming;
    const ItemKind *kind = seeming_kind(arena, item);
    seeming.name = item->false_name;
    seeming.figures = figures_from(arena, kind, item->false_name);
    if (!kind && item->figures.category != CATEGORY_CLOTHING)
        seeming.figures.weight = item->figures.weight;
    seeming.false_name = seeming.spell = NULL;
    seeming.charged = false;
    seeming.charges = seeming.caster_level = 0;
    return seeming;
}

Items gear_as_it_seems(Arena *arena, Items gear)
{
    int known = 0;
    while (known < gear.count && !gear.items[known].secret && !gear.items[known].false_name)
        known++;
    if (known == gear.count)
        return gear;
    VEC(Item) seen = {0};
    for (int i = 0; i < gear.count; i++)
        if (!gear.items[i].secret)
            VEC_PUSH(arena, &seen, item_as_it_seems(arena, &gear.items[i]));
    return (Items){seen.items, seen.count};
}
