#include "luckbook/io/watch.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

/* A user may have only so many watches, and editors use them up. Then the file is asked instead. */
enum { ASKING_MILLISECONDS = 200 };

void watch_end(Watch *watch)
{
    if (watch->events >= 0)
        close(watch->events);
    arena_free(&watch->arena);
    *watch = WATCH_NOTHING;
}

static void subscribe(Watch *watch, const char *folder, uint32_t changes)
{
    watch->events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watch->events >= 0 && inotify_add_watch(watch->events, folder, changes) < 0) {
        close(watch->events);
        watch->events = -1;
    }
}

/* It is the folder that is watched: a commit ends by deleting its journal there, and a sync tool
 * moves a new file over the old. */
void watch_follow(Watch *watch, const char *path)
{
    watch_end(watch);
    watch->path = arena_text(&watch->arena, path);
    char real[PATH_MAX];
    if (!realpath(path, real))
        return;
    watch->name = arena_text(&watch->arena, strrchr(real, '/') + 1);
    subscribe(watch, dirname(real), IN_DELETE | IN_MOVE | IN_CLOSE_WRITE);
}

void watch_follow_folder(Watch *watch, const char *folder)
{
    watch_end(watch);
    watch->path = arena_text(&watch->arena, folder);
    watch->name = "";
    subscribe(watch, folder, IN_DELETE | IN_MOVE);
}

int watch_patience(const Watch *watch)
{
    return watch->path && watch->events < 0 ? ASKING_MILLISECONDS : -1;
}

/* Whoever opens the campaign could write to it, so its closing alone says nothing: a screen that
 * kept trying a file that it can't read would wake itself for ever. */
static bool was_written(Watch *watch)
{
    struct stat status;
    if (stat(watch->path, &status) != 0)
        return true;
    struct timespec before = watch->changed;
    watch->changed = status.st_ctim;
    return before.tv_sec != status.st_ctim.tv_sec || before.tv_nsec != status.st_ctim.tv_nsec;
}

bool watch_stirred(Watch *watch)
{
    if (watch->events < 0)
        return watch->path != NULL;
    bool stirred = false;
    char bytes[4096];
    ssize_t length = 0;
    while ((length = read(watch->events, bytes, sizeof bytes)) > 0) {
        struct inotify_event event;
        for (size_t at = 0; at < (size_t)length; at += sizeof event + event.len) {
            memcpy(&event, bytes + at, sizeof event);
            /* One without a name says that others were lost. */
            if (event.len == 0 || text_starts_with(bytes + at + sizeof event, watch->name))
                stirred |= event.mask != IN_CLOSE_WRITE || was_written(watch);
        }
    }
    return stirred;
}
