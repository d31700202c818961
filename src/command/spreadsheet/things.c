/* Gear and feats, from a list in one cell or from a cell each. */
#include <stdlib.h>
#include <string.h>

#include "parts.h"

#define COUNT "([1-9][0-9]{0,4})"
#define TIMES "(x|×)"

/* "6 torches" are six, but "50 feet of rope" and "7 days rations" are one thing each. */
static bool is_plural_thing(Arena *arena, const char *text)
{
    return cell_match(arena, text, "^[[:alpha:] -]*[^su ]s( of .*| \\(.*)?$").count > 0 &&
           cell_match(arena, text,
                      "^(feet|foot|ft|inch|inches|yards?|m|lbs?|pounds?|days?|weeks?|handed|"
                      "[cegps]p)[^[:alpha:]]")
                   .count == 0;
}

static Thing counted(Arena *arena, Thing thing)
{
    static const struct {
        const char *pattern;
        int text, count;
    } FORMS[] = {
        {"^" COUNT " ?" TIMES " +([^0-9].*)$", 3, 1},
        {"^(.*[^0-9 ]|.*\\+[0-9]) +" TIMES " ?" COUNT "$", 1, 3},
        {"^(.*[^ ]) *\\(" TIMES " ?" COUNT "\\)$", 1, 3},
        {"^(.*[^su ]s) *\\(" COUNT "\\)$", 1, 2},
        {"^" COUNT " +([[:alpha:]].*)$", 2, 1},
    };
    for (int i = 0; i < COUNT_OF(FORMS) && strpbrk(thing.text, DIGITS); i++) {
        Words found = cell_match(arena, thing.text, FORMS[i].pattern);
        bool needs_plural = i == COUNT_OF(FORMS) - 1;
        if (found.count > 0 && (!needs_plural || is_plural_thing(arena, found.items[2])))
            return (Thing){thing.command, found.items[FORMS[i].text],
                           (int)strtol(found.items[FORMS[i].count], NULL, 10)};
    }
    return thing;
}

/* The second half of "sword, +1" or "rope, 50'". */
static bool only_qualifies(Arena *arena, const char *part)
{
    return strchr("+" DIGITS, *part) &&
           cell_match(arena, part, "^\\+?[0-9]+ ?('|’|\"|ft\\.?|feet)?$").count > 0;
}

static Words listed(Arena *arena, const char *cell)
{
    Words parts = cell_parts(arena, cell, ",;\r\n");
    Words things = {0};
    for (int i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        if (text_starts_with(part, "- ") || text_starts_with(part, "• ") ||
            text_starts_with(part, "and "))
            part = strchr(part, ' ') + 1;
        if (things.count > 0 && only_qualifies(arena, part))
            part = arena_printf(arena, "%s, %s", things.items[--things.count], part);
        VEC_PUSH(arena, &things, part);
    }
    return things;
}

void read_things(Row *row, Column column, const char *cell)
{
    Arena *arena = row->arena;
    cell = arena_text(arena, cell);
    Words texts = column.type == CELL_THINGS ? listed(arena, cell) : (Words){&cell, 1, 1};
    for (int i = 0; i < texts.count; i++) {
        Thing thing = {column.key, texts.items[i], 1};
        if (!thing.text[strspn(thing.text, DIGITS ".")])
            row_remark(row, "the bare number", thing.text, NULL);
        else
            VEC_PUSH(arena, &row->things,
                     text_equal(column.key, GEAR_COLUMN) ? counted(arena, thing) : thing);
    }
}
