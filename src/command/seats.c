/* Taking a seat, and what a seat may do. */
#include "seats.h"

#include <string.h>

#include "call.h"
#include "command/parse/arguments.h"
#include "command/parse/holders.h"

bool seat_may_give(const Command *command, SeatKind seat)
{
    Giver giver = command->permission.giver;
    return seat == SEAT_DM || giver == ANY_SEAT || (seat == SEAT_PLAYER && giver != DM_ALONE);
}

bool command_is_open_to(const char *name, SeatKind seat)
{
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++)
        for (int i = 0; i < (*group)->commands.count; i++)
            if (text_equal((*group)->commands.items[i].name, name))
                return seat_may_give(&(*group)->commands.items[i], seat);
    return seat == SEAT_DM;
}

bool option_is_open_to(Arena *arena, const Command *command, const char *option, SeatKind seat)
{
    const char *withheld = command->permission.but;
    if (seat == SEAT_DM)
        return true;
    /* Whatever the command, since it would pass a player's typed dice off as the program's. */
    if (text_equal(option, "--program-rolled"))
        return false;
    /* The price of Luck is the DM's to set, whatever it is spent on. */
    if (text_equal(option, "--price") && strstr(command->usage, "[--luck "))
        return false;
    return !withheld || words_index(words_cut(arena, withheld, ' '), option) < 0;
}

bool command_option_is_open_to(Arena *arena, const char *name, const char *option, SeatKind seat)
{
    if (!option || seat == SEAT_DM)
        return true;
    const Command *command = command_find(words_cut(arena, name, ' '), &(int){0});
    return command && option_is_open_to(arena, command, option, seat);
}

bool require_open_options(const Call *call)
{
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *option = &call->arguments.items[i];
        if (option->value &&
            !option_is_open_to(call->arena, call->command, option->key, call->console->seat))
            return refuse(call->error, NULL, "%s is the DM's option. Leave it out.", option->key);
    }
    const char *field = call->command->permission.field;
    return !field || call->console->seat == SEAT_DM ||
           text_equal(text_fold(call->arena, arg(call, "FIELD")), field) ||
           refuse(call->error, NULL, "A player may %s only his %s. Ask the DM.",
                  call->command->name, field);
}

bool require_open_command(const Console *console, Words words, Error *error)
{
    int length = 0;
    const Command *command = command_find(words, &length);
    if (!command || seat_may_give(command, console->seat))
        return true;
    if (console->seat == SEAT_SPECTATOR)
        return refuse(error, NULL, "A spectator only looks, so %s is not open to one. Ask the DM.",
                      command->name);
    return refuse(
        error, NULL,
        "%s is the DM's command, not a player's. Ask the DM; `help` lists what a seat can do.",
        command->name);
}

bool require_own_character(Call *call)
{
    Seat seat = book_seat(call->book);
    Characters named = {0};
    if (seat.kind == SEAT_DM || call->command->permission.giver != OWN_CHARACTER)
        return true;
    const char *doer = call->command->permission.doer;
    bool names_doer = doer && arg(call, doer);
    if (!arg_holders(call, names_doer ? doer : arg(call, "NAME") ? "NAME" : "NAMES", &named))
        return false;
    const char *way_out = doer && !names_doer
                              ? arena_printf(call->arena, "Add %s %s if it is his doing", doer,
                                             word_quote(call->arena, seat.name))
                              : "Name your own character";
    for (int i = 0; i < named.count; i++)
        if (named.items[i]->id != seat.character)
            return refuse(call->error, text_starts_with(call->command->name, "luck") ? "K8" : NULL,
                          "This seat is %s's, and can't act for %s. %s, or ask the DM.", seat.name,
                          named.items[i]->name, way_out);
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
