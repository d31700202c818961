/* The sheet: what an NPC has from its stat block. */
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"
#include "sheet.h"

static void add_phrases(Sheet *sheet, const char *label, const char *field, const char *phrases)
{
    Words each = phrases ? words_cut(sheet->arena, phrases, ';') : (Words){0};
    for (int i = 0; i < each.count; i++)
        if (*each.items[i])
            sheet_add(sheet, (SheetRow){.label = label,
                                        .value = each.items[i],
                                        .rule = "N3",
                                        .field = field,
                                        .field_value = phrases});
}

void sheet_add_traits(Sheet *sheet)
{
    const Character *character = sheet->character;
    const Traits *traits = &character->traits;
    add_phrases(sheet, "Special", "special", traits->special);
    add_phrases(sheet, "Defence", "defence", traits->defence);
    if (traits->movement)
        sheet_add(sheet, (SheetRow){.label = "Moves", .value = traits->movement, .rule = "N1"});
    if (traits->morale > 0)
        sheet_add_number(
            sheet,
            (SheetRow){.label = "Morale",
                       .why = FORMAT("holds on %s of at most that", morale_dice(traits)),
                       .rule = "N6",
                       .field = "morale"},
            "", traits->morale);
    int worth = experience_for(sheet->arena, sheet->tables, character);
    if (traits->xp > 0 || (!is_with_the_party(character) && worth > 0))
        sheet_add_number(sheet,
                         (SheetRow){.label = "Worth",
                                    .why = traits->xp > 0
                                               ? "experience, as printed"
                                               : "experience, by its Hit Dice and powers",
                                    .rule = "N7",
                                    .field = "worth"},
                         "", worth);
}
