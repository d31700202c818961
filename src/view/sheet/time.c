/* The sheet: age, and what else time will change. */
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "sheet.h"

void section_age(Sheet *sheet)
{
    const Character *character = sheet->character;
    if (!sheet->figures->age_is_known)
        return;
    const Race *race = tables_race(&sheet->state->tables, character->race);
    AgeCategory category = character->age.category;
    const char *why = AGE_CATEGORY_PHRASES[category];
    if (race && category < AGE_VENERABLE)
        why = FORMAT("%s; %s at %d", why, AGE_CATEGORY_PHRASES[category + 1],
                     race->age_of[category + 1]);
    sheet_add_number(sheet, (SheetRow){"Years", .why = why, .rule = "A2", .field = "age"}, "",
                     sheet->figures->age);
    if (character->age.unnatural > 0)
        sheet_add(sheet, (SheetRow){"Unnatural", FORMAT(WARN "%d" PLAIN, character->age.unnatural),
                                    "restore youth takes them off", .rule = "A5"});
    if (character->age.death > 0)
        sheet_add_number(
            sheet,
            (SheetRow){"Dies at", .why = "only the DM knows", .rule = "A3", .field = "death-age"},
            DIM, character->age.death);
}

void section_effects(Sheet *sheet)
{
    for (int i = 0; i < sheet->character->effects.count; i++) {
        const Effect *effect = &sheet->character->effects.items[i];
        if (!*effect->name)
            continue;
        const char *left = effect_lasts(sheet->arena, sheet->state, effect);
        sheet_add(sheet,
                  (SheetRow){effect->name, effect_changes(sheet->arena, sheet->tables, effect),
                             left, effect->use ? "K6" : NULL, .notable = true});
    }
}

void section_coming_up(Sheet *sheet)
{
    Upcomings upcoming = view_upcoming(sheet->arena, sheet->state, sheet->character);
    for (int i = 0; i < upcoming.count; i++)
        sheet_add(sheet, (SheetRow){upcoming.items[i].when, "", .why = upcoming.items[i].what,
                                    .notable = true});
}
