/* What a rule works with, and how it says what it did. */
#ifndef LUCKBOOK_RULES_PLAY_H
#define LUCKBOOK_RULES_PLAY_H

#include "luckbook/model/entry.h"

typedef struct {
    const LuckUse *use;
    const char *description;
    int cost, burned;
} Payment;

/* A critical whose table has yet to be rolled (K12). */
typedef struct {
    EntityId dealer;
    int serial; /* of the attack, or of the Luck spent on the spell */
} Critical;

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
    bool asked_for; /* the DM gives it, but in a player's words, which name only what he knows */
    EntityId agent; /* who deals the blow that is being recorded, or 0 */
    Numbers added_before; /* who this command added when it first ran, if it is being run again */
    int rolls_recorded;
    Payment paid; /* the last use of Luck */
    VEC(Critical) criticals;
    Entries entries;
    Words remarks;
    Stamp last_stamp;
} Play;

/* A number that the user may have left out. */
typedef struct {
    bool given;
    int value;
} Maybe;

static inline Minute now(const Play *play)
{
    return play->state->campaign.minute;
}

/* The sooner of two timers, either of which may not be running. */
static inline Minute sooner(Minute a, Minute b)
{
    return a == 0 || (b != 0 && b < a) ? b : a;
}

/* Something that the clock will bring. The kinds are listed in rules/time/timers.c. */
typedef struct {
    Minute fires;      /* 0 if it isn't running */
    Minute kills;      /* when its character dies of it, or 0; later for bleeding, which repeats */
    int more;          /* how many like it will follow */
    const char *given; /* what it depends on, or NULL: "complete rest" */
    const char *kind;  /* as JSON names it */
    const char *what;  /* follows its character's name, if it has one: " regains level 4" */
} Timer;

typedef VEC(Timer) Timers;

/* A look for running timers. The clock wants only the soonest, and gives no arena for words. */
typedef struct {
    const State *state;
    Minute since; /* one that repeats gives its first minute after this */
    Arena *words;
    const char *kind; /* being looked for */
    Minute soonest;
    Timers found; /* only with `words` */
} TimerSearch;

/* Passes over one that isn't running. It fills in `kind` and, from the format, `what`. */
void timer_found(TimerSearch *search, Timer timer, const char *format, ...) PRINTF_LIKE(3, 4);

/* With no `random`, dice are left unrolled. */
Play play_begin(State *state, Random *random, Error *error);
/* Adds what no entry has claimed to the last one. False if anything has failed. */
bool play_finish(Play *play);

/* The id that the next character to be added will have. One whose `add` is run again keeps his. */
EntityId next_character_id(const Play *play);
/* A blank character with that id. */
Character *make_character(Play *play);

/* Writes an entry that holds what has changed, since its last entry, in `subject` and in the
 * campaign; with no subject, in everything. The text follows the subject's name. The pointer holds
 * until the next entry. */
Entry *record(Play *play, EntryKind kind, const Character *subject, const char *rule,
              const char *format, ...) PRINTF_LIKE(5, 6);
void remark(Play *play, const char *format, ...) PRINTF_LIKE(2, 3);
/* Each counts once, however often it is noted. */
void note_critical(Play *play, Critical critical);

int roll(Play *play, const char *dice, const char *purpose);
/* Damage, healing or the like: never below 0, and refused past the limit. */
int roll_amount(Play *play, const char *dice, int bonus, const char *purpose);
/* Whether this is a preview, and the last dice were left to be rolled. */
bool left_unrolled(const Play *play);
/* What the last roll of `dice` came to, for an entry's text: the dice themselves in a preview. */
const char *rolled_text(Play *play, const char *dice, int total);
/* True if the command was confirmed; otherwise refuses it, saying what is at stake. */
bool confirm(Play *play, const char *rule, const char *stake);

/* Turns what a rule did to the state into entries. */

/* From that place among the rolls that were made. */
void keep_rolls_secret(Play *play, int first);

/* How a rule rolls dice. */

bool duration_minutes(Play *play, const Duration *duration, Minute *minutes);
/* As roll, with the bare dice taken from `typed` if they were given. */
int roll_or_take(Play *play, const char *dice, const char *purpose, Maybe typed);

/* What many rules demand before they do anything. */

/* H6. `deed` completes "he can't …". */
bool require_alive(Play *play, const Character *character, const char *deed);
bool require_label(Play *play, const char *name);
/* Not empty, not too long, and fit for a list. */
bool require_good_name(Play *play, const char *name);

#endif
