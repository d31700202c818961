/* What a rule works with, and how it says what it did. */
#ifndef LUCKBOOK_PLAY_H
#define LUCKBOOK_PLAY_H

#include "luckbook/entry.h"

typedef struct {
    const LuckUse *use;
    const char *description;
    int cost, burned;
} Payment;

/* A rule changes `state` in place and then records an entry. If it fails, the state is thrown
 * away, so no rule has to put anything back. */
typedef struct {
    Arena *arena;
    Error *error;
    State *state;
    const Tables *tables;
    Roller roller;
    bool confirmed; /* --yes */
    bool secret;    /* --secret */
    bool by_player; /* so no message may tell of a secret */
    EntityId agent; /* who deals the blow that is being recorded, or 0 */
    int rolls_recorded;
    Payment paid; /* the last use of Luck */
    Entries entries;
    Words remarks;
    Stamp last_stamp;
} Play;

/* With no `random`, dice are left unrolled. */
Play play_begin(State *state, Random *random, Error *error);
/* Adds what no entry has claimed to the last one. False if anything has failed. */
bool play_finish(Play *play);

/* Writes an entry that holds what has changed, since its last entry, in `subject` and in the
 * campaign; with no subject, in everything. The text follows the subject's name. The pointer holds
 * until the next entry. */
Entry *record(Play *play, EntryKind kind, const Character *subject, const char *rule,
              const char *format, ...) PRINTF_LIKE(5, 6);
void remark(Play *play, const char *format, ...) PRINTF_LIKE(2, 3);

int roll(Play *play, const char *dice, const char *purpose);
/* Damage, healing or the like: never below 0, and refused past the limit. */
int roll_amount(Play *play, const char *dice, int bonus, const char *purpose);
/* Whether this is a preview, and the last dice were left to be rolled. */
bool left_unrolled(const Play *play);
/* What the last roll of `dice` came to, for an entry's text: the dice themselves in a preview. */
const char *rolled_text(Play *play, const char *dice, int total);
/* True if the command was confirmed; otherwise refuses it, saying what is at stake. */
bool confirm(Play *play, const char *rule, const char *stake);

/* "hp 40 → 34, Life 14 → 12", or NULL if nothing on the sheet differs. Holds no secret. */
const char *describe_change(Arena *arena, const State *state, const Character *before,
                            const Character *after);

#endif
