#include "seat.h"

#include <stdlib.h>

#include "bounds.h"
#include "luckbook/book/book.h"

/* His name is looked up each time, so that a link follows a rename. Like `take_seat`, it looks as a
 * spectator would. */
static bool sit(Console *console, Arena *arena, const Link *link, Error *error)
{
    console->remote = console->served = true;
    console->seat = SEAT_SPECTATOR;
    book_take_seat(console->book, (Seat){.kind = SEAT_SPECTATOR});
    if (link->character == LINK_SPECTATOR)
        return true;
    State *state = book_state(console->book, arena, error);
    const Character *character = state ? state_character(state, link->character) : NULL;
    if (!character || character->npc)
        return refuse(error, NULL, "This link's character is no longer in the party. Ask the DM.");
    console->seat = SEAT_PLAYER;
    console->seat_name = character->name;
    book_take_seat(console->book, (Seat){SEAT_PLAYER, character->id, character->name});
    return true;
}

/* What the command prints. It is good until the next call. */
static Reply printed(Console *console, Arena *arena, Words words, Error *error)
{
    static char bytes[MOST_ANSWER_BYTES]; /* only the part that is used takes memory */
    FILE *stream = fmemopen(bytes, sizeof bytes, "w");
    if (!stream)
        out_of_memory();
    console->output = (Output){.stream = stream, .style = OUTPUT_JSON};
    command_run(console, arena, words, NULL, error);
    if (fflush(stream) != 0 || ferror(stream))
        error_set(error, ERROR_INPUT, NULL,
                  "The answer is longer than %d MiB. Ask for less, as with --last or --session.",
                  MOST_ANSWER_BYTES >> 20);
    long size = failed(error) ? 0 : ftell(stream);
    fclose(stream);
    return (Reply){.status = MHD_HTTP_OK, .body = bytes, .size = (size_t)size};
}

Reply seat_answer(Arena *arena, const Console *dm, const Link *link, Words words, bool *recorded)
{
    Error error = {0};
    Reply reply = {0};
    Console console = {.path = dm->path, .key_table = dm->key_table, .guide = dm->guide};
    if (console_open(&console, &error) && sit(&console, arena, link, &error))
        reply = printed(&console, arena, words, &error);
    *recorded = console.book && book_has_recorded(console.book);
    book_close(console.book);
    if (failed(&error))
        return reply_failure(arena, &error);
    reply.body = arena_slice(arena, reply.body, reply.size);
    return reply;
}

/* Adds the answer to a command, by FNV-1a. */
static Digest digest_with(Digest digest, Console console, const Link *link, const char *line,
                          Error *error)
{
    Arena arena = {0};
    Reply reply = {0};
    if (sit(&console, &arena, link, error))
        reply = printed(&console, &arena, words_cut(&arena, line, ' '), error);
    for (size_t i = 0; i < reply.size; i++)
        digest = (digest ^ (unsigned char)reply.body[i]) * 0x100000001b3U;
    arena_free(&arena);
    return digest;
}

Digest table_digest(const Console *dm, Book *book, Error *error)
{
    Console console = {.path = dm->path, .book = book, .guide = dm->guide};
    return digest_with(0xcbf29ce484222325U, console, &(Link){.character = LINK_SPECTATOR}, "glance",
                       error);
}

Digest seat_digest(Digest table, Book *book, const Link *link, Error *error)
{
    Console console = {.path = book_path(book), .book = book};
    return digest_with(table, console, link, "log --last 1", error);
}
