/* Putting things among a holder's gear, and taking them out. */
#include "luckbook/base/limits.h"
#include "luckbook/model/catalogue.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"
#include "steps.h"

Item item_from_text(Play *play, const char *text)
{
    return (Item){text, .count = 1, .secret = play->secret,
                  .figures = figures_from(play->arena, catalogue_kind(play->state, text), text)};
}

Item *item_to_edit(Play *play, Character *holder, const Item *item)
{
    Items *gear = gear_to_change(holder);
    ptrdiff_t index = item - gear->items;
    return (Item *)LIST_EDIT(play->arena, gear) + index;
}

static bool have_same_figures(const Item *a, const Item *b)
{
    for (int i = 0; i < FIGURES_SHAPE.fields.count; i++)
        if (!field_equal(&FIGURES_SHAPE.fields.items[i], &a->figures, &b->figures))
            return false;
    return true;
}

static bool differ_by_a_plural(const char *a, const char *b)
{
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    const char *ending = a[same] ? a + same : b + same;
    return (!a[same] || !b[same]) && (text_equal(ending, "s") || text_equal(ending, "es"));
}

/* Ruling: an arrow joins the arrows, if the catalogue knows them. */
static bool is_named_alike(Arena *arena, const Item *held, const Item *item)
{
    const char *his = text_fold(arena, held->name);
    const char *new = text_fold(arena, item->name);
    return text_equal(his, new) || (item->figures.kind && differ_by_a_plural(his, new));
}

/* Each charged thing has a line of its own, as its charges go down by themselves. */
static bool joins(Play *play, const Item *held, const Item *item)
{
    if (held->charged || item->charged || held->stowed != item->stowed ||
        held->stops != item->stops || held->shattered != item->shattered ||
        (held->equipped && held->figures.category == CATEGORY_SHIELD) ||
        (play->by_player && held->secret))
        return false;
    return text_equal(held->false_name, item->false_name) && text_equal(held->spell, item->spell) &&
           have_same_figures(held, item) && is_named_alike(play->arena, held, item);
}

bool put_item(Play *play, Character *holder, Item item)
{
    if (!require_label(play, item.name))
        return false;
    Items *gear = gear_to_change(holder);
    for (int i = 0; i < gear->count; i++) {
        if (joins(play, &gear->items[i], &item)) {
            Item *held = item_to_edit(play, holder, &gear->items[i]);
            held->count += item.count;
            held->secret &= item.secret;
            return true;
        }
    }
    if (gear->count >= LIMIT_ITEMS)
        return bad_input(play->error,
                         "%s can hold at most 1,000 different things. Drop some first.",
                         holder->name);
    item.id = 0;
    item.equipped = false;
    LIST_APPEND(play->arena, gear, &item);
    return true;
}

static bool lessen(Play *play, Character *holder, const Item *item, int count, bool stays,
                   Item *taken)
{
    if (count > item->count)
        return item->count == 0
                   ? refuse(play->error, "I9", "%s has no %s left (I9). Add more with item add.",
                            holder->name, item_called(item))
                   : refuse(play->error, NULL, "%s has only %d of %s. Give a lower --count.",
                            holder->name, item->count, item_called(item));
    Item *held = item_to_edit(play, holder, item);
    held->count -= count;
    if (held->count == 0 && held->equipped && !stays)
        put_away(holder, held);
    if (taken) {
        *taken = *held;
        taken->count = count;
        taken->equipped = false;
    }
    Items *gear = gear_to_change(holder);
    if (held->count == 0 && !stays)
        LIST_REMOVE(play->arena, gear, (int)(held - gear->items));
    return true;
}

bool take_item(Play *play, Character *holder, const Item *item, int count, Item *taken)
{
    return lessen(play, holder, item, count, false, taken);
}

bool use_up_item(Play *play, Character *holder, const Item *item, int count)
{
    return lessen(play, holder, item, count, item->figures.stays, NULL);
}
