#include "authorized_keys.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/io/system.h"

enum { LARGEST_FILE = 16 << 20 };

static bool cannot_write(const char *path, Error *error)
{
    return bad_file(error, "Can't add to %s: %s. Check the path and the disk.", path,
                    strerror(errno));
}

/* NULL on failure. */
static const char *read_keys(Arena *arena, int file, const char *path, Error *error)
{
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= LARGEST_FILE) {
        size_t size = (size_t)status.st_size;
        char *text = arena_alloc(arena, size + 1);
        if (pread(file, text, size, 0) == status.st_size && strlen(text) == size &&
            !strstr(text, "PRIVATE KEY-----"))
            return text;
    }
    error_set(error, ERROR_INPUT, NULL,
              "%s is not a list of public keys. Name one such as ~/.ssh/authorized_keys.", path);
    return NULL;
}

/* The first that holds the key, whatever its comment, or NULL. */
static const char *line_with(Arena *arena, const char *text, const char *key)
{
    const char *data = words_cut(arena, key, ' ').items[1];
    Words lines = words_cut(arena, text, '\n');
    for (int i = 0; i < lines.count; i++)
        if (*lines.items[i] != '#' && strstr(lines.items[i], data))
            return lines.items[i];
    return NULL;
}

static bool append(int file, const char *path, const char *text, const char *line, Error *error)
{
    size_t size = strlen(text);
    const char *gap = size > 0 && text[size - 1] != '\n' ? "\n" : "";
    if (dprintf(file, "%s%s\n", gap, line) >= 0 && system_sync(file))
        return true;
    cannot_write(path, error);
    if (ftruncate(file, (off_t)size) != 0)
        error_append(error, "Its last line may be cut short.");
    return false;
}

bool authorized_keys_add(Arena *arena, const char *path, const char *key, const char *line,
                         Error *error)
{
    int file = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return cannot_write(path, error);
    const char *text = read_keys(arena, file, path, error);
    const char *earlier = text ? line_with(arena, text, key) : NULL;
    if (text && !earlier)
        append(file, path, text, line, error);
    else if (earlier && !text_equal(earlier, line))
        error_set(error, ERROR_REFUSED, NULL,
                  "%s has that key already, and sshd heeds only a key's first line. Take that "
                  "line out, or ask the player for another key.",
                  path);
    close(file);
    return !failed(error);
}
