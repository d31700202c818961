#include "luckbook/io/unfinished.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/base/arena.h"
#include "luckbook/io/system.h"

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* Static, since a signal handler has to find it. */
static struct {
    char path[PATH_MAX];
    int folder; /* locked meanwhile; or -1 */
    struct sigaction before[COUNT_OF(ENDING_SIGNALS)];
} unfinished;

static void remove_and_die(int number)
{
    unlink(unfinished.path);
    (void)raise(number);
}

static int open_folder_of(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* Each writer shares a lock on the folder, which ends with its process. One on the file itself
 * would clash with SQLite's on BSD. The wait is for another's clearing; any longer, and it is a
 * stranger's lock, which keeps others from clearing just as well. */
static int hold_folder_of(const char *path)
{
    enum { PATIENCE_MS = 500 };
    int folder = open_folder_of(path);
    for (int waited = 0;
         waited < PATIENCE_MS && flock(folder, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         waited++)
        poll(NULL, 0, 1);
    return folder;
}

void unfinished_clear(const char *target, AbandonedTest is_ours, const void *context)
{
    int folder = open_folder_of(target);
    DIR *listing = flock(folder, LOCK_EX | LOCK_NB) == 0 ? fdopendir(folder) : NULL;
    if (!listing) {
        close(folder);
        return;
    }
    for (const struct dirent *file; (file = readdir(listing));)
        if (fnmatch("?*" UNFINISHED_SUFFIX "??????", file->d_name, 0) == 0 &&
            is_ours(folder, file->d_name, context))
            unlinkat(folder, file->d_name, 0);
    closedir(listing);
}

int unfinished_start(const char *target, mode_t mode)
{
    /* With "./", because SQLite gives names such as "file:…" a meaning of its own. */
    if (snprintf(unfinished.path, sizeof unfinished.path, "%s%s" UNFINISHED_SUFFIX "XXXXXX",
                 target[0] == '/' ? "" : "./", target) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return -1;
    }
    unfinished.folder = hold_folder_of(target);
    int descriptor = mkostemp(unfinished.path, O_CLOEXEC);
    if (descriptor < 0) {
        int cause = errno;
        close(unfinished.folder);
        errno = cause;
        return -1;
    }
    const struct sigaction ending = {.sa_handler = remove_and_die, .sa_flags = (int)SA_RESETHAND};
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], NULL, &unfinished.before[i]);
        if (unfinished.before[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(ENDING_SIGNALS[i], &ending, NULL);
    }
    (void)fchmod(descriptor, mode); /* a memory stick may have no modes */
    return descriptor;
}

const char *unfinished_path(void)
{
    return unfinished.path;
}

/* Renaming can't refuse a name that is taken, and linking can. A memory stick has no links, so
 * there an empty file claims the name first, and a power cut just then may leave it. */
static bool rename_unless_taken(const char *target)
{
    if (link(unfinished.path, target) == 0) {
        unlink(unfinished.path);
        return true;
    }
    int claim = open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (claim < 0)
        return false;
    close(claim);
    if (rename(unfinished.path, target) == 0)
        return true;
    int cause = errno;
    unlink(target);
    errno = cause;
    return false;
}

/* A folder that can't be opened or synced at all is no failure, as it is none to SQLite. */
bool sync_folder_of(const char *path)
{
    int folder = open_folder_of(path);
    if (folder < 0)
        return true;
    bool synced = system_sync(folder) || errno == EINVAL;
    close(folder);
    return synced;
}

bool unfinished_publish(const char *target, NameClaim claim)
{
    bool named = claim == CLAIM_REPLACING ? rename(unfinished.path, target) == 0
                                          : rename_unless_taken(target);
    return named && sync_folder_of(target);
}

void unfinished_end(void)
{
    unlink(unfinished.path);
    close(unfinished.folder);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &unfinished.before[i], NULL);
}
