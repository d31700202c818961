/* The backups that luckbook makes by itself, in a folder beside the campaign. They are numbered as
 * they are made, since dates don't survive copying, and a session may end twice. */
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/base/limits.h"
#include "luckbook/io/unfinished.h"
#include "store/database.h"

enum { SESSIONS_KEPT = 10, MOST_SPARE = 4, QUICKLY_VERIFIED_BYTES = 16 << 20 };

/* Whether it is a number, and then what the pattern says. */
static bool matches(const char *name, const char *pattern)
{
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && fnmatch(pattern, name + digits, 0) == 0;
}

static bool is_unfinished(const char *name)
{
    return matches(name, "-*.luckbook" UNFINISHED_SUFFIX "??????");
}

static bool is_of_session(const char *name)
{
    return matches(name, "-session-*") &&
           matches(strchr(name, '-') + strlen("-session-"), ".luckbook");
}

/* Unfinished copies count, so that two backups that are made at once get different numbers. So
 * do SQLite's leftovers, which would spoil a new backup of the same name. */
static int is_backup(const struct dirent *file)
{
    return matches(file->d_name, "-*.luckbook") || matches(file->d_name, "-*.luckbook-journal") ||
           matches(file->d_name, "-*.luckbook-wal") || matches(file->d_name, "-*.luckbook-shm") ||
           is_unfinished(file->d_name);
}

static long number_of(const char *name)
{
    long number = strtol(name, NULL, 10);
    return number <= LIMIT_TOTAL ? number : 0;
}

static int newest_first(const struct dirent **one, const struct dirent **other)
{
    return (int)(number_of((*other)->d_name) - number_of((*one)->d_name));
}

static Words backups_in(Arena *arena, const char *folder)
{
    Words names = {0};
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_backup, newest_first);
    for (int i = 0; i < count; i++) {
        VEC_PUSH(arena, &names, arena_text(arena, files[i]->d_name));
        free(files[i]);
    }
    free((void *)files);
    return names;
}

/* Only those of sessions, and none that the DM has renamed. With them goes any unfinished copy that
 * a kill left: one that has been followed by two others is no longer being written. */
static void drop_oldest(Arena *arena, const char *folder)
{
    Words names = backups_in(arena, folder);
    for (int i = 0, sessions = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (is_unfinished(name) ? i >= 2 : is_of_session(name) && ++sessions > SESSIONS_KEPT)
            unlink(arena_printf(arena, "%s/%s", folder, name));
    }
}

const char *backups_folder(Arena *arena, const Store *store)
{
    return arena_printf(arena, "%s.backups", store->path);
}

const char *last_backup(Arena *arena, const Store *store)
{
    const char *folder = backups_folder(arena, store);
    Words names = backups_in(arena, folder);
    for (int i = 0; i < names.count; i++)
        if (matches(names.items[i], "-*.luckbook") &&
            !matches(names.items[i], "-before-repair.luckbook"))
            return arena_printf(arena, "%s/%s", folder, names.items[i]);
    return NULL;
}

static const char *keep(Store *store, const char *occasion, CopyCheck check, Error *error)
{
    Arena *arena = &store->arena;
    const char *folder = backups_folder(&store->arena, store);
    if ((mkdir(folder, 0777) != 0 && errno != EEXIST) || !sync_folder_of(folder)) {
        error_set(error, ERROR_FILE, NULL,
                  "%s can't be made for backups: %s. Check its folder and the disk.", folder,
                  strerror(errno));
        return NULL;
    }
    Words names = backups_in(arena, folder);
    const char *path = arena_printf(arena, "%s/%04ld-%s.luckbook", folder,
                                    names.count > 0 ? number_of(names.items[0]) + 1 : 1, occasion);
    return write_copy(store, path, check, error) ? path : NULL;
}

const char *store_keep_backup(Store *store, const char *occasion, Error *error)
{
    return keep(store, occasion, COPY_AS_IT_IS, error);
}

/* Verifying a huge campaign is slow, so a few spare backups may pile up first. */
static bool can_put_off_verifying(Store *store)
{
    Words names = backups_in(&store->arena, backups_folder(&store->arena, store));
    int sessions = 0;
    for (int i = 0; i < names.count; i++)
        sessions += is_of_session(names.items[i]);
    struct stat status;
    return sessions < SESSIONS_KEPT + MOST_SPARE && stat(store->path, &status) == 0 &&
           status.st_size > QUICKLY_VERIFIED_BYTES;
}

/* Only a copy that is known to be sound makes older ones go. */
bool store_back_up_session(Store *store, int number, Error *error)
{
    CopyCheck check = can_put_off_verifying(store) ? COPY_AS_IT_IS : COPY_IF_SOUND;
    if (!keep(store, arena_printf(&store->arena, "session-%d", number), check, error))
        return false;
    if (check == COPY_IF_SOUND)
        drop_oldest(&store->arena, backups_folder(&store->arena, store));
    return true;
}
