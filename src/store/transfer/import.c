/* Reading JSON Lines back, a line at a time, in one transaction. */
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "lines.h"
#include "luckbook/base/limits.h"
#include "luckbook/io/progress.h"

typedef struct {
    Store *store;
    Error *error;
    Arena arena; /* emptied after each line */
    bool begun, ended;
    int format;
    Table table;
    int64_t last_id; /* in that table; of a change, its entry */
    int64_t rows, entries;
    size_t blank; /* bytes of blank lines since the last row */
} Import;

#define wrong(import, ...) store_damaged((import)->store, (import)->error, __VA_ARGS__)

static bool read_header(Import *import, json_t *header)
{
    const char *type = NULL;
    const char *digits = NULL;
    json_int_t format = 0;
    json_int_t entries = 0;
    if (json_unpack(header, "{ss sI}", "type", &type, "format", &format) != 0 ||
        !text_equal(type, "luckbook"))
        return wrong(import, "it is not the header that an export starts with");
    if (format < 1 || format > FORMATS.count)
        return bad_input(
            import->error,
            "it has format %lld, and this luckbook reads up to format %d. Install a newer "
            "luckbook.",
            (long long)format, FORMATS.count);
    if (json_unpack(header, "{ss sI}", "seed", &digits, "entries", &entries) != 0 || entries < 1 ||
        entries > INT64_MAX / 1000)
        return wrong(import, "the header lacks its seed or its count of entries");
    char *end = NULL;
    errno = 0;
    uint64_t seed = strtoull(digits, &end, 10);
    if (end == digits || *end || errno != 0)
        return wrong(import, "the seed is not a whole number");
    import->begun = true;
    import->format = (int)format;
    import->entries = entries;
    return query_run(QUERY(import->store, import->error, "UPDATE dice SET seed = ?",
                           number_value((int64_t)seed)));
}

typedef VEC(Value) Values;

static bool is_required(Import *import, const char *column)
{
    int not_null = 0;
    sqlite3_table_column_metadata(import->store->db, NULL, TABLE_WORDS[import->table], column, NULL,
                                  NULL, &not_null, NULL, NULL);
    return not_null;
}

/* The schema says which columns there are and of what type. One that is left out is NULL. */
static bool read_columns(Import *import, json_t *row, Values *values)
{
    Arena *arena = &import->arena;
    sqlite3_stmt *columns =
        PLAIN_QUERY(import->store, import->error,
                    arena_printf(arena, "SELECT * FROM %s", TABLE_WORDS[import->table]))
            .statement;
    size_t known = 1;
    for (int i = 0; i < sqlite3_column_count(columns); i++) {
        const char *name = sqlite3_column_name(columns, i);
        const char *type = sqlite3_column_decltype(columns, i);
        json_t *json = json_object_get(row, name);
        known += json != NULL;
        if ((!json || json_is_null(json)) && is_required(import, name))
            return wrong(import, "its \"%s\" is null or missing, and every %s has one", name,
                         TABLE_WORDS[import->table]);
        if (json_is_integer(json) && !text_equal(type, "TEXT"))
            VEC_PUSH(arena, values, number_value(json_integer_value(json)));
        else if (!json || json_is_null(json) ||
                 (json_is_string(json) && !text_equal(type, "INTEGER")))
            VEC_PUSH(arena, values, text_value(json_string_value(json)));
        else
            return wrong(import, "its \"%s\" is of the wrong type", name);
    }
    return values->count > 0 && known == json_object_size(row)
               ? true
               : wrong(import, "it has a key that no %s has", TABLE_WORDS[import->table]);
}

static bool follows(const Import *import, int64_t id)
{
    if (import->table == TABLE_CHANGE)
        return id >= import->last_id;
    return import->table == TABLE_ENTITY ? id > import->last_id : id == import->last_id + 1;
}

static bool read_row(Import *import, Table table, json_t *row)
{
    Arena *arena = &import->arena;
    if (table < import->table)
        return wrong(import, "this %s is out of order", TABLE_WORDS[table]);
    if (table > import->table)
        import->last_id = 0;
    import->table = table;
    Values values = {0};
    if (!read_columns(import, row, &values) || values.count == 0)
        return false;
    int64_t id = values.items[0].number;
    if (!follows(import, id))
        return wrong(import, "this %s is out of order, or a line before it is missing",
                     TABLE_WORDS[table]);
    import->last_id = id;
    import->rows++;

    Text sql = {.arena = arena};
    text_add(&sql, "INSERT INTO %s VALUES (?", TABLE_WORDS[table]);
    for (int i = 1; i < values.count; i++)
        text_add_bytes(&sql, ",?", 2);
    text_add_bytes(&sql, ")", 1);
    if (!query_run(query_start(import->store, import->error, text_string(&sql), values.items,
                               values.count)))
        return false;
    if (table >= TABLE_ENTRY)
        progress_report("Importing", table == TABLE_ENTRY ? id : import->entries + id,
                        2 * import->entries);
    return table == TABLE_CHANGE
               ? apply_imported_change(import->store, arena, values.items, import->error)
               : check_imported_row(import->store, arena, table, id, import->error);
}

static bool read_object(Import *import, json_t *object)
{
    const char *type = json_string_value(json_object_get(object, "type"));
    int table = word_index(TABLE_WORDS, type);
    if (!import->begun)
        return read_header(import, object);
    if (import->ended)
        return wrong(import, "it comes after the end line");
    if (table >= 0)
        return read_row(import, (Table)table, object);
    if (!text_equal(type, "end"))
        return wrong(import, "its \"type\" is none of entity, command, entry, change and end");
    import->ended = true;
    return json_integer_value(json_object_get(object, "rows")) == import->rows ||
           wrong(import, "it doesn't count the %lld rows before it, so lines were lost or added",
                 (long long)import->rows);
}

static void read_line(Import *import, const char *line)
{
    json_error_t fault;
    const char *carriage_return = strchr(line, '\r');
    if (!line[strspn(line, " \t\r\n")] || text_starts_with(line, "```")) { /* Markdown's fence */
        import->blank += strlen(line);
        if (import->blank > LIMIT_LINE)
            wrong(import, "it ends 64 KiB of blank lines");
        return;
    }
    import->blank = 0;
    json_t *object = json_loads(line, JSON_REJECT_DUPLICATES, &fault);
    if (object)
        read_object(import, object);
    else if (carriage_return && carriage_return[1] == '{')
        wrong(import, "lines must end in LF or CR LF, and not in CR alone");
    else
        wrong(import, "it is cut short or is not one JSON object (%s)", fault.text);
    json_decref(object);
    arena_free(&import->arena);
}

static void read_lines(Import *import, FILE *lines)
{
    char *line = malloc(LIMIT_EXPORTED_LINE + 1);
    if (!line)
        out_of_memory();
    for (long long number = 1;
         !failed(import->error) && fgets(line, LIMIT_EXPORTED_LINE + 1, lines) && !ferror(lines);
         number++) {
        if (strlen(line) == LIMIT_EXPORTED_LINE)
            wrong(import, "it is longer than 16 MiB");
        else
            read_line(import, line);
        if (import->error->kind == ERROR_INPUT)
            error_prefix(import->error, "Nothing was imported, because of line %lld: ", number);
    }
    free(line);
}

static bool make_room(Store *store, Error *error)
{
    static const char *const TABLES[] = {"state", "change", "entry", "command", "entity"};
    if (query_number(
            PLAIN_QUERY(store, error, "SELECT 1 FROM command WHERE role <> 'aside' LIMIT 1")))
        return refuse(error, NULL,
                      "%s has been played in, and a whole campaign goes only into a new one. Make "
                      "one with `luckbook -f NEW init`, and import into that.",
                      store->path);
    for (int i = 0; i < COUNT_OF(TABLES); i++)
        query_run(
            PLAIN_QUERY(store, error, arena_printf(&store->arena, "DELETE FROM %s", TABLES[i])));
    return !failed(error);
}

static void replace_campaign(Store *store, FILE *lines, LedgerCounts *counts, Error *error)
{
    Import import = {store, .error = error};
    if (!make_room(store, error))
        return;
    store->importing = true;
    read_lines(&import, lines);
    if (!failed(error)) {
        if (!import.ended)
            wrong(&import, "it has no end line, so it was cut short");
        else if (store_verify(store, counts, error) && counts->entries != import.entries)
            wrong(&import, "it has another number of entries than its header says");
        if (!failed(error))
            record_upgrade(store, import.format < FORMATS.count ? FORMATS.count : 0, error);
        if (error->kind == ERROR_INPUT)
            error_prefix(error, "Nothing was imported from this file: ");
    }
    store->importing = false;
}

bool store_import(Store *store, FILE *lines, LedgerCounts *counts, Error *error)
{
    /* Nobody is playing here yet, so pages may go to disk early, and memory stays bounded. */
    if (sqlite3_exec(store->db, "PRAGMA cache_spill = ON", NULL, NULL, NULL) != SQLITE_OK)
        return store_failed(store, error);
    if (store_begin(store, TO_WRITE, error)) {
        replace_campaign(store, lines, counts, error);
        store_end(store, error);
    }
    sqlite3_exec(store->db, "PRAGMA cache_spill = OFF", NULL, NULL, NULL);
    return !failed(error);
}
