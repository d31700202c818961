/* Opening and creating a campaign file. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "database.h"
#include "luckbook/io/progress.h"

enum {
    PATIENCE_MS = 30000,
    RETRY_MS = 1,
    STEPS_A_TICK = 10000,
    OLDEST_SQLITE = 3037000, /* for STRICT tables */
};

bool store_execute(Store *store, const char *sql, Error *error)
{
    return !failed(error) && (sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK ||
                              store_failed(store, error));
}

bool read_file_start(const Store *store, void *bytes, int size)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    return file->pMethods->xRead(file, bytes, size, 0) == SQLITE_OK;
}

static bool require_plain_file(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? bad_file(error,
                                          "There is no campaign at %s. Start one with init, or "
                                          "name another with -f.",
                                          path)
                               : bad_file(error, "%s can't be opened: %s. Check the path.", path,
                                          strerror(errno));
    return S_ISREG(status.st_mode) ||
           bad_file(error, "%s is not a file, so it is no campaign. Name one with -f.", path);
}

/* SQLite's own handler waits longer after each try, so that whoever has waited longest is the least
 * likely to get a turn, and a screen falls behind. */
static int wait_for_turn(void *unused, int tries)
{
    (void)unused;
    progress_tick();
    sqlite3_sleep(RETRY_MS);
    return tries < PATIENCE_MS / RETRY_MS;
}

static int show_progress(void *unused)
{
    (void)unused;
    progress_tick();
    return 0;
}

static bool require_recent_sqlite(Error *error)
{
    int version = sqlite3_libversion_number();
    return version >= OLDEST_SQLITE ||
           bad_file(error,
                    "luckbook needs SQLite 3.37 or later, and this machine has %d.%d. Install a "
                    "newer one.",
                    version / 1000000, version / 1000 % 1000);
}

static bool open_database(Store *store, Error *error)
{
    if (!require_recent_sqlite(error) || !require_plain_file(store->path, error))
        return false;
    /* No threads share a connection, so these save locks. Only the first calls have any effect. */
    sqlite3_config(SQLITE_CONFIG_MULTITHREAD);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    /* SQLite gives names such as "file:…" and ":memory:" a meaning of its own. */
    const char *name =
        arena_printf(&store->arena, "%s%s", store->path[0] == '/' ? "" : "./", store->path);
    if (sqlite3_open_v2(name, &store->db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        return store_failed(store, error);
    if (!require_harmless_neighbours(store, error))
        return false;

    /* Files come from other people, so none of a file's own SQL is ever run. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    sqlite3_busy_handler(store->db, wait_for_turn, NULL);
    sqlite3_progress_handler(store->db, STEPS_A_TICK, show_progress, NULL);
    return sqlite3_create_function(store->db, "holds", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL,
                                   sql_holds, NULL, NULL) == SQLITE_OK ||
           store_failed(store, error);
}

/* A campaign is one file that people copy and mail, so it keeps no write-ahead log beside it. With
 * no spilling, a long script neither locks readers out nor leaves the file half written. */
static bool tune(Store *store, Error *error)
{
    return store_execute(store,
                         "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; "
                         "PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF",
                         error);
}

/* A command changes a few bytes on each of eight pages, and writes each page twice. */
static bool choose_page_size(Store *store, Error *error)
{
    return store_execute(store, "PRAGMA page_size = 2048", error);
}

static void disconnect(Store *store)
{
    for (int i = 0; i < store->statements.count; i++)
        sqlite3_finalize(store->statements.items[i]);
    store->statements.count = 0;
    sqlite3_close(store->db);
    store->db = NULL;
    store->data_version = -1; /* each connection counts for itself */
}

bool store_reconnect(Store *store, Error *error)
{
    disconnect(store);
    store->not_upgraded = (Error){0};
    int format = open_database(store, error) ? read_format(store, error) : 0;
    if (tune(store, error) &&
        (format == store->formats.count || store->keeps_format || migrate(store, format, error)))
        return true;
    disconnect(store);
    return false;
}

static Store *new_store(const char *path, Formats formats)
{
    Arena arena = {0};
    Store *store = arena_alloc(&arena, sizeof *store);
    store->path = arena_text(&arena, path);
    store->formats = formats;
    store->arena = arena;
    return store;
}

static Store *connected(Store *store, Error *error)
{
    if (!store_reconnect(store, error)) {
        store_close(store);
        return NULL;
    }
    store->recorded = false; /* a migration is no change of the user's */
    return store;
}

Store *store_open_with(const char *path, Formats formats, Error *error)
{
    return connected(new_store(path, formats), error);
}

Store *store_open_copy(const Store *original, const char *path, Error *error)
{
    Store *copy = new_store(path, original->formats);
    copy->keeps_format = true;
    return connected(copy, error);
}

Store *store_open(const char *path, Error *error)
{
    return store_open_with(path, FORMATS, error);
}

static bool claim_path(const char *path, Error *error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0)
        return close(file) == 0;
    if (errno == EEXIST)
        return refuse(error, NULL,
                      "%s exists, and a new campaign never replaces a file. Name another with -f.",
                      path);
    return bad_file(error, "%s can't be created: %s. Name another place with -f.", path,
                    strerror(errno));
}

Store *store_create(const char *path, uint64_t seed, Error *error)
{
    if (!store_require_safe_name(path, error) || !claim_path(path, error))
        return NULL;
    Store *store = new_store(path, FORMATS);
    store->unborn = true;
    if (open_database(store, error) && choose_page_size(store, error) && tune(store, error) &&
        store_begin(store, TO_MIGRATE, error)) {
        if (raise_format(store, 0, error) &&
            query_run(
                QUERY(store, error, "INSERT INTO dice VALUES (?)", number_value((int64_t)seed))))
            return store;
        store_end(store, error);
    }
    store_close(store);
    return NULL;
}

void store_close(Store *store)
{
    if (!store)
        return;
    disconnect(store);
    if (store->unborn)
        unlink(store->path);
    Arena arena = store->arena;
    arena_free(&arena);
}

const char *store_path(const Store *store)
{
    return store->path;
}

uint64_t store_seed(Store *store, Error *error)
{
    Query row = PLAIN_QUERY(store, error, "SELECT seed FROM dice");
    if (!query_next(row))
        return store_damaged(store, error, "the seed of its dice is missing");
    uint64_t seed = (uint64_t)column_number(row, 0);
    query_stop(row);
    return seed;
}
