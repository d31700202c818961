/* Rows are only ever added, so those up to the ids noted at the start are one consistent campaign,
 * however many short reads it takes to get them. */
#include <jansson.h>

#include "lines.h"
#include "luckbook/io/line.h"
#include "luckbook/io/progress.h"

enum { IDS_A_READ = 256 };

const char *const TABLE_WORDS[] = {"entity", "command", "entry", "change", NULL};

static const struct {
    const char *last_id, *range;
} TABLES[TABLE_COUNT] = {
    {"SELECT max(id) FROM entity", "SELECT * FROM entity WHERE id > ? AND id <= ? ORDER BY id"},
    {"SELECT max(id) FROM command", "SELECT * FROM command WHERE id > ? AND id <= ? ORDER BY id"},
    {"SELECT max(id) FROM entry", "SELECT * FROM entry WHERE id > ? AND id <= ? ORDER BY id"},
    {"SELECT max(id) FROM entry",
     "SELECT * FROM change WHERE entry > ? AND entry <= ? ORDER BY entry, entity, field"},
};

typedef struct {
    Store *store;
    FILE *lines;
    Error *error;
    int format;
    uint64_t seed;
    int64_t last_id[TABLE_COUNT];
    int64_t ids, ids_done, rows;
} Export;

static void write_line(FILE *lines, json_t *object)
{
    /* Escaped, so that no control character of any range reaches a terminal. */
    if (json_dump_callback(object, line_add_json, lines, JSON_COMPACT | JSON_ENSURE_ASCII) != 0)
        out_of_memory();
    fputc('\n', lines);
    json_decref(object);
}

static json_t *row_to_json(Query rows, Table table)
{
    json_t *row = json_pack("{ss}", "type", TABLE_WORDS[table]);
    for (int i = 0; i < sqlite3_column_count(rows.statement); i++) {
        Value value = column_value(rows, i);
        if (value.type != VALUE_NULL &&
            json_object_set_new(row, sqlite3_column_name(rows.statement, i),
                                value.type == VALUE_NUMBER ? json_integer(value.number)
                                                           : json_string(value.text)) != 0)
            store_damaged(rows.store, rows.error, "%s %lld holds a value that it never should",
                          TABLE_WORDS[table], (long long)column_number(rows, 0));
    }
    return row;
}

/* Written once the lock is let go, so that a slow reader never holds up the table. */
static void export_range(Export *export, Table table, int64_t after, int64_t last)
{
    Store *store = export->store;
    if (!store_begin(store, TO_READ, export->error))
        return;
    if (store_seed(store, export->error) != export->seed)
        error_set(export->error, ERROR_FILE, NULL,
                  "%s became another campaign while it was read. Export it again.", store->path);
    Arena arena = {0};
    VEC(json_t *) found = {0};
    Query rows =
        QUERY(store, export->error, TABLES[table].range, number_value(after), number_value(last));
    while (query_next(rows))
        VEC_PUSH(&arena, &found, row_to_json(rows, table));
    store_end(store, export->error);
    for (int i = 0; i < found.count; i++)
        write_line(export->lines, found.items[i]);
    export->rows += found.count;
    export->ids_done += last - after;
    arena_free(&arena);
}

static bool note_extent(Export *export)
{
    Store *store = export->store;
    if (!store_begin(store, TO_READ, export->error))
        return false;
    export->format = read_format(store, export->error);
    export->seed = store_seed(store, export->error);
    /* No id can be higher than the file has bytes, so a damaged one can't keep this going. */
    int64_t most = query_number(
        PLAIN_QUERY(store, export->error,
                    "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"));
    for (Table table = 0; table < TABLE_COUNT; table++) {
        Query last = PLAIN_QUERY(store, export->error, TABLES[table].last_id);
        while (query_next(last))
            export->last_id[table] = column_count(last, 0, most);
        export->ids += export->last_id[table];
    }
    return store_end(store, export->error);
}

bool store_export(Store *store, FILE *lines, Error *error)
{
    Export export = {store, lines, .error = error};
    if (!note_extent(&export))
        return false;
    /* The seed is text, because many readers of JSON round a number that long. */
    write_line(lines, json_pack("{ss si so sI}", "type", "luckbook", "format", export.format,
                                "seed", json_sprintf("%llu", (unsigned long long)export.seed),
                                "entries", (json_int_t) export.last_id[TABLE_ENTRY]));
    for (Table table = 0; table < TABLE_COUNT; table++) {
        int64_t last = export.last_id[table];
        for (int64_t id = 0; id < last && !failed(error) && !ferror(lines); id += IDS_A_READ) {
            export_range(&export, table, id, id + IDS_A_READ < last ? id + IDS_A_READ : last);
            progress_report("Exporting", export.ids_done, export.ids);
        }
    }
    if (!failed(error) && !ferror(lines))
        write_line(lines, json_pack("{ss sI}", "type", "end", "rows", (json_int_t) export.rows));
    return !failed(error);
}
