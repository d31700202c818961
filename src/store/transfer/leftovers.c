/* The unfinished copies that a kill or a power cut left where a backup is about to be made. */
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/io/unfinished.h"
#include "store/database.h"

static const char SQLITE_MAGIC[] = "SQLite format 3";

/* A copy's header is written last, so until then it is blank. Anything else is the user's. */
static bool begins_as_a_copy(int folder, const char *name)
{
    static const char blank[sizeof SQLITE_MAGIC];
    char start[sizeof SQLITE_MAGIC] = {0};
    int file = openat(folder, name, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool was_read = read(file, start, sizeof start) >= 0;
    close(file);
    return was_read && (memcmp(start, blank, sizeof start) == 0 ||
                        memcmp(start, SQLITE_MAGIC, sizeof start) == 0);
}

/* The campaign itself may be such a file, if it is all that the DM could rescue. */
static bool is_leftover(int folder, const char *name, const void *campaign_status)
{
    const struct stat *campaign = campaign_status;
    struct stat found;
    return fstatat(folder, name, &found, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(found.st_mode) &&
           (found.st_dev != campaign->st_dev || found.st_ino != campaign->st_ino) &&
           begins_as_a_copy(folder, name);
}

void clear_leftovers(const Store *store, const char *backup)
{
    struct stat campaign;
    if (stat(store->path, &campaign) == 0)
        unfinished_clear(backup, is_leftover, &campaign);
}
