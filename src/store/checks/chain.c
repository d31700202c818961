/* One pass over the changes, in the order of the file. The last value of each field is held only
 * until its entity's last change, so memory grows with who is in play, and not with the ledger. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "checks.h"
#include "luckbook/io/progress.h"

enum { CHANGES_A_REPORT = 4096 };

typedef struct {
    const char *field;
    sqlite3_value *value; /* NULL for NULL */
} Held;

/* An entity that has changes yet to come. */
typedef struct {
    int64_t id;
    void *fields; /* a tree of Held */
} Changing;

typedef struct {
    Store *store;
    Error *error;
    void *entities;   /* a tree of Changing */
    Changing *recent; /* since an entity's changes come in runs */
    int64_t values;   /* that the ledger ends with */
    int64_t stored;   /* those of them that the state has too */
} Walk;

static void *allocated(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

/* What a node of a tree holds; NULL for no node. */
static void *item_of(const void *node)
{
    return node ? *(void *const *)node : NULL;
}

static int by_field(const void *one, const void *other)
{
    return strcmp(((const Held *)one)->field, ((const Held *)other)->field);
}

static int by_id(const void *one, const void *other)
{
    int64_t first = ((const Changing *)one)->id;
    int64_t second = ((const Changing *)other)->id;
    return (first > second) - (first < second);
}

static const char *field_in(Query rows, int column)
{
    const char *name = (const char *)sqlite3_column_text(rows.statement, column);
    return name ? name : "";
}

static bool holds(const Held *held, sqlite3_value *value)
{
    int type = sqlite3_value_type(value);
    if (!held || !held->value)
        return type == SQLITE_NULL;
    if (type != sqlite3_value_type(held->value))
        return false;
    if (type == SQLITE_INTEGER)
        return sqlite3_value_int64(value) == sqlite3_value_int64(held->value);
    int size = sqlite3_value_bytes(value);
    return size == sqlite3_value_bytes(held->value) &&
           (size == 0 ||
            memcmp(sqlite3_value_blob(value), sqlite3_value_blob(held->value), (size_t)size) == 0);
}

static Changing *changing(Walk *walk, int64_t id)
{
    if (!walk->recent || walk->recent->id != id)
        walk->recent = item_of(tfind(&(Changing){.id = id}, &walk->entities, by_id));
    if (!walk->recent) {
        walk->recent = allocated(malloc(sizeof(Changing)));
        *walk->recent = (Changing){.id = id};
        allocated(tsearch(walk->recent, &walk->entities, by_id));
    }
    return walk->recent;
}

static Held *find_held(const Changing *entity, const char *field)
{
    return item_of(tfind(&(Held){.field = field}, &entity->fields, by_field));
}

static Held *add_held(Changing *entity, const char *field)
{
    size_t size = strlen(field) + 1;
    Held *held = allocated(malloc(sizeof *held + size));
    *held = (Held){.field = memcpy(held + 1, field, size)};
    return item_of(allocated(tsearch(held, &entity->fields, by_field)));
}

static void let_go(Walk *walk, Changing *entity)
{
    for (Held *held = NULL; (held = item_of(entity->fields)); free(held)) {
        tdelete(held, &entity->fields, by_field);
        walk->values += held->value != NULL;
        sqlite3_value_free(held->value);
    }
    tdelete(entity, &walk->entities, by_id);
    free(entity);
    walk->recent = NULL;
}

static void take_change(Walk *walk, Query row)
{
    Changing *entity = changing(walk, column_number(row, 1));
    const char *field = field_in(row, 2);
    Held *held = find_held(entity, field);
    if (!holds(held, sqlite3_column_value(row.statement, 3)))
        store_damaged(walk->store, walk->error,
                      "entry %lld changes %s from a value that it did not have",
                      (long long)column_number(row, 0), column_text(row, 2, &walk->store->arena));
    held = held ? held : add_held(entity, field);
    sqlite3_value *after = sqlite3_column_value(row.statement, 4);
    sqlite3_value_free(held->value);
    held->value =
        sqlite3_value_type(after) == SQLITE_NULL ? NULL : allocated(sqlite3_value_dup(after));
}

/* After its last change, an entity is what the state should have. */
static void settle(Walk *walk, Query ending)
{
    Changing *entity = changing(walk, column_number(ending, 0));
    if (!column_number(ending, 2))
        store_damaged(walk->store, walk->error, "a row of change refers to a missing entity");
    Query rows = QUERY(walk->store, walk->error, "SELECT field, value FROM state WHERE entity = ?",
                       number_value(entity->id));
    while (query_next(rows))
        walk->stored +=
            holds(find_held(entity, field_in(rows, 0)), sqlite3_column_value(rows.statement, 1));
    let_go(walk, entity);
}

Chain follow_changes(Store *store, Error *error)
{
    Walk walk = {.store = store, .error = error};
    Chain chain = {0};
    int64_t entries = query_number(PLAIN_QUERY(store, error, "SELECT max(id) FROM entry"));
    Query endings = PLAIN_QUERY(store, error,
                                "SELECT entity, max(entry) AS last, EXISTS (SELECT 1 FROM entity "
                                "WHERE id = c.entity) FROM change c GROUP BY entity ORDER BY last");
    Query rows = PLAIN_QUERY(
        store, error, "SELECT entry, entity, field, before, after FROM change ORDER BY entry");
    bool ending = query_next(endings);
    for (EntryId previous = 0; query_next(rows); take_change(&walk, rows)) {
        EntryId entry = column_number(rows, 0);
        if (entry < 1 || entry > entries)
            store_damaged(store, error, "a row of change refers to a missing entry");
        while (entry != previous && ending && column_number(endings, 1) < entry) {
            settle(&walk, endings);
            ending = query_next(endings);
        }
        previous = entry;
        if (chain.changes++ % CHANGES_A_REPORT == 0)
            progress_report("Verifying", entry, entries);
    }
    for (; ending; ending = query_next(endings))
        settle(&walk, endings);
    while (walk.entities)
        let_go(&walk, item_of(walk.entities));
    chain.gives_state =
        walk.stored == walk.values &&
        walk.stored == query_number(PLAIN_QUERY(store, error, "SELECT count(*) FROM state"));
    return chain;
}
