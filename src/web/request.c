#include "request.h"

#include <string.h>

#include "bounds.h"
#include "luckbook/command/invocation.h"

Route request_route(const char *path)
{
    static const char START[] = "/s/";
    Route route = {.kind = ROUTE_NONE};
    if (!text_starts_with(path, START))
        return route;
    const char *token = path + strlen(START);
    const char *slash = strchr(token, '/');
    if (!slash || slash - token != LINK_TOKEN_LENGTH)
        return route;
    memcpy(route.token, token, LINK_TOKEN_LENGTH);
    route.file = page_file(slash + 1);
    if (route.file)
        route.kind = ROUTE_FILE;
    else if (text_equal(slash, "/command"))
        route.kind = ROUTE_COMMAND;
    else if (text_equal(slash, "/events"))
        route.kind = ROUTE_EVENTS;
    return route;
}

bool request_check_key(const char *key, Error *error)
{
    return !key || (*key && strlen(key) <= MOST_KEY_LENGTH && text_is_utf8(key)) ||
           bad_input(error, "An Idempotency-Key is text of 1 to %d bytes.", MOST_KEY_LENGTH);
}

/* None, unless the body is as it should be. */
static Words listed_words(Arena *arena, const char *body, size_t size)
{
    json_t *value = json_loadb(body, size, JSON_REJECT_DUPLICATES, NULL);
    const json_t *list = json_object_get(value, "words");
    Words words = {0};
    bool all_text = true;
    for (size_t i = 0; all_text && i < json_array_size(list); i++) {
        const char *word = json_string_value(json_array_get(list, i));
        all_text = word != NULL;
        if (word)
            VEC_PUSH(arena, &words, arena_text(arena, word));
    }
    json_decref(value);
    return all_text ? words : (Words){0};
}

bool request_words(Arena *arena, const char *body, size_t size, Words *words, Error *error)
{
    Words listed = listed_words(arena, body, size);
    if (listed.count > MOST_WORDS)
        return bad_input(error, "A command has at most %d words. Send a long text as one word.",
                         MOST_WORDS);
    Invocation asked = invocation_read(arena, listed, NULL, &(Error){0});
    if (asked.path || asked.seat != SEAT_DM || asked.remote)
        return refuse(error, NULL,
                      "Your link fixes the campaign and the seat. Leave out -f, --file, --seat, "
                      "--spectator and --remote.");
    *words = asked.words;
    return (words->count > 0 && !asked.version) ||
           bad_input(error, "The body must be JSON that lists a command's words as text, such as "
                            "{\"words\": [\"show\"]}.");
}
