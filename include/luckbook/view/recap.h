/* What a session of play, or the whole campaign, came to. Texts are inked unless they say
 * otherwise.
 */
#ifndef LUCKBOOK_VIEW_RECAP_H
#define LUCKBOOK_VIEW_RECAP_H

#include "luckbook/book/history.h"
#include "luckbook/view/chronicle.h"
#include "luckbook/view/view.h"

extern const char *const MEASURE_LABELS[MEASURE_COUNT]; /* "Life", "Hit points" */

/* A player character who took part. */
typedef struct {
    PartyRow head;       /* as he stood at the end */
    EntryId first, last; /* narrower than the recap's, if he joined or left */
    bool joined, retired;
    int opening[MEASURE_COUNT], closing[MEASURE_COUNT];
    int luck_spent;
    const char *loot; /* "rope, silver key"; "" if there is none; not inked */
} RecapRow;

/* What was spent on one use of Luck. */
typedef struct {
    const char *use; /* not inked */
    int times, points;
} LuckTally;

typedef struct {
    const char *campaign;
    int session;                 /* 0 for the whole campaign */
    const char *heading;         /* "Session 3: The Barrow", or "The campaign so far" */
    const char *title, *summary; /* either may be NULL */
    const char *when;            /* "3 May 2025 · Day 12, 09:00 to Day 13, 21:40" */
    bool open;
    EntryId first, last;
    const State *state; /* at the end */
    VEC(RecapRow) rows;
    Words notes;              /* a session's */
    Entries events;           /* a session's deaths, raisings, drains, cures and new levels */
    PastFights fights;        /* a session's */
    Sessions sessions;        /* the campaign's, each with its headlines */
    VEC(LuckTally) luck_uses; /* most points first */
    Upcomings timers;         /* those running at the end */
    const char *stopped;      /* "Day 13, 21:40, in round 3 of a fight with Wraith" */
} Recap;

/* Of that session or, given 0, of the campaign. A session's costs the same in any size of ledger.
 */
bool view_recap(Arena *arena, Book *book, int number, Recap *recap, Error *error);
/* Before all that it covers. The campaign's take a pass over the whole ledger, so its recap has
 * none. */
FightCursor recap_fight_cursor(Arena *arena, const Recap *recap);
/* "12 (-2)", or "12" if it ended as it began; "" if he doesn't have that measure. */
const char *recap_change(Arena *arena, const RecapRow *row, Measure measure);
/* Whether anyone has it, so that it is worth a column. */
bool recap_uses(const Recap *recap, Measure measure);
/* "3 May 2025", in local time. */
const char *recap_date(Arena *arena, int64_t at);

#endif
