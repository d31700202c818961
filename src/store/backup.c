/* A copy of the campaign file. It is made under another name, and takes its own once it is whole.
 */
#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/progress.h"

enum { PAGES_A_STEP = 1024 };

static bool unwritable(const char *path, const char *cause, Error *error)
{
    return bad_file(error, "%s can't be written: %s. Check its folder and the disk.", path, cause);
}

static bool taken(const char *path, Error *error)
{
    return refuse(error, NULL, "%s exists, and a backup never replaces a file. Name another.",
                  path);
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
static bool copy_database(Store *store, const char *draft, const char *path, Error *error)
{
    if (!store_begin(store, TO_COPY, error))
        return false;
    store_seed(store, error); /* the first read takes the lock */
    sqlite3 *copy = NULL;
    int result = sqlite3_open_v2(draft, &copy, SQLITE_OPEN_READWRITE, NULL);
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

/* The name is claimed first, because rename alone would replace a file that appeared meanwhile. */
static bool publish(Arena *arena, const char *draft, const char *path, Error *error)
{
    int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (claim < 0)
        return errno == EEXIST ? taken(path, error) : unwritable(path, strerror(errno), error);
    close(claim);
    int folder = open(dirname(arena_text(arena, path)), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0 || rename(draft, path) != 0 || fsync(folder) != 0) {
        unwritable(path, strerror(errno), error);
        unlink(path);
    }
    if (folder >= 0)
        close(folder);
    return !failed(error);
}

static void write_copy(Store *store, Arena *arena, const char *path, Error *error)
{
    /* SQLite gives names such as "file:…" a meaning of its own. */
    char *draft = arena_printf(arena, "%s%s.XXXXXX", path[0] == '/' ? "" : "./", path);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0) {
        unwritable(path, strerror(errno), error);
        return;
    }
    struct stat original;
    if (stat(store->path, &original) == 0)
        fchmod(file, (original.st_mode & 0666) | S_IWUSR);
    if (copy_database(store, draft, path, error) && fsync(file) != 0)
        unwritable(path, strerror(errno), error);
    close(file);
    if (failed(error) || !publish(arena, draft, path, error))
        unlink(draft);
}

bool store_backup(Store *store, const char *path, Error *error)
{
    struct stat status;
    const char *ending = strrchr(path, '-');
    if (lstat(path, &status) == 0)
        return taken(path, error);
    if (text_equal(ending, "-journal") || text_equal(ending, "-wal"))
        return bad_input(error, "SQLite may delete a file whose name ends in %s. Name another.",
                         ending);
    Arena arena = {0};
    write_copy(store, &arena, path, error);
    arena_free(&arena);
    return !failed(error);
}
