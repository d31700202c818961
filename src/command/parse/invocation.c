#include "luckbook/command/invocation.h"

#include <string.h>

static bool is_option(const char *word, const char *name)
{
    return text_starts_with(word, name) && (!word[strlen(name)] || word[strlen(name)] == '=');
}

/* What follows the option's "=", or else the next word, which it steps over. */
static const char *take_value(Words words, int *index, const char *what, Error *error)
{
    const char *option = words.items[*index];
    const char *equals = strchr(option, '=');
    const char *value = "";
    if (equals)
        value = equals + 1;
    else if (*index + 1 < words.count)
        value = words.items[++*index];
    if (!*value)
        error_set(error, ERROR_INPUT, NULL, "%s needs %s after it.", option, what);
    return value;
}

static void choose_seat(Invocation *invocation, SeatKind seat, Error *error)
{
    if (invocation->seat != SEAT_DM)
        error_set(error, ERROR_INPUT, NULL, "Give one --seat, or --spectator, but no more.");
    invocation->seat = seat;
}

/* These options may stand anywhere before a "--". The rest of the words are the command's, and only
 * its usage can tell its options from values such as -5, so getopt has no part here. */
static Invocation read_options(Arena *arena, Words words, Error *error)
{
    Invocation invocation = {0};
    bool options_over = false;
    for (int i = 0; i < words.count; i++) {
        const char *option = options_over ? "" : words.items[i];
        if (text_equal(option, "--json")) {
            invocation.json = true;
        } else if (text_equal(option, "--version")) {
            invocation.version = true;
        } else if (text_equal(option, "--remote")) {
            invocation.remote = true;
        } else if (text_equal(option, "-f") || is_option(option, "--file")) {
            invocation.path = take_value(words, &i, "the campaign's file", error);
        } else if (is_option(option, "--seat")) {
            choose_seat(&invocation, SEAT_PLAYER, error);
            invocation.seat_name = take_value(words, &i, "a player character's name", error);
        } else if (text_equal(option, "--spectator")) {
            choose_seat(&invocation, SEAT_SPECTATOR, error);
        } else {
            options_over |= text_equal(option, "--");
            VEC_PUSH(arena, &invocation.words, words.items[i]);
        }
    }
    return invocation;
}

/* The client chooses the command and the form of its answer, and nothing else. */
static bool take_request(Arena *arena, Invocation *invocation, const char *requested, Error *error)
{
    Words typed = {0};
    Words words = {0};
    if (!words_split(arena, requested, &typed, error))
        return false;
    for (int i = words_index(typed, "luckbook") == 0 ? 1 : 0; i < typed.count; i++)
        VEC_PUSH(arena, &words, typed.items[i]);

    Invocation request = read_options(arena, words, error);
    invocation->json |= request.json;
    if (request.path || request.seat != SEAT_DM || request.remote)
        return refuse(error, NULL,
                      "Your key fixes the campaign and the seat. Leave out -f, --file, --seat, "
                      "--spectator and --remote.");
    invocation->version = request.version;
    invocation->words = request.words;
    return true;
}

Invocation invocation_read(Arena *arena, Words words, const char *requested, Error *error)
{
    Invocation invocation = read_options(arena, words, error);
    if (!invocation.remote)
        return invocation;
    if (invocation.seat == SEAT_DM || !invocation.path || invocation.words.count > 0)
        error_set(error, ERROR_INPUT, NULL,
                  "--remote needs -f and a seat, and takes its command from sshd. `invite` prints "
                  "a line that uses it.");
    else if (requested)
        take_request(arena, &invocation, requested, error);
    return invocation;
}
