/* A campaign's private folder, and the note in it that says where the campaign is served. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/command/links.h"

enum { LONGEST_BASE = 2048 };

/* FNV-1a, only to turn a path into a short name. */
static uint64_t hash_of(const char *text)
{
    uint64_t hash = UINT64_C(14695981039346656037);
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(1099511628211);
    return hash;
}

static const char *state_home(Arena *arena)
{
    const char *state = getenv("XDG_STATE_HOME");
    if (state && *state == '/')
        return state;
    const char *home = getenv("HOME");
    return home && *home ? arena_printf(arena, "%s/.local/state", home) : NULL;
}

static bool make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, S_IRWXU); /* the last one says what is wrong */
        *slash = '/';
    }
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
}

const char *links_folder(Arena *arena, const Book *book, Error *error)
{
    const char *home = state_home(arena);
    char campaign[PATH_MAX];
    if (!home) {
        error_set(error, ERROR_FILE, NULL, "Links have nowhere to be kept. Set XDG_STATE_HOME.");
        return NULL;
    }
    if (!realpath(book_path(book), campaign)) {
        error_set(error, ERROR_FILE, NULL, "The campaign's path can't be found: %s.",
                  strerror(errno));
        return NULL;
    }
    char *folder = arena_printf(arena, "%s/luckbook/links/%016" PRIx64, home, hash_of(campaign));
    if (make_folders(folder))
        return folder;
    error_set(error, ERROR_FILE, NULL,
              "Links can't be kept in %s: %s. Set XDG_STATE_HOME to a folder of your own.", folder,
              strerror(errno));
    return NULL;
}

static int open_note(Arena *arena, const Book *book, int flags, Error *error)
{
    const char *folder = links_folder(arena, book, error);
    if (!folder)
        return -1;
    int note = open(arena_printf(arena, "%s/server", folder), flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (note < 0)
        error_set(error, ERROR_FILE, NULL, "The server's address can't be kept in %s: %s.", folder,
                  strerror(errno));
    return note;
}

/* The note counts only while it is locked, and the lock goes with its process however that ends. */
bool links_announce_server(Arena *arena, const Book *book, const char *base, Error *error)
{
    int note = open_note(arena, book, O_WRONLY | O_CREAT, error);
    if (note < 0)
        return false;
    if (fcntl(note, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) != 0) {
        close(note);
        return true;
    }
    if (ftruncate(note, 0) == 0 && write(note, base, strlen(base)) == (ssize_t)strlen(base))
        return true;
    error_set(error, ERROR_FILE, NULL, "The server's address can't be kept: %s.", strerror(errno));
    close(note);
    return false;
}

const char *links_server(Arena *arena, const Book *book)
{
    int note = open_note(arena, book, O_RDONLY, &(Error){0});
    if (note < 0)
        return NULL;
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    char base[LONGEST_BASE];
    bool running = fcntl(note, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    ssize_t length = running ? read(note, base, sizeof base) : 0;
    close(note);
    while (length > 0 && base[length - 1] == '/')
        length--;
    return length > 0 ? arena_slice(arena, base, (size_t)length) : NULL;
}
