#include "luckbook/view/shelves.h"

#include <ctype.h>
#include <string.h>

#include "luckbook/book/bestiary.h"
#include "luckbook/rules/dungeon.h"
#include "luckbook/view/bestiary.h"

static const char *or_nothing(const char *text)
{
    return text ? text : "";
}

static void shelve(Arena *arena, ShelfRows *rows, const char *name, const char *badge,
                   const char *contents)
{
    VEC_PUSH(arena, rows,
             (ShelfRow){name, badge, text_fold(arena, name), text_fold(arena, contents)});
}

static void shelve_encounters(Book *book, State *state, ShelfRows *rows, Error *error)
{
    Arena *arena = state->arena;
    Encounters encounters = book_encounters(book, state, error);
    for (int i = 0; i < encounters.count; i++) {
        const Encounter *encounter = encounters.items[i];
        shelve(arena, rows, encounter->name, encounter->runs > 0 ? "run" : "",
               arena_printf(arena, "%s %s %s", encounter_roster(arena, encounter),
                            or_nothing(encounter->treasure), or_nothing(encounter->notes)));
    }
}

static void shelve_monsters(Book *book, State *state, ShelfRows *rows, Error *error)
{
    Arena *arena = state->arena;
    Monsters monsters = book_monsters(book, state, error);
    for (int i = 0; i < monsters.count; i++) {
        const Monster *monster = monsters.items[i];
        shelve(arena, rows, monster->name,
               monster->hit_dice ? arena_printf(arena, "HD %s", monster->hit_dice) : "",
               arena_printf(arena, "%s %s %s %s %s", monster->key ? "own custom" : "",
                            monster->undead ? "undead" : "", or_nothing(monster->traits.special),
                            or_nothing(monster->traits.defence), or_nothing(monster->notes)));
    }
}

static void shelve_tables(Book *book, State *state, ShelfRows *rows, Error *error)
{
    Arena *arena = state->arena;
    if (!book_load_library(book, state, &RANDOM_TABLE_SHAPE, NULL, error))
        return;
    RandomTables tables = random_tables(arena, state);
    for (int i = 0; i < tables.count; i++) {
        const RandomTable *table = tables.items[i];
        Text contents = {.arena = arena};
        for (int row = 0; row < table->rows.count; row++)
            text_join(&contents, " ", "%s", table->rows.items[row].text);
        shelve(arena, rows, table->name, table->dice, text_string(&contents));
    }
}

bool view_shelf(Book *book, Arena *arena, Shelf shelf, ShelfRows *rows, Error *error)
{
    static void (*const SHELVERS[SHELF_COUNT])(Book *, State *, ShelfRows *, Error *) = {
        [SHELF_ENCOUNTERS] = shelve_encounters,
        [SHELF_BESTIARY] = shelve_monsters,
        [SHELF_TABLES] = shelve_tables,
    };
    *rows = (ShelfRows){0};
    if (book_seat(book).kind != SEAT_DM)
        return true;
    State *state = book_state(book, arena, error);
    if (state)
        SHELVERS[shelf](book, state, rows, error);
    return !failed(error);
}

/* From the best. The first puts room 1 before room 12, and "ogre" before "ogrillon". */
typedef enum { FIT_FIRST_WORDS, FIT_START, FIT_NAME, FIT_CONTENTS, FIT_NONE } Fit;

static Fit fit_of(const ShelfRow *row, const char *sought, Words words)
{
    if (text_starts_with(row->key, sought))
        return isalnum((unsigned char)row->key[strlen(sought)]) ? FIT_START : FIT_FIRST_WORDS;
    Fit fit = FIT_NAME;
    for (int i = 0; i < words.count; i++) {
        if (strstr(row->key, words.items[i]))
            continue;
        if (!strstr(row->contents, words.items[i]))
            return FIT_NONE;
        fit = FIT_CONTENTS;
    }
    return fit;
}

ShelfRows shelf_search(Arena *arena, ShelfRows rows, const char *sought)
{
    sought = text_fold(arena, text_trim(arena, sought));
    if (!*sought)
        return rows;
    Words words = words_cut(arena, sought, ' ');
    Fit *fits = arena_alloc(arena, (size_t)rows.count * sizeof *fits);
    for (int i = 0; i < rows.count; i++)
        fits[i] = fit_of(&rows.items[i], sought, words);
    ShelfRows found = {0};
    for (Fit fit = FIT_FIRST_WORDS; fit < FIT_NONE; fit++)
        for (int i = 0; i < rows.count; i++)
            if (fits[i] == fit)
                VEC_PUSH(arena, &found, rows.items[i]);
    return found;
}

void print_table_as_read(const Output *output, Arena *arena, const char *text)
{
    RandomTable table = {.name = "A random table"};
    if (random_table_read(arena, text, &table, &(Error){0}))
        print_random_table(output, arena, &table);
}

void print_blocks_as_read(const Output *output, Arena *arena, const Tables *tables,
                          const char *text, bool ascending)
{
    print_stat_blocks(output, arena, tables, stat_blocks_read(arena, text, ascending));
}

const char *table_title_as_read(Arena *arena, const char *text)
{
    return random_table_title(arena, text);
}
