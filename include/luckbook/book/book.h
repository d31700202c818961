/* An open campaign. Every change goes through here: lock, load, apply the rules, append, commit. */
#ifndef LUCKBOOK_BOOK_BOOK_H
#define LUCKBOOK_BOOK_BOOK_H

#include "luckbook/book/reading.h"
#include "luckbook/rules/play.h"

typedef struct {
    const char *name;
    Game game;
    Maybe luck;  /* a LuckSystem, in place of the game's own */
    bool seeded; /* otherwise the system gives the seed */
    uint64_t seed;
    int64_t at; /* the real time of its first entry; 0 is now */
} NewCampaign;

/* Fills a new campaign in the transaction that makes it, so that nobody ever sees half of one. */
typedef bool (*CampaignFiller)(Book *book, Error *error);

/* Never over an existing file. `fill` may be NULL. */
bool book_create(const char *path, const NewCampaign *campaign, CampaignFiller fill, Error *error);
/* NULL on failure. No lock is held between calls, except inside a batch. */
Book *book_open(const char *path, Error *error);
void book_close(Book *book);
/* Dates later commands `at` this real time and not the present; 0 goes back to the present. */
void book_backdate(Book *book, int64_t at);

/* From now on, all that the book gives out is what that seat may see. */
void book_take_seat(Book *book, Seat seat);

/* The last character to retire under that folded name, loaded into the state's arena; or NULL. */
Character *book_retired(Book *book, State *state, const char *key, Error *error);
/* The highest N for which anyone was ever named "KEY N" by a command that stands, or 0. */
int book_highest_number(Book *book, const char *key, Error *error);

/* Rebuilds the state from the ledger's changes, and fails if it isn't the stored state. */
bool book_verify(Book *book, LedgerCounts *counts, Error *error);

/* Changing. */

/* Follows his name in the `by` of a command that a player asked for. */
#define ALLOWED_BY_THE_DM "'s player, allowed by the DM"

typedef struct Instruction {
    /* Calls the rules. It may rewrite the rest of the instruction, to say exactly what was meant.
     */
    bool (*apply)(struct Instruction *instruction, Play *play);
    void *context;
    Words words;
    Book *book; /* filled in for `apply` */
    bool rerun; /* likewise: it ran before, and is being run again from the ledger */
    const char *note, *by;
    bool secret;
    bool confirmed;
    bool aside;         /* it can't be undone, and leaves undo and redo as they stand */
    bool continues;     /* with the library's record that the instruction before it worked on */
    bool only_told;     /* its outcome is printed and dropped, so unread gear may stay unread */
    int allows;         /* the request that it carries out, or 0 */
    EntryId takes_back; /* the entry that that request asks to have undone, or 0 */
} Instruction;

typedef enum {
    FOR_REAL,
    AS_PREVIEW, /* in memory alone, with the dice left unrolled */
} Intent;

bool book_act(Book *book, Instruction *instruction, Intent intent, Outcome *outcome, Error *error);

typedef VEC(Instruction) Instructions;

/* These three take `instruction` for its words and its note. */
bool book_undo(Book *book, const Instruction *instruction, Intent intent, Outcome *outcome,
               Error *error);
bool book_redo(Book *book, const Instruction *instruction, Intent intent, Outcome *outcome,
               Error *error);
/* Takes back an older command, and has instruction->apply run each later one again from its words.
 */
bool book_revise(Book *book, const Instruction *instruction, EntryId entry, Intent intent,
                 Outcome *outcome, Error *error);

/* The changes between these two calls are all kept, or none is: none if `error` holds a failure. */
bool book_begin_batch(Book *book, Error *error);
bool book_end_batch(Book *book, Error *error);

#endif
