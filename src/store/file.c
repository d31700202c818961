/* Opening and creating a campaign file, and its transactions. */
#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/progress.h"

enum {
    APPLICATION_ID = 0x4C75636B, /* "Luck" */
    FORMAT = 1,
    PATIENCE_MS = 30000,
    RETRY_MS = 1,
    STEPS_A_TICK = 10000,
};

static const unsigned char SCHEMA[] = {
#include "schema/1.sql.inc"
    0};

static bool execute(Store *store, const char *sql, Error *error)
{
    return !failed(error) && (sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK ||
                              store_failed(store, error));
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

static bool open_database(Store *store, Error *error)
{
    if (!require_plain_file(store->path, error))
        return false;
    /* SQLite gives names such as "file:…" and ":memory:" a meaning of its own. */
    const char *name =
        arena_printf(&store->arena, "%s%s", store->path[0] == '/' ? "" : "./", store->path);
    if (sqlite3_open_v2(name, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK)
        return store_failed(store, error);

    /* Files come from other people, so none of a file's own SQL is ever run. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    sqlite3_busy_handler(store->db, wait_for_turn, NULL);
    sqlite3_progress_handler(store->db, STEPS_A_TICK, show_progress, NULL);
    return true;
}

static bool check_format(Store *store, Error *error)
{
    int64_t application = query_number(PLAIN_QUERY(store, error, "PRAGMA application_id"));
    int64_t format = query_number(PLAIN_QUERY(store, error, "PRAGMA user_version"));
    if (application != APPLICATION_ID || format < 1)
        return bad_file(error, "%s is not a luckbook campaign. Name another file with -f.",
                        store->path);
    if (format > FORMAT)
        return bad_file(error,
                        "%s has format %lld, and this luckbook reads up to format %d. Install a "
                        "newer luckbook.",
                        store->path, (long long)format, FORMAT);
    return true;
}

/* A campaign is one file that people copy and mail, so it keeps no write-ahead log beside it. With
 * no spilling, a long script neither locks readers out nor leaves the file half written. */
static bool tune(Store *store, Error *error)
{
    return execute(
        store, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF",
        error);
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

static bool reconnect(Store *store, Error *error)
{
    disconnect(store);
    if (open_database(store, error) && check_format(store, error) && tune(store, error))
        return true;
    disconnect(store);
    return false;
}

static Store *new_store(const char *path)
{
    Arena arena = {0};
    Store *store = arena_alloc(&arena, sizeof *store);
    store->path = arena_text(&arena, path);
    store->arena = arena;
    return store;
}

Store *store_open(const char *path, Error *error)
{
    Store *store = new_store(path);
    if (reconnect(store, error))
        return store;
    store_close(store);
    return NULL;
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
    if (!claim_path(path, error))
        return NULL;
    Store *store = new_store(path);
    store->unborn = true;
    const char *stamp =
        arena_printf(&store->arena, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                     APPLICATION_ID, FORMAT);
    if (open_database(store, error) && tune(store, error) && store_begin(store, TO_WRITE, error)) {
        if (execute(store, stamp, error) && execute(store, (const char *)SCHEMA, error) &&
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

/* As when a sync tool replaces it. What was written to the old file would be lost. */
static bool has_moved(Store *store)
{
    int moved = 0;
    return !store->db ||
           (sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK &&
            moved);
}

bool store_changed_elsewhere(Store *store)
{
    if (has_moved(store))
        return true;
    Error error = {0};
    int64_t seen = store->data_version;
    store->data_version = query_number(PLAIN_QUERY(store, &error, "PRAGMA data_version"));
    return failed(&error) || store->data_version != seen;
}

bool store_begin(Store *store, Access access, Error *error)
{
    if (store->depth == 0) {
        if (has_moved(store) && !reconnect(store, error))
            return false;
        /* A process that Ctrl-Z stopped inside a transaction would keep everyone else out. */
        sigset_t stop;
        sigemptyset(&stop);
        sigaddset(&stop, SIGTSTP);
        sigprocmask(SIG_BLOCK, &stop, &store->signals_before);
        /* Taken later, a contended write lock would fail at once instead of waiting. */
        if (!query_run(
                PLAIN_QUERY(store, error, access == TO_WRITE ? "BEGIN IMMEDIATE" : "BEGIN"))) {
            sigprocmask(SIG_SETMASK, &store->signals_before, NULL);
            return false;
        }
    }
    store->depth++;
    return true;
}

bool store_end(Store *store, Error *error)
{
    if (--store->depth > 0)
        return !failed(error);
    if (query_run(PLAIN_QUERY(store, error, "COMMIT")))
        store->unborn = false;
    else
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    sigprocmask(SIG_SETMASK, &store->signals_before, NULL);
    return !failed(error);
}

uint64_t store_seed(Store *store, Error *error)
{
    return (uint64_t)query_number(PLAIN_QUERY(store, error, "SELECT seed FROM dice"));
}
