/* The size of type at which a sheet fits its page. No script may measure the page, so this reckons
 * the heights that sheet.css gives, in tenths of an em, on Letter, which is shorter than A4. */
#include "printed.h"

enum {
    PAGE_POINTS = 730,
    FIXED_PARTS = 465, /* all that every sheet has, with two lines to write on */
    TURNING = 48,
    WEAPON_LINE = 18,
    LIST_LINE = 16,
    PROSE_LINE = 13,
    LETTERS_ACROSS = 135,
    LETTERS_IN_A_TICK = 3,
    LIST_COLUMNS = 3,
    SMALLEST_TYPE = 60,
    LONG_GEAR = 30,
};

int gear_columns(const Printed *sheet)
{
    return LIST_COLUMNS + (sheet->sections[SECTION_GEAR].rows.count > LONG_GEAR);
}

static int lines_for(int things, int in_a_line)
{
    return (things + in_a_line - 1) / in_a_line;
}

static int letters_in(const SheetRow *row)
{
    return ink_width(row->label) + ink_width(row->value) + 2 +
           (row->notable && row->why ? ink_width(row->why) : 0);
}

static int prose_height(const SheetSection *section)
{
    int letters = 0;
    for (int i = 0; i < section->rows.count; i++)
        letters += letters_in(&section->rows.items[i]);
    return letters > 0 ? (lines_for(letters, LETTERS_ACROSS) + 1) * PROSE_LINE : 0;
}

static int list_height(const SheetSection *section, int columns)
{
    int lines = section->rows.count > 0;
    for (int i = 0; i < section->rows.count; i++)
        lines += lines_for(letters_in(&section->rows.items[i]), LETTERS_ACROSS / columns);
    return lines * LIST_LINE / columns;
}

static int section_height(const Printed *sheet, Section which)
{
    const SheetSection *section = &sheet->sections[which];
    switch (which) {
    case SECTION_ABILITIES:
    case SECTION_COINS:
    case SECTION_HIT_POINTS:
    case SECTION_LEVELS:
    case SECTION_LIFE:
    case SECTION_LUCK:
    case SECTION_SAVES:
    case SECTION_WEAPONS:
        return 0;
    case SECTION_DERIVED:
        return sheet->tables->parts.abilities ? list_height(section, LIST_COLUMNS) : LIST_LINE;
    case SECTION_ABOUT:
        return prose_height(section) / 2;
    case SECTION_EFFECTS:
    case SECTION_NOTES:
        return prose_height(section);
    default:
        return list_height(section, which == SECTION_GEAR ? gear_columns(sheet) : LIST_COLUMNS);
    }
}

static int weapons_height(const Printed *sheet)
{
    Weapons weapons = sheet->figures.weapons;
    int lines = 1;
    for (int i = 0; i < weapons.count; i++)
        lines += 1 + is_also_thrown(&weapons.items[i]);
    return max_int(lines, LEAST_WEAPON_LINES) * WEAPON_LINE +
           clamp_int(weapons.count, 2, MOST_TO_HIT_ROWS) * LIST_LINE;
}

static int supplies_height(const Printed *sheet)
{
    int letters = 0;
    Items gear = gear_of(sheet->character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        int ticks = min_int(item->charged ? item->charges : item->count, MOST_TICKS);
        if (is_supply(item))
            letters += ink_width(item->name) + (ticks + 4) * LETTERS_IN_A_TICK;
    }
    return lines_for(letters, LETTERS_ACROSS) * LIST_LINE;
}

int fitting_type(const Printed *sheet)
{
    int height = FIXED_PARTS + weapons_height(sheet) + supplies_height(sheet);
    for (Section which = 0; which < SECTION_COUNT; which++)
        height += section_height(sheet, which);
    const SheetSection *skills = &sheet->sections[SECTION_SKILLS];
    for (int i = 0; i < skills->rows.count; i++)
        height += skills->rows.items[i].edit == EDIT_TURN_UNDEAD ? TURNING : 0;
    int type = PAGE_POINTS * 100 / height;
    return type < SMALLEST_TYPE ? USUAL_TYPE : min_int(type, USUAL_TYPE);
}
