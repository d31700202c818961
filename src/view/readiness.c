#include "luckbook/view/readiness.h"

#include "luckbook/view/figures.h"

Readiness view_readiness(const State *state, const Character *character)
{
    const Tables *tables = &state->tables;
    Readiness ready = {
        .armor_class = ac_as_written(tables, armor_class(tables, character)),
        .thac0 = thac0_sum(TOTAL_ONLY, tables, character).total,
        .move = move_sum(TOTAL_ONLY, tables, character).total,
    };
    const Item *weapon = weapon_in_hand(character);
    Arena scratch = {0};
    if (weapon)
        ready.thac0 = view_weapon(&scratch, tables, character,
                                  wielding_of(&scratch, character, weapon, false))
                          .thac0.total;
    arena_free(&scratch);
    for (Save save = 0; save < SAVE_COUNT; save++)
        ready.saves[save] = worn_save_sum(TOTAL_ONLY, tables, character, save).total;
    return ready;
}

static const char *text_for(Arena *arena, const Character *character, const Item *weapon)
{
    int namesakes = 0;
    int ordinal = 0;
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        namesakes += text_equal(gear.items[i].name, weapon->name);
        if (&gear.items[i] == weapon)
            ordinal = namesakes;
    }
    return namesakes > 1 ? arena_printf(arena, "%s #%d", weapon->name, ordinal)
                         : arena_text(arena, weapon->name);
}

static WeaponChoice choice_of(Arena *arena, const Character *character, const WeaponFigures *weapon)
{
    return (WeaponChoice){
        .name = arena_text(arena, weapon->wielding.weapon->name),
        .text = text_for(arena, character, weapon->wielding.weapon),
        .figures = arena_printf(arena, "THAC0 %d, %s, %s a round", weapon->thac0.total,
                                weapon->damage ? weapon->damage : "no dice",
                                rate_text(arena, weapon->rate.total)),
        .in_hand = weapon->in_hand,
    };
}

WeaponChoices view_weapon_choices(Arena *arena, const State *state, const Character *character)
{
    Weapons weapons = view_weapons(arena, &state->tables, character);
    WeaponChoices choices = {0};
    for (int in_hand = 0; in_hand <= 1; in_hand++)
        for (int i = 0; i < weapons.count; i++)
            if (weapons.items[i].in_hand == in_hand)
                VEC_PUSH(arena, &choices, choice_of(arena, character, &weapons.items[i]));
    return choices;
}
