/* Gear, arms, feats and proficiencies, from a list in one cell or from a cell each. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/model/catalogue.h"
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

/* "2 dagger" and "dagger (2)" are two, but a "2 handed sword" is one. */
static bool is_counted_kind(const Row *row, const char *whole, const char *rest)
{
    return catalogue_kind(row->setting->state, rest) && !catalogue_kind(row->setting->state, whole);
}

Thing thing_counted(const Row *row, const char *text)
{
    static const struct {
        const char *pattern;
        int text, count;
    } FORMS[] = {
        {"^" COUNT " ?" TIMES " +([^0-9].*)$", 3, 1},
        {"^(.*[^0-9 ]|.*\\+[0-9]) +" TIMES " ?" COUNT "$", 1, 3},
        {"^(.*[^ ]) *\\(" TIMES " ?" COUNT "\\)$", 1, 3},
        {"^(.*[^su ]s( ?\\+[0-9])?) *\\(" COUNT "\\)$", 1, 3},
        {"^" COUNT " +([[:alpha:]].*)$", 2, 1},
    };
    Arena *arena = row->arena;
    for (int i = 0; i < COUNT_OF(FORMS) && strpbrk(text, DIGITS); i++) {
        Words found = cell_match(arena, text, FORMS[i].pattern);
        bool needs_plural = i == COUNT_OF(FORMS) - 1;
        if (found.count > 0 && (!needs_plural || is_plural_thing(arena, found.items[2]) ||
                                is_counted_kind(row, text, found.items[2])))
            return (Thing){found.items[FORMS[i].text],
                           (int)strtol(found.items[FORMS[i].count], NULL, 10)};
    }
    Words bracketed = cell_match(arena, text, "^(.*[^ ]) *\\(" COUNT "\\)$");
    if (bracketed.count > 0 && is_counted_kind(row, text, bracketed.items[1]))
        return (Thing){bracketed.items[1], (int)strtol(bracketed.items[2], NULL, 10)};
    return (Thing){text, 1};
}

Followup *give_thing(Row *row, Thing thing)
{
    Followup *adding = row_follow(row, STAGE_THINGS, "item add", thing.text);
    if (thing.count > 1)
        VEC_PUSH(row->arena, &adding->options, arena_printf(row->arena, "--count=%d", thing.count));
    return adding;
}

/* The second half of "sword, +1" or "rope, 50'". */
static bool only_qualifies(Arena *arena, const char *part)
{
    return strchr("+" DIGITS, *part) &&
           cell_match(arena, part, "^\\+?[0-9]+ ?('|’|\"|ft\\.?|feet)?$").count > 0;
}

/* "Sword, long" is one thing, though "chain, mail" may be two. */
static bool completes_kind(const Row *row, const char *before, const char *part)
{
    const State *state = row->setting->state;
    return !catalogue_kind(state, part) &&
           catalogue_kind(state, arena_printf(row->arena, "%s, %s", before, part));
}

static Words listed(const Row *row, const char *cell)
{
    Arena *arena = row->arena;
    Words parts = cell_parts(arena, cell, ",;\r\n\t");
    Words things = {0};
    for (int i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        if (text_starts_with(part, "- ") || text_starts_with(part, "• ") ||
            text_starts_with(part, "and "))
            part = strchr(part, ' ') + 1;
        if (things.count > 0 && (only_qualifies(arena, part) ||
                                 completes_kind(row, things.items[things.count - 1], part)))
            part = arena_printf(arena, "%s, %s", things.items[--things.count], part);
        VEC_PUSH(arena, &things, part);
    }
    return things;
}

static void read_gear(Row *row, const char *text)
{
    Words worn = cell_match(row->arena, text, "^(.*[^ ]) *\\((worn|equipped|wielded|in hand)\\)$");
    if (worn.count > 0)
        wear_thing(row, thing_counted(row, worn.items[1]));
    else if (!read_coins_among_gear(row, text))
        give_thing(row, thing_counted(row, text));
}

static void read_thing(Row *row, const char *key, const char *text)
{
    if (is_among(ARMOR_COLUMN " " SHIELD_COLUMN " " HELM_COLUMN, key))
        read_worn(row, key, text);
    else if (!text[strspn(text, DIGITS ".")] && !text_equal(key, SPECIALIST_COLUMN))
        row_remark(row, "the bare number", text, NULL);
    else if (text_equal(key, GEAR_COLUMN))
        read_gear(row, text);
    else if (text_equal(key, FEAT_COLUMN))
        row_follow(row, STAGE_THINGS, "feat add", text);
    else if (text_equal(key, WEAPON_COLUMN))
        read_weapon(row, text);
    else
        read_proficiency(row, key, text);
}

void read_things(Row *row, Column column, const char *cell)
{
    cell = arena_text(row->arena, cell);
    /* Under "Weapon 2" there may still be a bow and its arrows. */
    bool is_list = column.type == CELL_THINGS || text_equal(column.key, WEAPON_COLUMN);
    Words texts = is_list ? listed(row, cell) : (Words){&cell, 1, 1};
    for (int i = 0; i < texts.count; i++)
        read_thing(row, column.key, texts.items[i]);
}
