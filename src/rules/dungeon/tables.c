/* D4: the campaign's random tables, and how they name each other. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/names.h"
#include "steps.h"

static int by_key(const void *a, const void *b)
{
    return strcmp((*(const RandomTable *const *)a)->key, (*(const RandomTable *const *)b)->key);
}

RandomTables random_tables(Arena *arena, const State *state)
{
    RandomTables tables = {0};
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        const RandomTable *table = entity->shape == &RANDOM_TABLE_SHAPE ? entity->now : NULL;
        if (table && table->key)
            VEC_PUSH(arena, &tables, table);
    }
    if (tables.count > 1)
        qsort(tables.items, (size_t)tables.count, sizeof(const RandomTable *), by_key);
    return tables;
}

const RandomTable *random_table_meant(const State *state, const char *typed, Error *error)
{
    Arena *arena = state->arena;
    RandomTables tables = random_tables(arena, state);
    const char *key = text_fold(arena, text_trim(arena, typed));
    const RandomTable *found = NULL;
    NameMatch best = MATCH_NONE;
    Words names = {0};
    Words rivals = {0};
    for (int i = 0; *key && i < tables.count; i++) {
        NameMatch match = name_match(arena, tables.items[i]->key, key);
        VEC_PUSH(arena, &names, tables.items[i]->name);
        if (match < best) {
            best = match;
            found = tables.items[i];
            rivals.count = 0;
        }
        if (found && match == best)
            VEC_PUSH(arena, &rivals, tables.items[i]->name);
    }
    if (rivals.count == 1)
        return found;
    if (found)
        bad_input(error, "\"%s\" could be any of the tables %s. Say which.",
                  text_excerpt(arena, typed), words_join(arena, rivals, ", "));
    else
        bad_input(error, "There is no table \"%s\".%s `table list` shows them.",
                  text_excerpt(arena, typed), words_suggest(arena, names, typed));
    return NULL;
}

/* Its place, or -1. */
static int place_of(RandomTables tables, const char *key)
{
    const RandomTable *wanted = &(RandomTable){.key = key};
    const RandomTable **found = tables.count > 0
                                    ? bsearch(&wanted, tables.items, (size_t)tables.count,
                                              sizeof(const RandomTable *), by_key)
                                    : NULL;
    return found ? (int)(found - tables.items) : -1;
}

static const char *without_start(const char *text, const char *start)
{
    return text_starts_with(text, start) ? text + strlen(start) : text;
}

/* The table that a phrase names: "the undead table." or "table undead". */
static const RandomTable *table_called(Arena *arena, RandomTables tables, const char *phrase)
{
    const char *name = text_trim(arena, arena_slice(arena, phrase, strcspn(phrase, "]).,;")));
    const char *bare = without_start(without_start(name, "the "), "table ");
    const char *last = strrchr(bare, ' ');
    const char *keys[] = {
        phrase, name, bare,
        text_equal(last, " table") ? arena_slice(arena, bare, (size_t)(last - bare)) : bare};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        int place = place_of(tables, keys[i]);
        if (place >= 0)
            return tables.items[place];
    }
    return NULL;
}

const RandomTable *table_named_in(Arena *arena, RandomTables tables, const RandomTable *own,
                                  const TableRow *row)
{
    static const char *const POINTERS[] = {"[", "roll on ", "again on ", "table:", "table "};
    const char *text = text_fold(arena, row->text);
    for (int i = 0; i < COUNT_OF(POINTERS); i++) {
        const char *at = strstr(text, POINTERS[i]);
        const RandomTable *named =
            at ? table_called(arena, tables, at + strlen(POINTERS[i])) : NULL;
        if (named)
            return named;
    }
    /* A table of rats may well have a row that says only "rats". */
    int place = place_of(tables, text);
    return place >= 0 && tables.items[place] != own ? tables.items[place] : NULL;
}

static bool refuse_loop(Play *play, RandomTables tables, const int *reached_from, int start,
                        int last)
{
    const char *path = tables.items[start]->name;
    for (int at = last; at != start; at = reached_from[at] - 1)
        path = arena_printf(play->arena, "%s → %s", tables.items[at]->name,
                            text_excerpt(play->arena, path));
    return bad_input(play->error,
                     "The tables would loop: %s → %s. Reword one of the rows that name a table.",
                     tables.items[start]->name, path);
}

/* There was no loop before, so any that there is now goes through this table. */
static bool require_no_loop(Play *play, const RandomTable *table)
{
    RandomTables tables = random_tables(play->arena, play->state);
    int start = place_of(tables, table->key);
    /* For each table that has been reached, one more than the place of the one that named it. */
    int *reached_from = arena_alloc(play->arena, (size_t)tables.count * sizeof *reached_from);
    VEC(int) queue = {0};
    VEC_PUSH(play->arena, &queue, start);
    for (int next = 0; start >= 0 && next < queue.count; next++) {
        const RandomTable *from = tables.items[queue.items[next]];
        for (int i = 0; i < from->rows.count; i++) {
            const RandomTable *to = table_named_in(play->arena, tables, from, &from->rows.items[i]);
            int place = to ? place_of(tables, to->key) : -1;
            if (place == start)
                return refuse_loop(play, tables, reached_from, start, queue.items[next]);
            if (place >= 0 && !reached_from[place]) {
                reached_from[place] = queue.items[next] + 1;
                VEC_PUSH(play->arena, &queue, place);
            }
        }
    }
    return true;
}

static bool have_same_rows(const RandomTable *a, const RandomTable *b)
{
    return text_equal(a->dice, b->dice) &&
           field_equal(shape_field(&RANDOM_TABLE_SHAPE, "rows"), a, b);
}

/* The first row that differs. */
static const char *first_difference(Arena *arena, const RandomTable *old, const RandomTable *new)
{
    for (int i = 0; i < min_int(old->rows.count, new->rows.count); i++) {
        const TableRow *was = &old->rows.items[i];
        const TableRow *now = &new->rows.items[i];
        if (was->least != now->least || was->most != now->most || !text_equal(was->text, now->text))
            return arena_printf(
                arena, "first at %s %s → %s %s", table_range_text(arena, was->least, was->most),
                text_excerpt(arena, was->text), table_range_text(arena, now->least, now->most),
                text_excerpt(arena, now->text));
    }
    return arena_printf(arena, "in its dice: %s → %s", old->dice, new->dice);
}

bool define_random_table(Play *play, const char *name, const char *text)
{
    RandomTable table = {.name = name, .key = text_fold(play->arena, name)};
    if (!require_good_name(play, name) ||
        !random_table_read(play->arena, text, &table, play->error))
        return false;
    if (text_equal(table.key, "off"))
        return bad_input(play->error, "`wander off` stops the checks, so a table can't be called "
                                      "off. Give it another name.");
    RandomTable *kept = state_look_up(play->state, &RANDOM_TABLE_SHAPE, table.key);
    if (kept && have_same_rows(kept, &table)) {
        remark(play, "The table %s has those rows already.", kept->name);
        return true;
    }
    if (kept &&
        !confirm(play, "D4",
                 arena_printf(play->arena, "That would replace the table %s, which differs %s",
                              kept->name, first_difference(play->arena, kept, &table))))
        return false;
    const char *outcome = kept ? "replaced" : "added";
    kept = kept ? kept : state_make(play->state, &RANDOM_TABLE_SHAPE);
    *kept = table;
    if (!require_no_loop(play, kept))
        return false;
    record(play, ENTRY_TABLE, NULL, "D4", "The table %s is %s: %d row%s, on %s", name, outcome,
           table.rows.count, plural(table.rows.count), table.dice)
        ->concealed = true;
    return true;
}

bool drop_random_table(Play *play, const RandomTable *table)
{
    const char *name = table->name;
    const char *wandered = play->state->campaign.exploration.wandering.table;
    if (wandered && text_equal(text_fold(play->arena, wandered), table->key))
        return refuse(play->error, "D3",
                      "Wandering monsters come from %s (D3). Give `wander off` first.", name);
    RandomTable *kept = state_look_up(play->state, &RANDOM_TABLE_SHAPE, table->key);
    *kept = (RandomTable){0};
    record(play, ENTRY_TABLE, NULL, "D4", "The table %s is dropped", name)->concealed = true;
    return true;
}
