/* The sheet: what is written on it, rather than worked out. */
#include "luckbook/rules/sheet.h"
#include "sheet.h"

static void add_items(Sheet *sheet, Items items, SheetEdit edit)
{
    for (int i = 0; i < items.count; i++) {
        const Item *item = &items.items[i];
        const char *label =
            item->count > 1 ? FORMAT("%s (%d)", item->name, item->count) : item->name;
        sheet_add(sheet, (SheetRow){label, "", .field_value = item->name, .edit = edit});
    }
}

void section_gear(Sheet *sheet)
{
    int gold = sheet->character->gold;
    if (gold > 0)
        sheet_add(sheet, (SheetRow){"Gold", FORMAT("%d gp", gold), .field = "gold",
                                    .field_value = FORMAT("%d", gold)});
    add_items(sheet, sheet->character->gear, EDIT_DROP_ITEM);
}

void section_feats(Sheet *sheet)
{
    add_items(sheet, sheet->character->feats, EDIT_DROP_FEAT);
}

static void add_text(Sheet *sheet, const char *field, const char *text, SheetEdit edit)
{
    if (text)
        sheet_add(sheet, (SheetRow){text_capitalized(sheet->arena, field), FORMAT(PLAIN "%s", text),
                                    .field = field, .field_value = text, .edit = edit});
}

void section_about(Sheet *sheet)
{
    const Character *character = sheet->character;
    add_text(sheet, "name", character->name, EDIT_FIELD);
    add_text(sheet, "race", character->race, EDIT_FIELD);
    if (character->lineage)
        sheet_add(sheet,
                  (SheetRow){"Lineage", FORMAT(PLAIN "%s", character->lineage), .rule = "S1"});
    if (character->caster != MAGIC_NONE)
        add_text(sheet, "caster", MAGIC_WORDS[character->caster], EDIT_FIELD);
    add_text(sheet, "background", character->background, EDIT_TEXT);
    add_text(sheet, "player", character->player, EDIT_TEXT);
}

void section_notes(Sheet *sheet)
{
    const char *notes = sheet->character->notes;
    if (notes)
        sheet_add(sheet,
                  (SheetRow){notes, "", .field = "notes", .field_value = notes, .edit = EDIT_TEXT});
}

static void add_blank(Sheet *sheet, const char *what, const char *field, SheetEdit edit)
{
    sheet_add(sheet, (SheetRow){FORMAT("+ %s", what), "", .field = field, .edit = edit});
}

/* Mana is optional, so it is offered, with the kind of magic of his first casting class. */
static void add_mana_blank(Sheet *sheet)
{
    const Tables *tables = sheet->tables;
    for (int i = 0; i < sheet->character->classes.count; i++) {
        const Group *group =
            tables_group(tables, class_of(tables, &sheet->character->classes.items[i])->group);
        if (group && group->magic != MAGIC_NONE) {
            sheet_add(sheet, (SheetRow){"+ Mana", "", .rule = "S6", .field = "caster",
                                        .field_value = MAGIC_WORDS[group->magic]});
            return;
        }
    }
}

void section_blanks(Sheet *sheet)
{
    const Character *character = sheet->character;
    Score unknown = 0;
    while (unknown < SCORE_COUNT && character->score[unknown] > 0)
        unknown++;
    if (unknown < SCORE_COUNT)
        add_blank(sheet, "a score", SCORE_WORDS[unknown], EDIT_FIELD);
    if (character->caster == MAGIC_NONE)
        add_mana_blank(sheet);
    if (character->gold == 0)
        add_blank(sheet, "gold", "gold", EDIT_FIELD);
    add_blank(sheet, "an item", NULL, EDIT_ADD_ITEM);
    add_blank(sheet, "a feat", NULL, EDIT_ADD_FEAT);
    if (!character->background)
        add_blank(sheet, "a background", "background", EDIT_TEXT);
    if (!character->player && !character->npc)
        add_blank(sheet, "the player", "player", EDIT_TEXT);
    if (!character->notes)
        add_blank(sheet, "notes", "notes", EDIT_TEXT);
}
