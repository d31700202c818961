/* Taking a seat, and what a seat may do. All that isn't listed here is the DM's alone. */
#include "seats.h"
#include "call.h"
#include "command/parse/arguments.h"

typedef enum { DM_ONLY, ANY_SEAT, ANY_PLAYER, OWN_CHARACTER } Access;

static const struct {
    const char *command;
    Access access;
} OPEN_COMMANDS[] = {
    {"show", ANY_SEAT},
    {"timers", ANY_SEAT},
    {"log", ANY_SEAT},
    {"session list", ANY_SEAT},
    {"session show", ANY_SEAT},
    {"report", ANY_SEAT},
    {"sheet", ANY_SEAT},
    {"statement", ANY_SEAT},
    {"luck uses", ANY_SEAT},
    {"rules show", ANY_SEAT},
    {"rules export", ANY_SEAT},
    {"skirmish show", ANY_SEAT},
    {"requests", ANY_SEAT},
    {"verify", ANY_SEAT},
    {"help", ANY_SEAT},
    {"roll", ANY_SEAT},
    {"note", ANY_PLAYER},
    {"withdraw", ANY_PLAYER},
    {"luck spend", OWN_CHARACTER},
    {"luck convert", OWN_CHARACTER},
    {"save", OWN_CHARACTER},
    {"check", OWN_CHARACTER},
    {"initiative", OWN_CHARACTER},
    {"item add", OWN_CHARACTER},
    {"item drop", OWN_CHARACTER},
    {"gold", OWN_CHARACTER},
};

static const char *const DM_OPTIONS[] = {"--dm", "-o", "--price", "--repair"};

static Access access_to(const char *command)
{
    for (int i = 0; i < COUNT_OF(OPEN_COMMANDS); i++)
        if (text_equal(OPEN_COMMANDS[i].command, command))
            return OPEN_COMMANDS[i].access;
    return DM_ONLY;
}

bool command_is_open_to(const char *name, SeatKind seat)
{
    return seat == SEAT_DM || access_to(name) == ANY_SEAT ||
           (seat == SEAT_PLAYER && access_to(name) != DM_ONLY);
}

bool command_is_personal(const char *name)
{
    return access_to(name) == OWN_CHARACTER;
}

bool option_is_open_to(const char *option, SeatKind seat)
{
    for (int i = 0; i < COUNT_OF(DM_OPTIONS); i++)
        if (text_equal(option, DM_OPTIONS[i]))
            return seat == SEAT_DM;
    return true;
}

bool require_open_command(const Console *console, Words words, Error *error)
{
    int length = 0;
    const Command *command = command_find(words, &length);
    if (!command || command_is_open_to(command->name, console->seat))
        return true;
    if (console->seat == SEAT_SPECTATOR)
        return refuse(error, NULL, "A spectator only looks, so %s is not open to one. Ask the DM.",
                      command->name);
    return refuse(
        error, NULL,
        "%s is the DM's command, not a player's. Ask the DM; `help` lists what a seat can do.",
        command->name);
}

bool require_open_options(const Call *call)
{
    for (int i = 0; call->console->seat != SEAT_DM && i < COUNT_OF(DM_OPTIONS); i++)
        if (arg(call, DM_OPTIONS[i]))
            return refuse(call->error, NULL, "%s is the DM's option. Leave it out.", DM_OPTIONS[i]);
    return true;
}

bool require_own_character(Call *call)
{
    Seat seat = book_seat(call->book);
    Characters named = {0};
    if (seat.kind == SEAT_DM || access_to(call->command->name) != OWN_CHARACTER)
        return true;
    if (!arg_characters(call, arg(call, "NAME") ? "NAME" : "NAMES", &named))
        return false;
    for (int i = 0; i < named.count; i++)
        if (named.items[i]->id != seat.character)
            return refuse(
                call->error, text_starts_with(call->command->name, "luck") ? "K8" : NULL,
                "This seat is %s's, and can't act for %s. Name your own character, or ask the DM.",
                seat.name, named.items[i]->name);
    return true;
}

bool arg_seat(Call *call, const char *key, Character **character)
{
    return arg_character(call, key, character) &&
           (!(*character)->npc ||
            refuse(call->error, NULL,
                   "%s is an NPC, and only player characters have seats. Name one of the party.",
                   (*character)->name));
}

static bool find_player(Call *call, Character **character)
{
    VEC_PUSH(call->arena, &call->arguments,
             (Argument){.key = "NAME", .value = call->console->seat_name});
    call->state = book_state(call->book, call->arena, call->error);
    return call->state && arg_seat(call, "NAME", character);
}

/* The name is looked up as a spectator would, so that a wrong guess tells nothing. */
bool take_seat(Console *console, Error *error)
{
    if (console->seat != SEAT_DM)
        book_take_seat(console->book, (Seat){.kind = SEAT_SPECTATOR});
    if (console->seat != SEAT_PLAYER)
        return true;
    Arena arena = {0};
    Character *character = NULL;
    Call call = {.command = &(Command){.name = "--seat"},
                 .console = console,
                 .book = console->book,
                 .arena = &arena,
                 .error = error,
                 .rerun = console->remote};
    if (find_player(&call, &character))
        book_take_seat(console->book, (Seat){SEAT_PLAYER, character->id, character->name});
    arena_free(&arena);
    return !failed(error);
}
