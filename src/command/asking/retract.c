/* A player asks to take back his own last action. It always waits, or a bad roll would be free. */
#include <limits.h>

#include "asking.h"
#include "command/call.h"
#include "command/parse/arguments.h"

enum { ENTRIES_SEARCHED = 500 };

static bool is_own_action(Arena *arena, const Entry *entry, const char *name)
{
    bool aside =
        entry->kind == ENTRY_REQUEST || entry->kind == ENTRY_WITHDRAW || entry->kind == ENTRY_ROLL;
    return !aside && !entry->undone &&
           (entry->seat ? text_equal(entry->seat, name)
                        : text_equal(entry->by, allowed_for(arena, name)));
}

/* The first that he can see of that command's entries, or NULL. */
static const Entry *last_action(Call *call, const char *name)
{
    Entries entries = {0};
    const Entry *found = NULL;
    book_entries(call->book, call->arena, &(EntryFilter){0}, NEWEST, ENTRIES_SEARCHED, &entries,
                 call->error);
    for (int i = entries.count - 1; i >= 0; i--)
        if (found ? entries.items[i].command == found->command
                  : is_own_action(call->arena, &entries.items[i], name))
            found = &entries.items[i];
    return found;
}

bool run_retract(Call *call)
{
    Seat seat = book_seat(call->book);
    if (seat.kind == SEAT_DM)
        return refuse(call->error, NULL, "The DM has nobody to ask. Use undo.");
    const Entry *entry = last_action(call, seat.name);
    if (failed(call->error))
        return false;
    if (!entry)
        return refuse(call->error, "K3",
                      "%s has no recent action to take back (K3). `withdraw` takes back a request.",
                      seat.name);
    const char *words = arena_printf(call->arena, RETRACTION_USE " %lld", (long long)entry->id);
    for (int i = 0; i < call->state->requests.waiting.count; i++)
        if (text_equal(call->state->requests.waiting.items[i].words, words))
            return refuse(call->error, "K3",
                          "Request %d asks for that already (K3). Wait for the DM.",
                          call->state->requests.waiting.items[i].id);
    call->instruction->aside = true;
    return make_request(
        call->play, (Request){.character = seat.character,
                              .use = RETRACTION_USE,
                              .deed = arena_printf(call->arena, "take back \"%s\"", entry->text),
                              .words = words,
                              .secret = call->play->secret || entry->secret});
}

bool allow_retraction(Call *call, Words words)
{
    int entry = 0;
    if (arg(call, "--cost"))
        return bad_input(call->error, "Taking back costs no Luck. Allow it without --cost.");
    if (!text_to_int(words.count == 2 ? words.items[1] : "", "The entry to take back", 1, INT_MAX,
                     &entry, call->error))
        return false;
    call->instruction->words = words;
    call->instruction->takes_back = entry;
    return true;
}
