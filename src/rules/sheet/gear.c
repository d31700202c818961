/* What he holds and wears, and I6: what it all weighs. */
#include "luckbook/rules/sheet.h"

#include <stdlib.h>
#include <string.h>

const char *item_called(const Item *item)
{
    return item->false_name ? item->false_name : item->name;
}

bool item_is_weapon(const Item *item)
{
    return item->figures.category == CATEGORY_WEAPON || item->figures.category == CATEGORY_LAUNCHER;
}

bool kind_is_weapon(const ItemKind *kind)
{
    return item_is_weapon(&(Item){.figures = kind->figures});
}

bool item_is_carried(const Item *item)
{
    return item->count > 0 && !item->stowed;
}

/* One larger than himself takes both, as does any launcher but a small one. A lance is couched. */
bool needs_both_hands(const Character *wielder, const Item *weapon)
{
    const Figures *figures = &weapon->figures;
    if (figures->category == CATEGORY_LAUNCHER)
        return figures->size > SIZE_S;
    if (figures->kind && strstr(figures->kind, "two hands"))
        return true;
    return figures->size > (wielder->size ? wielder->size : SIZE_M) &&
           !text_equal(figures->family, "lances");
}

static const Item *equipped(const Character *character, Category category)
{
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item->equipped && item->figures.category == category)
            return item;
    }
    return NULL;
}

const Item *weapon_in_hand(const Character *character)
{
    const Item *weapon = equipped(character, CATEGORY_WEAPON);
    return weapon ? weapon : equipped(character, CATEGORY_LAUNCHER);
}

const Item *armor_worn(const Character *character)
{
    return equipped(character, CATEGORY_ARMOR);
}

const Item *shield_borne(const Character *character)
{
    return equipped(character, CATEGORY_SHIELD);
}

static int64_t weight_carried(const Tables *tables, const Character *character)
{
    int64_t coins = 0;
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        coins += character->coins[coin];
    int per_pound = tables->load.coins_per_pound;
    int64_t weight = per_pound > 0 ? coins * WEIGHT_PER_POUND / per_pound : 0;
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (!item->stowed && item->figures.category != CATEGORY_CLOTHING)
            weight += (int64_t)item->figures.weight * item->count;
        /* Far past any limit, and far from overflowing. */
        weight = weight < INT64_MAX / 4 ? weight : INT64_MAX / 4;
    }
    return weight;
}

Load load_of(const Tables *tables, const Character *character)
{
    static const LoadBand UNBURDENED = {"none", .move_percent = 100};
    Load load = {weight_carried(tables, character), &UNBURDENED, 0};
    Numbers limits = strength_now(tables, character)->load;
    int bands = tables->parts.load ? min_int(limits.count, tables->bands.count) : 0;
    for (int i = 0; i < bands; i++) {
        load.band = &tables->bands.items[i];
        load.limit = limits.items[i];
        if (load.weight <= (int64_t)load.limit * WEIGHT_PER_POUND)
            break;
    }
    return load;
}

/* The 9 of "9, fly 18" and of "90' (30')", or 0 if the stat block gives no rate on foot. */
static int walking_pace(const char *movement)
{
    enum { FASTEST = 48, FEET_IN_A_POINT = 10 };
    char *after = NULL;
    long pace = strtol(movement, &after, 10);
    if (text_starts_with(after, "' ("))
        pace /= FEET_IN_A_POINT;
    else if (!strchr(" ,;/(\"", *after) || text_starts_with(after, " ft"))
        return 0;
    return pace > 0 && pace <= FASTEST ? (int)pace : 0;
}

static Sum unburdened_move(Arena *words, const Tables *tables, const Character *character)
{
    if (character->move > 0)
        return sum_from(words, character->move, "%d as written in", character->move);
    int pace = character->traits.movement ? walking_pace(character->traits.movement) : 0;
    if (pace > 0)
        return sum_from(words, pace, "%d by the stat block", pace);
    const Race *race = tables_race(tables, character->race);
    int move = race && race->move > 0 ? race->move : tables->load.move;
    return sum_from(words, move, "%s %d", race ? race->name : "usually", move);
}

Sum move_sum(Arena *words, const Tables *tables, const Character *character)
{
    Sum sum = unburdened_move(words, tables, character);
    const LoadBand *band = load_of(tables, character).band;
    int left = min_int(sum.total, max_int(1, sum.total * band->move_percent / 100));
    sum_add(&sum, words ? arena_printf(words, "%s load", band->name) : "", left - sum.total);
    const Effect *haste = haste_of(character);
    if (haste)
        sum_add(&sum, haste->name, sum.total);
    return sum;
}

const char *pounds_text(Arena *arena, int64_t weight)
{
    long long whole = weight / WEIGHT_PER_POUND;
    int part = (int)(weight % WEIGHT_PER_POUND);
    if (part == 0)
        return arena_printf(arena, "%lld", whole);
    return part % 10 == 0 ? arena_printf(arena, "%lld.%d", whole, part / 10)
                          : arena_printf(arena, "%lld.%02d", whole, part);
}
