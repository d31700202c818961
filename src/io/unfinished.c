#include "luckbook/io/unfinished.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/base/arena.h"

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* Static, since a signal handler has to find it. */
static struct {
    char path[PATH_MAX];
    struct sigaction before[COUNT_OF(ENDING_SIGNALS)];
} unfinished;

static void remove_and_die(int number)
{
    unlink(unfinished.path);
    (void)raise(number);
}

int unfinished_start(const char *target, mode_t mode)
{
    /* With "./", because SQLite gives names such as "file:…" a meaning of its own. */
    if (snprintf(unfinished.path, sizeof unfinished.path, "%s%s" UNFINISHED_SUFFIX "XXXXXX",
                 target[0] == '/' ? "" : "./", target) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return -1;
    }
    int descriptor = mkostemp(unfinished.path, O_CLOEXEC);
    if (descriptor < 0)
        return -1;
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

/* An empty file claims the name first, which works alike on NFS, where renaming can't refuse, and
 * on a memory stick, which has no links. */
static bool rename_unless_taken(const char *target)
{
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
static bool sync_folder(void)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", unfinished.path);
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return true;
    bool synced = fsync(folder) == 0 || errno == EINVAL;
    close(folder);
    return synced;
}

bool unfinished_publish(const char *target, NameClaim claim)
{
    bool named = claim == CLAIM_REPLACING ? rename(unfinished.path, target) == 0
                                          : rename_unless_taken(target);
    return named && sync_folder();
}

void unfinished_end(void)
{
    unlink(unfinished.path);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &unfinished.before[i], NULL);
}
