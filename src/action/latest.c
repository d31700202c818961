#include "luckbook/action/latest.h"

enum { MOST_SEARCHED = 100 };

/* Asking, and the passing of turns, would at once push aside the blow that he wants to read. */
static bool is_event(const Entry *entry)
{
    switch (entry->kind) {
    case ENTRY_REQUEST:
    case ENTRY_ALLOW:
    case ENTRY_WITHDRAW:
    case ENTRY_TURN:
    case ENTRY_ROUND:
    case ENTRY_UNDO:
    case ENTRY_REDO:
        return false;
    default:
        return !entry->undone;
    }
}

static Entries latest_among(Arena *arena, EntityId character, Entries entries)
{
    Entries events = {0};
    for (int i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        if (!is_event(entry) || (entry->subject != character && entry->object != character))
            continue;
        if (events.count > 0 && events.items[0].command != entry->command)
            events.count = 0;
        VEC_PUSH(arena, &events, *entry);
    }
    return events;
}

bool latest_events(Book *book, Arena *arena, EntityId character, Entries recent, Entries *events,
                   Error *error)
{
    *events = latest_among(arena, character, recent);
    if (events->count > 0)
        return true;
    Entries own = {0};
    if (!book_entries(book, arena, &(EntryFilter){.subject = character, .standing = true}, NEWEST,
                      MOST_SEARCHED, &own, error))
        return false;
    *events = latest_among(arena, character, own);
    return true;
}
