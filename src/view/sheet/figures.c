/* The numbers of a sheet that the rules work out. */
#include "luckbook/view/figures.h"

#include <string.h>

/* 1d6+1 and 2 are "1d6+3". */
static const char *with_bonus(Arena *arena, const char *dice, int bonus)
{
    if (!dice || bonus == 0)
        return dice;
    const char *plain = dice_plain(arena, dice);
    DiceRange range = dice_range(plain, &(Error){0});
    if (range.dice == 0)
        return arena_printf(arena, "%d", range.fixed + bonus);
    size_t length = strspn(plain, "0123456789d");
    const char *rest = plain + length;
    bool one_number =
        (*rest == '+' || *rest == '-') && length > 0 && !rest[1 + strspn(rest + 1, "0123456789")];
    if (!one_number)
        return arena_printf(arena, "%s%+d", plain, bonus);
    const char *bare = arena_slice(arena, plain, length);
    return range.fixed + bonus ? arena_printf(arena, "%s%+d", bare, range.fixed + bonus) : bare;
}

WeaponFigures view_weapon(Arena *arena, const Tables *tables, const Character *character,
                          Wielding wielding)
{
    Sum bonus = damage_bonus_sum(arena, tables, character, wielding.reach);
    Sum own = weapon_damage_sum(arena, tables, character, wielding);
    for (int i = 0; i < own.parts.count; i++)
        sum_add_part(&bonus, own.parts.items[i]);
    return (WeaponFigures){
        .wielding = wielding,
        .in_hand = wielding.weapon->equipped,
        .thac0 = wielded_thac0_sum(arena, tables, character, wielding),
        .damage_bonus = bonus,
        .rate = rate_sum(arena, tables, character, wielding),
        .damage = with_bonus(arena, weapon_dice(wielding, SIZE_M), bonus.total),
        .damage_large = with_bonus(arena, weapon_dice(wielding, SIZE_L), bonus.total),
    };
}

Weapons view_weapons(Arena *arena, const Tables *tables, const Character *character)
{
    Weapons weapons = {0};
    Items gear = gear_of(character);
    for (int in_hand = 1; in_hand >= 0; in_hand--) {
        for (int i = 0; i < gear.count; i++) {
            const Item *item = &gear.items[i];
            if (item_is_weapon(item) && item_is_carried(item) && item->equipped == in_hand)
                VEC_PUSH(arena, &weapons,
                         view_weapon(arena, tables, character,
                                     wielding_of(arena, character, item, false)));
        }
    }
    return weapons;
}

SheetFigures view_figures(Arena *arena, const State *state, const Character *character)
{
    const Tables *tables = &state->tables;
    SheetFigures figures = {
        .age_is_known = age_is_known(character),
        .age = age_years(state, character),
        .armor_class = armor_class_sum(arena, tables, character, ON_GUARD),
        .thac0 = thac0_sum(arena, tables, character),
        .weapons = view_weapons(arena, tables, character),
    };
    figures.ac_written = ac_as_written(tables, figures.armor_class.total);
    for (int i = 0; i < character->classes.count; i++)
        LIST_APPEND(arena, &figures.effective_levels, &(int){effective_level(character, i)});
    for (Score ability = 0; ability < ABILITY_COUNT; ability++)
        figures.abilities[ability] = ability_sum(arena, tables, character, ability);
    for (Save save = 0; save < SAVE_COUNT; save++)
        figures.saves[save] = worn_save_sum(arena, tables, character, save);
    return figures;
}
