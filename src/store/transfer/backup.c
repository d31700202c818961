/* A copy of the campaign file. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/io/system.h"
#include "luckbook/io/unfinished.h"
#include "snapshot.h"

static bool unwritable(const char *path, const char *cause, Error *error)
{
    return bad_file(error, "%s can't be written: %s. Check its folder and the disk.", path, cause);
}

static bool copy_database(Store *store, const char *unfinished, const char *path, Error *error)
{
    int result = take_snapshot(store, unfinished, error);
    return result == SQLITE_OK ? !failed(error) : unwritable(path, sqlite3_errstr(result), error);
}

bool write_copy(Store *store, const char *path, CopyCheck check, Error *error)
{
    struct stat original;
    mode_t mode = stat(store->path, &original) == 0 ? original.st_mode & 0666 : S_IRUSR;
    clear_leftovers(store, path);
    int file = unfinished_start(path, mode | S_IWUSR);
    if (file < 0)
        return unwritable(path, strerror(errno), error);
    if (copy_database(store, unfinished_path(), path, error) &&
        (check == COPY_AS_IT_IS ||
         verify_snapshot(store, unfinished_path(), &(LedgerCounts){0}, error)) &&
        (!system_sync(file) || !unfinished_publish(path, CLAIM_IF_FREE)))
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
