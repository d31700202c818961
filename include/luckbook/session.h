/* An open campaign. Every change goes through here: lock, load, apply the rules, append, commit. */
#ifndef LUCKBOOK_SESSION_H
#define LUCKBOOK_SESSION_H

#include "luckbook/play.h"
#include "luckbook/reading.h"

typedef struct {
    const char *name;
    LuckSystem luck;
    bool seeded; /* otherwise the system gives the seed */
    uint64_t seed;
    int64_t at; /* the real time of its first entry; 0 is now */
} NewCampaign;

/* Fills a new campaign in the transaction that makes it, so that nobody ever sees half of one. */
typedef bool (*Furnish)(Session *session, Error *error);

/* Never over an existing file. `furnish` may be NULL. */
bool session_create(const char *path, const NewCampaign *campaign, Furnish furnish, Error *error);
/* NULL on failure. No lock is held between calls, except inside a batch. */
Session *session_open(const char *path, Error *error);
void session_close(Session *session);
/* Dates later commands `at` this real time and not the present; 0 goes back to the present. */
void session_backdate(Session *session, int64_t at);

/* From now on, all that the session gives out is what that seat may see. */
void session_take_seat(Session *session, Seat seat);

/* The last character to retire under that folded name, loaded into the state's arena; or NULL. */
Character *session_retired(Session *session, State *state, const char *key, Error *error);
/* The highest N for which anyone was ever named "KEY N" by a command that stands, or 0. */
int session_highest_number(Session *session, const char *key, Error *error);

/* Rebuilds the state from the ledger's changes, and fails if it isn't the stored state. */
bool session_verify(Session *session, LedgerCounts *counts, Error *error);

/* Changing. */

typedef struct Action {
    /* Calls the rules. It may rewrite the rest of the action, to say exactly what was meant. */
    bool (*apply)(struct Action *action, Play *play);
    void *context;
    Words words;
    Session *session; /* filled in for `apply` */
    bool rerun;       /* likewise: it ran before, and is being run again from the ledger */
    const char *note, *by;
    Rolls rolled; /* beforehand; they stand as they are, whatever the words type for them */
    bool secret;
    bool confirmed;
    bool aside; /* it can't be undone, and leaves undo and redo as they stand */
    int allows; /* the request that it carries out, or 0 */
} Action;

typedef enum {
    FOR_REAL,
    AS_PREVIEW, /* in memory alone, with the dice left unrolled */
} Intent;

bool session_act(Session *session, Action *action, Intent intent, Outcome *outcome, Error *error);

typedef VEC(Action) Actions;

/* All or none of them, as one step of undo. If one fails, `culprit` is set to its place. */
bool session_act_as_one(Session *session, Actions actions, int *culprit, Outcome *outcome,
                        Error *error);

/* These three take `action` for its words and its note. */
bool session_undo(Session *session, const Action *action, Intent intent, Outcome *outcome,
                  Error *error);
bool session_redo(Session *session, const Action *action, Intent intent, Outcome *outcome,
                  Error *error);
/* Takes back an older command, and has action->apply run each later one again from its words. */
bool session_revise(Session *session, const Action *action, EntryId entry, Intent intent,
                    Outcome *outcome, Error *error);

/* The changes between these two calls are all kept, or none is: none if `error` holds a failure. */
bool session_begin_batch(Session *session, Error *error);
bool session_end_batch(Session *session, Error *error);

#endif
