/* A sheet's Armor Class has all that he wears counted in, and a typed one leaves some out (I2). */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"
#include "spreadsheet.h"

const Character *character_of_row(Arena *arena, const State *state, const char *name)
{
    for (int i = 0; i < state->characters.count; i++)
        if (text_equal(state->characters.items[i]->key, text_fold(arena, name)))
            return state->characters.items[i];
    return NULL;
}

void party_correct_armor_classes(Arena *arena, PartySheet *party, const State *fitted_out)
{
    const Tables *tables = &fitted_out->tables;
    for (int i = 0; i < party->armored.count; i++) {
        ArmoredRow row = party->armored.items[i];
        const Character *character = character_of_row(arena, fitted_out, row.name);
        int wanted = 0;
        if (!character ||
            !text_to_int(row.ac, "ac", -LIMIT_NUMBER, LIMIT_NUMBER, &wanted, &(Error){0}))
            continue;
        int shown = ac_as_written(tables, armor_class(tables, character));
        if (shown == wanted)
            continue;
        const char *typed =
            arena_printf(arena, "%d", ac_as_typed(tables, character) + wanted - shown);
        const char *const words[] = {"set", "--yes", "--", row.name, "ac", typed, NULL};
        VEC_PUSH(arena, &party->commands, ((RowCommand){row.row, words_from(arena, words)}));
        if (armor_worn(character))
            VEC_PUSH(arena, &party->remarks,
                     arena_printf(
                         arena,
                         "Row %d: its Armor Class of %d is kept, though what he wears gives %d.",
                         row.row, wanted, shown));
    }
}
