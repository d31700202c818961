/* One change under way, from taking the lock to the commit. */
#ifndef LUCKBOOK_BOOK_TRANSACTION_H
#define LUCKBOOK_BOOK_TRANSACTION_H

#include "luckbook/book/book.h"
#include "luckbook/store/store.h"

typedef struct Trace Trace;

/* What the veil has read. It is kept while the campaign and the seat stay the same, so that a long
 * reading doesn't start afresh with each stretch. */
typedef struct {
    uint64_t version;
    int64_t uses;
    Arena arena;
    bool any_hidden;
    Words names;
    VEC(Trace *) traces; /* of each character's secret harms */
} Secrets;

void secrets_forget(Secrets *secrets);

struct Book {
    Store *store;
    int64_t backdated;
    bool in_batch;
    Seat seat;
    Arena seat_arena;
    Secrets secrets;

    Arena arena;  /* holds all of the following, and the last outcome */
    State *state; /* kept from one change to the next only inside a batch */
    CommandRow last;
    Random random;
};

/* All the commands that a transaction appends are undone as one. */
typedef struct {
    Book *book;
    Intent intent;
    Error *error;
    CommandId first;
    CommandId undo_next, redo_next; /* as they will stand after it */
    Outcome outcome;
} Transaction;

/* Unless it is told otherwise, it becomes the next to undo, and ends redo. */
bool transaction_begin(Transaction *transaction, Book *book, Intent intent, Error *error);
Play transaction_play(Transaction *transaction);
CommandRow transaction_command(const Transaction *transaction, const Instruction *instruction,
                               Role role);
/* Appends a command with what `play` recorded, which may be NULL for nothing. */
bool transaction_append(Transaction *transaction, CommandRow command, Play *play);
/* Applies the instruction, as a rerun of `earlier` unless that is NULL, and appends it. */
bool transaction_act(Transaction *transaction, Instruction instruction, const CommandRow *earlier);
bool transaction_end(Transaction *transaction, Outcome *outcome);

/* Reverses each of `commands`, the last first. Only the net result gets entries. */
bool transaction_reverse(Transaction *transaction, const Instruction *instruction,
                         CommandRows commands, EntryKind kind, const char *what);
/* Undo and redo are one move: reverse a transaction, and put the stacks back as they stood before
 * it. */
bool transaction_step_back(Transaction *transaction, const Instruction *instruction,
                           EntryKind kind);
/* Takes back the command behind `entry`, and runs the later ones again. */
bool transaction_revise(Transaction *transaction, const Instruction *instruction, EntryId entry);
/* As it was typed, and as its entries tell it. */
const char *quoted_command(Transaction *transaction, const CommandRow *command);
const char *spoken_command(Transaction *transaction, CommandId id);

#endif
