#include "luckbook/io/watch.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/io/system.h"

/* Where the system tells of no changes, or editors have used up the user's watches, the file is
 * asked instead. */
enum { ASKING_MILLISECONDS = 200 };

void watch_end(Watch *watch)
{
    if (watch->events >= 0)
        close(watch->events);
    arena_free(&watch->arena);
    *watch = WATCH_NOTHING;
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
    watch->events = system_watch_folder(dirname(real), true);
}

void watch_follow_folder(Watch *watch, const char *folder)
{
    watch_end(watch);
    watch->path = arena_text(&watch->arena, folder);
    watch->name = "";
    watch->events = system_watch_folder(folder, false);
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
    watch->changed = system_changed_at(&status);
    return before.tv_sec != watch->changed.tv_sec || before.tv_nsec != watch->changed.tv_nsec;
}

static bool stirs(FolderChange change, void *context)
{
    Watch *watch = context;
    return !change.name || (text_starts_with(change.name, watch->name) &&
                            (!change.only_closed || was_written(watch)));
}

bool watch_stirred(Watch *watch)
{
    if (watch->events < 0)
        return watch->path != NULL;
    return system_take_changes(watch->events, stirs, watch);
}
