/* What can be asked of an open campaign without changing it. Every answer is only what the
 * session's seat may see. */
#ifndef LUCKBOOK_READING_H
#define LUCKBOOK_READING_H

#include "luckbook/entry.h"

typedef struct Session Session;

const char *session_path(const Session *session);
/* Whether the file has changed, or been replaced, since this was last asked. Cheap. */
bool session_changed_elsewhere(Session *session);

/* Who is looking. A zeroed seat is the DM's. */
typedef enum { SEAT_DM, SEAT_PLAYER, SEAT_SPECTATOR } SeatKind;

typedef struct {
    SeatKind kind;
    EntityId character; /* a player's */
    const char *name;
} Seat;

Seat session_seat(const Session *session);
/* Whether the seat may know that he exists. */
bool session_knows(const Session *session, const Character *character);

/* Results live in `arena`. */

State *session_state(Session *session, Arena *arena, Error *error);
/* Up to `limit` matching entries from that end of the ledger, always listed oldest first. */
bool session_entries(Session *session, Arena *arena, const EntryFilter *filter, LedgerEnd end,
                     int limit, Entries *entries, Error *error);

/* Goes through every entry that matches, oldest first, with only a stretch of them in memory and no
 * lock held. Give it a session and a filter, and end it with walk_end. */
typedef struct {
    Session *session;
    EntryFilter filter;
    Arena arena; /* holds the entry that was last given, and may hold what is made of it */
    Entries stretch;
    int given;
} EntryWalk;

/* NULL after the last, or once `error` holds a failure. */
const Entry *walk_next(EntryWalk *walk, Error *error);
void walk_end(EntryWalk *walk);

/* An entry of the command that session_undo would take back now. */
bool session_entry_to_undo(Session *session, Arena *arena, Entry *entry, Error *error);

/* What a change came to. It lives in the session until its next change or preview. */
typedef struct {
    const State *state;
    Entries entries;        /* what a person is told */
    Entries unabridged;     /* all that were written, where `entries` is only a digest of them */
    const Request *request; /* if it only asked the DM */
    Words remarks;          /* lines for the user that aren't part of the ledger */
} Outcome;

#endif
