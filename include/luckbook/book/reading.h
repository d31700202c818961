/* What can be asked of an open campaign without changing it. Every answer is only what the
 * book's seat may see. */
#ifndef LUCKBOOK_BOOK_READING_H
#define LUCKBOOK_BOOK_READING_H

#include "luckbook/model/entry.h"

typedef struct Book Book;

const char *book_path(const Book *book);
/* Whether the file has changed, or been replaced, since this was last asked. Cheap. */
bool book_changed_elsewhere(Book *book);
/* Whether a change has been committed through this book. */
bool book_has_recorded(const Book *book);
/* The place is the ledger's present end. It is lost if the file is replaced by a copy without it.
 */
void book_keep_place(Book *book);
bool book_lost_place(Book *book);

/* Who is looking. A zeroed seat is the DM's. */
typedef enum { SEAT_DM, SEAT_PLAYER, SEAT_SPECTATOR } SeatKind;

typedef struct {
    SeatKind kind;
    EntityId character; /* a player's */
    const char *name;
} Seat;

Seat book_seat(const Book *book);
/* Whether the seat may know that he exists. */
bool book_knows(const Book *book, const Character *character);

/* Results live in `arena`. */

State *book_state(Book *book, Arena *arena, Error *error);
/* Loads into `state` the entry of a library that has that key or, given NULL, all of them. A
 * seat's state gets only a library that is shown to seats. */
bool book_load_library(Book *book, State *state, const Shape *shape, const char *key, Error *error);
/* A copy of the state, in `arena`, with all of that library that can be loaded. */
const State *book_with_library(Book *book, Arena *arena, const State *state, const Shape *shape);
/* Up to `limit` matching entries from that end of the ledger, always listed oldest first. */
bool book_entries(Book *book, Arena *arena, const EntryFilter *filter, LedgerEnd end, int limit,
                  Entries *entries, Error *error);

/* Goes through every entry that matches, oldest first, with only a stretch of them in memory and no
 * lock held. Give it a book and a filter, and end it with walk_end. */
typedef struct {
    Book *book;
    EntryFilter filter;
    Arena arena; /* holds the entry that was last given, and may hold what is made of it */
    Entries stretch;
    int given;
} EntryWalk;

/* NULL after the last, or once `error` holds a failure. */
const Entry *walk_next(EntryWalk *walk, Error *error);
void walk_end(EntryWalk *walk);

/* An entry of the command that book_undo would take back now. */
bool book_entry_to_undo(Book *book, Arena *arena, Entry *entry, Error *error);

/* What a change came to. It lives in the book until its next change or preview. */
typedef struct {
    const State *state;
    Entries entries;        /* what a person is told */
    Entries unabridged;     /* all that were written, where `entries` is only a digest of them */
    const Request *request; /* if it only asked the DM */
    Words remarks;          /* lines for the user that aren't part of the ledger */
} Outcome;

#endif
