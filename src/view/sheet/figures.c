/* The numbers of a sheet that the rules work out. */
#include "luckbook/view/figures.h"

SheetFigures view_figures(Arena *arena, const State *state, const Character *character)
{
    const Tables *tables = &state->tables;
    SheetFigures figures = {
        .age_is_known = age_is_known(character),
        .age = age_years(state, character),
        .armor_class = armor_class_sum(arena, tables, character, ON_GUARD),
        .thac0 = thac0_sum(arena, tables, character),
    };
    figures.ac_written = ac_as_written(tables, figures.armor_class.total);
    for (int i = 0; i < character->classes.count; i++)
        LIST_APPEND(arena, &figures.effective_levels, &(int){effective_level(character, i)});
    for (Score ability = 0; ability < ABILITY_COUNT; ability++)
        figures.abilities[ability] = ability_sum(arena, tables, character, ability);
    for (Save save = 0; save < SAVE_COUNT; save++)
        figures.saves[save] = save_sum(arena, tables, character, save);
    return figures;
}
