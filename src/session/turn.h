/* One change under way, from taking the lock to the commit. */
#ifndef LUCKBOOK_SESSION_TURN_H
#define LUCKBOOK_SESSION_TURN_H

#include "luckbook/session.h"
#include "luckbook/store.h"

struct Session {
    Store *store;
    int64_t backdated;
    bool in_batch;
    Seat seat;
    Arena seat_arena;

    Arena arena;  /* holds all of the following, and the last outcome */
    State *state; /* kept from one change to the next only inside a batch */
    CommandRow last;
    Random random;
};

/* All the commands that a turn appends are undone as one. */
typedef struct {
    Session *session;
    Intent intent;
    Error *error;
    CommandId first;
    CommandId undo_next, redo_next; /* as they will stand after it */
    Outcome outcome;
} Turn;

/* Unless it is told otherwise, the turn becomes the next to undo, and ends redo. */
bool turn_begin(Turn *turn, Session *session, Intent intent, Error *error);
Play turn_play(Turn *turn);
CommandRow turn_command(const Turn *turn, const Action *action, Role role);
/* Appends a command with what `play` recorded, which may be NULL for nothing. */
bool turn_append(Turn *turn, CommandRow command, Play *play);
/* Applies the action, as a rerun of `earlier` unless that is NULL, and appends it. */
bool turn_act(Turn *turn, Action action, const CommandRow *earlier);
bool turn_end(Turn *turn, Outcome *outcome);

/* Reverses each of `commands`, the last first. Only the net result gets entries. */
bool turn_reverse(Turn *turn, const Action *action, CommandRows commands, EntryKind kind,
                  const char *what);
/* Undo and redo are one move: reverse a turn, and put the stacks back as they stood before it. */
bool turn_step_back(Turn *turn, const Action *action, EntryKind kind);
const char *quoted_command(Arena *arena, const CommandRow *command);

#endif
