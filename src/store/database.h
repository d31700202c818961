/* Statements and values, for the rest of the store. */
#ifndef LUCKBOOK_STORE_DATABASE_H
#define LUCKBOOK_STORE_DATABASE_H

#include <signal.h>
#include <sqlite3.h>

#include "luckbook/store/store.h"

/* For each format in turn, from 1, the SQL that makes it out of the one before. */
typedef LIST(char *const) Formats;

typedef struct {
    CommandId command;
    uint64_t fingerprint;
} LedgerPlace;

struct Store {
    Arena arena;
    const char *path;
    Formats formats;
    sqlite3 *db;
    VEC(sqlite3_stmt *) statements;
    int depth;     /* of transactions */
    Access access; /* of the outermost */
    sigset_t signals_before;
    int rows_before; /* that the connection had written when the transaction began */
    int64_t data_version;
    LedgerPlace place;
    bool recorded;
    bool importing;   /* so whatever is damaged is the input, and not the file */
    int last_field;   /* the place in its shape of the one last read */
    bool past_repair; /* whatever is found damaged now */
    bool committing;
    bool keeps_format;  /* a copy, which is only checked */
    Error not_upgraded; /* why the file was left in an older format, to be read only */
    bool unborn;        /* created, and not yet committed */
};

typedef enum { VALUE_NULL, VALUE_NUMBER, VALUE_TEXT, VALUE_OTHER } ValueType;

typedef struct {
    ValueType type;
    int64_t number;
    const char *text;
} Value;

static inline Value number_value(int64_t number)
{
    return (Value){.type = VALUE_NUMBER, .number = number};
}

/* 0 is NULL. */
static inline Value id_value(int64_t id)
{
    return id ? number_value(id) : (Value){0};
}

static inline Value text_value(const char *text)
{
    return text ? (Value){.type = VALUE_TEXT, .text = text} : (Value){0};
}

/* A statement under way. Once `error` holds a failure, it has no more rows. */
typedef struct {
    Store *store;
    Error *error;
    sqlite3_stmt *statement;
} Query;

/* Statements are prepared once and kept. Texts that are bound must outlive the query. */
Query query_start(Store *store, Error *error, const char *sql, const Value *values, int count);
#define QUERY(store, error, sql, ...)                            \
    query_start(store, error, sql, (const Value[]){__VA_ARGS__}, \
                COUNT_OF(((const Value[]){__VA_ARGS__})))
#define PLAIN_QUERY(store, error, sql) query_start(store, error, sql, NULL, 0)

/* Steps to the next row. A caller that stops before the last must call query_stop. */
bool query_next(Query query);
void query_stop(Query query);
/* Runs it through, and gives the first column of its first row, or 0. */
int64_t query_number(Query query);
bool query_run(Query query);

Value column_value(Query query, int column);
int64_t column_number(Query query, int column);
/* Fails the query unless the number is from 0 to `most`. */
int64_t column_count(Query query, int column, int64_t most);
/* A copy that is valid UTF-8, or NULL. */
const char *column_text(Query query, int column, Arena *arena);
/* Its place among the NULL-terminated `words`; fails the query if it has none. */
int column_word(Query query, int column, const char *const *words);
int word_index(const char *const *words, const char *word);

/* The connection, and the file's format */

extern const Formats FORMATS;

/* As a release with those formats would. */
Store *store_open_with(const char *path, Formats formats, Error *error);
/* Whatever its format, it stays as it is. */
Store *store_open_copy(const Store *original, const char *path, Error *error);
bool store_reconnect(Store *store, Error *error);
/* As when a sync tool replaces it. What was written to the old file would be lost. */
bool has_moved(Store *store);
/* Through SQLite's own descriptor, because closing another would drop the locks. */
bool read_file_start(const Store *store, void *bytes, int size);
bool store_execute(Store *store, const char *sql, Error *error);
/* That of a campaign which this release can read or migrate; else 0. */
int read_format(Store *store, Error *error);
/* Takes a file of that format, or 0 for a new one, to the newest. */
bool raise_format(Store *store, int format, Error *error);
/* A file that is read-only or damaged is left as it is, with the reason in `not_upgraded`. */
bool migrate(Store *store, int format, Error *error);

/* SQLite's files beside a campaign */

/* Before SQLite reads the campaign, which is when it would act on them. */
bool require_harmless_neighbours(const Store *store, Error *error);
/* For a copy that is to be made at `path`. */
bool require_no_neighbours(Arena *arena, const char *path, Error *error);

/* The seal, which a torn copy breaks */

bool require_untorn(Store *store, Error *error);
bool seal_ledger(Store *store, Error *error);

/* Settings and rows that are newer than the campaign */

typedef VEC(const Field *) FieldList;

/* Over the default tables. Gives the fields that took something which the file lacks. */
FieldList load_tables(Store *store, State *state, Error *error);
/* Gives the state's tables the rows that the campaign had not been issued by that entry. */
void supply_new_rows(Store *store, State *state, EntryId as_of, Error *error);
/* Appends the entry of an upgrade to that format or, given 0, only if the tables lack something. */
bool record_upgrade(Store *store, int format, Error *error);

/* Backups */

typedef enum { COPY_AS_IT_IS, COPY_IF_SOUND } CopyCheck;

const char *backups_folder(Arena *arena, const Store *store);
/* The path of the newest in that folder that wasn't kept for being damaged, or NULL. */
const char *last_backup(Arena *arena, const Store *store);
/* Of earlier backups, in the folder where this one is to go. */
void clear_leftovers(const Store *store, const char *backup);
bool write_copy(Store *store, const char *path, CopyCheck check, Error *error);
/* A numbered copy in the folder of backups, damaged or not, which is never dropped. Gives its path,
 * or NULL. */
const char *store_keep_backup(Store *store, const char *occasion, Error *error);

/* Failures */

#define GARBLED "part of it is garbled, as by a failing disk or a bad copy"

/* Under a lock, or it might see a commit half made. */
bool require_full_length(const Store *store, Error *error);
bool store_not_a_campaign(const Store *store, Error *error);
bool store_read_only(const Store *store, Error *error);
bool store_replaced(const Store *store, Error *error);
/* Says why SQLite's last call failed, in the user's terms. */
bool store_failed(const Store *store, Error *error);
bool store_damaged(const Store *store, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);

/* A field as the file holds it. A blank one is NULL, unless `keep_blank`. */
Value field_encode(Arena *arena, const Field *field, const void *record, bool keep_blank);
/* False if the value is of the wrong type. */
bool field_decode(Arena *arena, const Field *field, void *record, Value value);
Value rolls_encode(Arena *arena, Rolls rolls);
bool rolls_decode(Arena *arena, Value value, Rolls *rolls);

/* Keeps the table `state` up with a change. */
bool store_set_state(Store *store, Value entity, Value field, Value after, Error *error);

/* Writes a field of the tables as a change from whatever the file holds for it. */
void write_setting(Store *store, Arena *arena, EntryId entry, const Field *field,
                   const Tables *tables, Error *error);

/* Sets one field of a loaded entity from what the file holds, and gives that field; else NULL. */
const Field *entity_take_value(Store *store, State *state, const Entity *entity, const char *name,
                               Value value, Error *error);
bool entity_check(Store *store, const Entity *entity, Error *error);

/* The SQL function `holds(FOLDED, TEXT...)`: whether any of the texts does, once it is folded. */
void sql_holds(sqlite3_context *context, int count, sqlite3_value **values);

/* True of the command `c` while it is undone. */
#define IS_UNDONE                                                                                \
    "((SELECT role FROM command WHERE target = c.id AND role <> 'do' ORDER BY id DESC LIMIT 1) " \
    "IS 'undo')"
#define COMMAND_COLUMNS                                                                        \
    "c.id, c.at, c.seat, c.words, c.note, c.done_by, c.secret, c.rolls, c.dice_used, c.role, " \
    "c.target, c.part_of, c.undo_next, c.redo_next, " IS_UNDONE
enum { COMMAND_COLUMN_COUNT = 15 };

/* From a row that starts with COMMAND_COLUMNS. */
CommandRow read_command(Query query, Arena *arena);

extern const char *const ROLE_WORDS[];

#endif
