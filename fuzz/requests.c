/* A phone's request: its path on the first line, its Idempotency-Key on the second, and its body.
 * What the words then do is for the target `commands`. */
#include "fuzz.h"

#include <string.h>

#include "web/bounds.h"
#include "web/request.h"

static const char *take_line(Arena *arena, const char **rest)
{
    size_t length = strcspn(*rest, "\n");
    const char *line = arena_slice(arena, *rest, length);
    *rest += length + ((*rest)[length] == '\n');
    return line;
}

static void check_path(Arena *arena, const char *path)
{
    Route route = request_route(path);
    if (route.kind == ROUTE_NONE)
        return;
    const char *start = arena_printf(arena, "/s/%s/", route.token);
    promise(strlen(route.token) == LINK_TOKEN_LENGTH && text_starts_with(path, start), path);
    promise(!strchr(path + strlen(start), '/'), path);
    promise((route.kind == ROUTE_FILE) == (route.file != NULL), path);
}

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    const char *rest = text;
    check_path(arena, take_line(arena, &rest));
    const char *key = take_line(arena, &rest);
    promise(!request_check_key(key, &(Error){0}) || text_is_utf8(key), key);

    Words words = {0};
    Error error = {0};
    bool sound = request_words(arena, rest, size - (size_t)(rest - text), &words, &error);
    promise(sound != failed(&error) && text_is_utf8(error.message), rest);
    if (!sound)
        return;
    promise(words.count > 0 && words.count <= MOST_WORDS, rest);
    promise(text_is_utf8(words_join(arena, words, " ")), rest);
    Invocation again = invocation_read(arena, words, NULL, &error);
    promise(!again.path && again.seat == SEAT_DM && again.words.count == words.count, rest);
}
