/* A copy of the campaign file. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/io/progress.h"
#include "luckbook/io/unfinished.h"
#include "store/database.h"

enum { PAGES_A_STEP = 1024 };

static bool unwritable(const char *path, const char *cause, Error *error)
{
    return bad_file(error, "%s can't be written: %s. Check its folder and the disk.", path, cause);
}

static int copy_pages(sqlite3 *from, sqlite3 *to)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    if (!backup)
        return sqlite3_errcode(to);
    int result = SQLITE_OK;
    while ((result = sqlite3_backup_step(backup, PAGES_A_STEP)) == SQLITE_OK) {
        int pages = sqlite3_backup_pagecount(backup);
        progress_report("Copying", pages - sqlite3_backup_remaining(backup), pages);
    }
    sqlite3_backup_finish(backup);
    return result == SQLITE_DONE ? SQLITE_OK : result;
}

/* Under one read lock, since a copy starts afresh whenever somebody writes. Writers wait for the
 * copying alone: the slow wait for the disk comes afterwards. */
static bool copy_database(Store *store, const char *unfinished, const char *path, Error *error)
{
    if (!store_begin(store, TO_COPY, error))
        return false;
    store_seed(store, error); /* the first read takes the lock */
    sqlite3 *copy = NULL;
    int result = sqlite3_open_v2(unfinished, &copy, SQLITE_OPEN_READWRITE, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_exec(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", NULL,
                              NULL, NULL);
    if (result == SQLITE_OK && !failed(error))
        result = copy_pages(store->db, copy);
    if (result != SQLITE_OK)
        unwritable(path, sqlite3_errstr(result), error);
    sqlite3_close(copy);
    return store_end(store, error);
}

/* The copy is what has to be sound, and reading it keeps no writer waiting. */
static bool verify_copy(const Store *store, const char *unfinished, Error *error)
{
    Store *copy = store_open_copy(store, unfinished, error);
    if (copy && store_begin(copy, TO_READ, error)) {
        copy->path = store->path; /* the file that the DM has to mend */
        store_verify(copy, &(LedgerCounts){0}, error);
        store_end(copy, error);
    }
    store_close(copy);
    return !failed(error);
}

bool write_copy(Store *store, const char *path, CopyCheck check, Error *error)
{
    struct stat original;
    mode_t mode = stat(store->path, &original) == 0 ? original.st_mode & DEFFILEMODE : S_IRUSR;
    clear_leftovers(store, path);
    int file = unfinished_start(path, mode | S_IWUSR);
    if (file < 0)
        return unwritable(path, strerror(errno), error);
    if (copy_database(store, unfinished_path(), path, error) &&
        (check == COPY_AS_IT_IS || verify_copy(store, unfinished_path(), error)) &&
        (fsync(file) != 0 || !unfinished_publish(path, CLAIM_IF_FREE)))
        unwritable(path, strerror(errno), error);
    close(file);
    unfinished_end();
    return !failed(error);
}

bool store_backup(Store *store, const char *path, Error *error)
{
    struct stat status;
    if (lstat(path, &status) == 0)
        return refuse(error, NULL, "%s exists, and a backup never replaces a file. Name another.",
                      path);
    return store_require_safe_name(path, error) &&
           require_no_neighbours(&store->arena, path, error) &&
           write_copy(store, path, COPY_IF_SOUND, error);
}
