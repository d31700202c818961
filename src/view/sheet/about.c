/* The sheet: who he is, his plain fields, and what could still be written on it. */
#include "luckbook/model/games.h"
#include "luckbook/rules/sheet.h"
#include "sheet.h"

static SheetEdit edit_of(const PlainField *plain)
{
    return plain->kind == FIELD_TEXT ? EDIT_TEXT : EDIT_FIELD;
}

static void add_text(Sheet *sheet, SheetRow row)
{
    row.value = FORMAT(PLAIN "%s", row.field_value);
    sheet_add(sheet, row);
}

void sheet_add_plain(Sheet *sheet, const PlainField *plain)
{
    if (field_is_blank(plain->field, sheet->character) ||
        !field_in_play(sheet->tables, plain->word))
        return;
    SheetRow row = {.label = text_capitalized(sheet->arena, plain->label),
                    .why = plain->paper->why,
                    .rule = plain->paper->rule,
                    .field = plain->in_set ? plain->word : NULL,
                    .field_value = plain_value(sheet->arena, plain, sheet->character),
                    .edit = edit_of(plain)};
    if (plain->kind == FIELD_INT)
        sheet_add_number(sheet, row, "", (int)field_number(plain->field, sheet->character));
    else
        add_text(sheet, row);
}

void section_about(Sheet *sheet)
{
    const Character *character = sheet->character;
    add_text(sheet, (SheetRow){"Name", .field = "name", .field_value = character->name});
    if (character->race)
        add_text(sheet, (SheetRow){"Race", .field = "race", .field_value = character->race});
    if (character->lineage)
        sheet_add(sheet,
                  (SheetRow){"Lineage", FORMAT(PLAIN "%s", character->lineage), .rule = "S1"});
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
    Magic magic = magic_of_classes(sheet->tables, sheet->character);
    if (magic != MAGIC_NONE)
        sheet_add(sheet, (SheetRow){"+ Mana", "", .rule = "S6", .field = "caster",
                                    .field_value = MAGIC_WORDS[magic]});
}

void section_blanks(Sheet *sheet)
{
    const Character *character = sheet->character;
    Score unknown = 0;
    while (unknown < SCORE_COUNT &&
           (character->score[unknown] > 0 || !field_in_play(sheet->tables, SCORE_WORDS[unknown])))
        unknown++;
    if (unknown < SCORE_COUNT)
        add_blank(sheet, "a score", SCORE_WORDS[unknown], EDIT_FIELD);
    if (magic_of(sheet->tables, character) == MAGIC_NONE)
        add_mana_blank(sheet);
    if (character->coins[COIN_GP] == 0)
        add_blank(sheet, "gold", "gold", EDIT_FIELD);
    add_blank(sheet, "an item", NULL, EDIT_ADD_ITEM);
    add_blank(sheet, "a feat", NULL, EDIT_ADD_FEAT);
    PlainFields fields = plain_fields(sheet->arena);
    for (int i = 0; i < fields.count; i++) {
        const PlainField *plain = &fields.items[i];
        if (plain->paper->offer && field_is_blank(plain->field, character) &&
            !(character->npc && plain->paper->out_of_game))
            add_blank(sheet, plain->paper->offer, plain->word, edit_of(plain));
    }
}
