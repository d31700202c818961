/* P5: the turning chart. */
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/rules/training.h"

static const char *const LETTERS[] = {"D*", "D", "T"}; /* from CHART_DESTROYS_MORE on */

bool is_of_turning_class(const Tables *tables, const Character *character)
{
    for (int i = 0; i < character->classes.count; i++)
        if (class_of(tables, &character->classes.items[i])->turns)
            return true;
    return false;
}

Sum turning_level_sum(Arena *words, const Tables *tables, const Character *character)
{
    Sum best = {.words = words};
    bool found = false;
    for (int i = 0; i < character->classes.count; i++) {
        const Class *class = class_of(tables, &character->classes.items[i]);
        int level = effective_level(character, i);
        Sum sum = sum_from(words, level, "%s %d", class->name, level);
        sum.drained = level < character->classes.items[i].gains.count;
        sum_add(&sum, "for turning", -class->turning_lag);
        if (class->turns && (!found || sum.total > best.total))
            best = sum;
        found |= class->turns;
    }
    return best;
}

/* "-barrow-wight-" for Barrow wight 2. */
static const char *words_of_name(Arena *arena, const char *name)
{
    Text words = {.arena = arena};
    text_add(&words, "-");
    for (const char *at = name; *at; at++) {
        if (islower((unsigned char)*at) || (unsigned char)*at > SCHAR_MAX)
            text_add_bytes(&words, at, 1);
        else if (words.bytes[words.length - 1] != '-')
            text_add(&words, "-");
    }
    return words.bytes[words.length - 1] == '-' ? text_string(&words)
                                                : arena_printf(arena, "%s-", text_string(&words));
}

/* Where the name has the row's, as one of them or as several; NULL if it hasn't. */
static const char *place_in_name(Arena *arena, const char *name, const char *row)
{
    static const struct {
        const char *ending, *instead;
    } SPELLINGS[] = {{"", ""}, {"", "s"}, {"", "es"}, {"y", "ies"}, {"re", "er"}, {"re", "ers"}};
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        int stem = (int)strlen(row) - (int)strlen(SPELLINGS[i].ending);
        const char *place =
            stem > 0 && text_equal(row + stem, SPELLINGS[i].ending)
                ? strstr(name, arena_printf(arena, "-%.*s%s-", stem, row, SPELLINGS[i].instead))
                : NULL;
        if (place)
            return place;
    }
    return NULL;
}

/* Of two, as in "Shadow wraith", the later word says what he is. */
const TurningRow *turning_row_named(Arena *arena, const Tables *tables, const Character *creature)
{
    const char *name = words_of_name(arena, creature->key);
    const TurningRow *named = NULL;
    const char *latest = name;
    for (int i = 0; i < tables->undead.count; i++) {
        const char *place = place_in_name(arena, name, tables->undead.items[i].name);
        if (place && place >= latest) {
            named = &tables->undead.items[i];
            latest = place;
        }
    }
    return named;
}

/* Ruling: less than one Hit Die counts as one. */
const TurningRow *turning_row_by_hit_dice(const Tables *tables, const Character *creature)
{
    int hit_dice = max_int(1, levels_to_lose(creature));
    const TurningRow *best = NULL;
    for (int i = 0; i < tables->undead.count; i++) {
        const TurningRow *row = &tables->undead.items[i];
        if (row->hit_dice > 0 && row->hit_dice <= hit_dice &&
            (!best || row->hit_dice > best->hit_dice))
            best = row;
    }
    return best;
}

/* Ruling: a Skeleton lord of 9 Hit Dice is no mere skeleton. */
const TurningRow *turning_row_for(Arena *arena, const Tables *tables, const Character *creature)
{
    enum { ROWS_THAT_MAKE_ANOTHER_KIND = 3 };
    for (int i = 0; i < tables->undead.count; i++)
        if (text_equal(tables->undead.items[i].name, creature->traits.turned_as))
            return &tables->undead.items[i];
    const TurningRow *named = turning_row_named(arena, tables, creature);
    const TurningRow *by_dice = turning_row_by_hit_dice(tables, creature);
    if (!named || !by_dice)
        return named ? named : by_dice;
    bool qualified = words_cut(arena, words_of_name(arena, creature->key), '-').count >
                     words_cut(arena, words_of_name(arena, named->name), '-').count;
    return qualified && by_dice - named >= ROWS_THAT_MAKE_ANOTHER_KIND ? by_dice : named;
}

static int cell_written(Arena *arena, const char *written)
{
    for (int i = 0; i < COUNT_OF(LETTERS); i++)
        if (text_equal(text_capitalized(arena, written), LETTERS[i]))
            return CHART_DESTROYS_MORE + i;
    long number = strtol(written, NULL, 10);
    return number > 0 && number < CHART_CANNOT ? (int)number : CHART_CANNOT;
}

/* A row that a campaign has left short holds to its last cell. */
int turning_cell(Arena *arena, const Tables *tables, const TurningRow *row, int level)
{
    Words cells = row ? words_cut(arena, row->results, ' ') : (Words){0};
    Numbers levels = tables->turning.levels;
    int cell = CHART_CANNOT;
    for (int i = 0, column = 0; i < cells.count; i++)
        if (*cells.items[i] && column < levels.count && levels.items[column++] <= level)
            cell = cell_written(arena, cells.items[i]);
    return cell;
}

const char *turning_cell_text(Arena *arena, int cell)
{
    if (cell <= CHART_TURNS)
        return LETTERS[cell - CHART_DESTROYS_MORE];
    return cell == CHART_CANNOT ? "-" : arena_printf(arena, "%d", cell);
}
