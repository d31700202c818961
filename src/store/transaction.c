/* Transactions, on a file that other programs may replace, overwrite or delete at any time. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "database.h"

bool has_moved(Store *store)
{
    int moved = 0;
    return !store->db ||
           (sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK &&
            moved);
}

/* A deleted file stays open, since that may be the last way to its entries. */
static bool follow_path(Store *store, Access access, Error *error)
{
    /* A file that couldn't be written when it was opened may have been put right since. */
    if (!has_moved(store))
        return access != TO_WRITE ||
               (!sqlite3_db_readonly(store->db, "main") && !failed(&store->not_upgraded)) ||
               store_reconnect(store, error);
    if (!store->db || faccessat(AT_FDCWD, store->path, F_OK, 0) == 0 || errno != ENOENT)
        return store_reconnect(store, error);
    return access == TO_COPY ||
           bad_file(error,
                    "%s has been deleted or moved. Put it back, or give `backup FILE` here to save "
                    "what it held.",
                    store->path);
}

static bool writes(Access access)
{
    return access == TO_WRITE || access == TO_MIGRATE;
}

static bool begin(Store *store, Access access, Error *error)
{
    if (!follow_path(store, access, error) || !require_harmless_neighbours(store, error))
        return false;
    if (access == TO_WRITE && failed(&store->not_upgraded)) {
        *error = store->not_upgraded;
        return false;
    }
    /* SQLite trusts its cache while the file's count of commits is the same, as it may be after
     * another copy of the campaign was written over this one. */
    if (access == TO_WRITE)
        sqlite3_db_release_memory(store->db);

    /* A process that Ctrl-Z stopped inside a transaction would keep everyone else out. */
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    sigprocmask(SIG_BLOCK, &stop, &store->signals_before);
    store->access = access;
    store->rows_before = sqlite3_total_changes(store->db);
    /* Taken later, a contended write lock would fail at once instead of waiting. */
    if (query_run(PLAIN_QUERY(store, error, writes(access) ? "BEGIN IMMEDIATE" : "BEGIN")))
        return true;
    sigprocmask(SIG_SETMASK, &store->signals_before, NULL);
    return false;
}

/* Another release may have migrated it, or an old backup been copied over it, meanwhile. */
static bool require_newest_format(Store *store, Error *error)
{
    return read_format(store, error) == store->formats.count ||
           bad_file(error, "%s now has an older format. Open it again to migrate it.", store->path);
}

bool store_begin(Store *store, Access access, Error *error)
{
    if (store->depth == 0 && !begin(store, access, error))
        return false;
    if (store->depth++ > 0 || access != TO_WRITE ||
        (require_newest_format(store, error) && require_untorn(store, error)))
        return true;
    return store_end(store, error);
}

bool store_end(Store *store, Error *error)
{
    if (--store->depth > 0)
        return !failed(error);
    bool wrote = sqlite3_total_changes(store->db) != store->rows_before;
    if (wrote)
        seal_ledger(store, error);
    if (writes(store->access) && has_moved(store))
        store_replaced(store, error);
    store->committing = true;
    if (query_run(PLAIN_QUERY(store, error, "COMMIT")))
        store->unborn = false;
    else
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    store->committing = false;
    store->recorded |= wrote && !failed(error);
    sigprocmask(SIG_SETMASK, &store->signals_before, NULL);
    return !failed(error);
}

bool store_has_recorded(const Store *store)
{
    return store->recorded;
}
