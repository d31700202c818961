/* The ledger screen, and the ways of looking back that start from it. */
#ifndef LUCKBOOK_TUI_SCREENS_LEDGER_H
#define LUCKBOOK_TUI_SCREENS_LEDGER_H

#include "tui/app.h"

/* Which entries are shown. Zeroed, it is all that stand. */
typedef struct {
    EntityId character;
    const char *name; /* his */
    bool by_kind;
    EntryKind kind;
    int session;
    const char *search; /* or NULL */
    bool unfolded;      /* undone entries, and their undoing, show too */
} Sieve;

/* ledger.c: all but the first are for while the ledger is the screen. */
/* Turns to the ledger, at the start of that session. */
void ledger_show_session(App *app, int session);
Sieve ledger_sieve(const App *app);
void ledger_sift(App *app, Sieve sieve);
/* NULL if no entry is shown. */
const Entry *ledger_selected(const App *app);
/* Takes the cursor so many rows on from that entry, and gives the one that it is then on, or NULL.
 */
const Entry *ledger_step_from(App *app, EntryId from, int rows);

/* ledger_filters.c */
void ledger_pick_character(App *app);
void ledger_pick_kind(App *app);
void ledger_pick_session(App *app);
void ledger_draw_sieve(App *app, Rect row);

/* ledger_search.c */
void ledger_search_open(App *app);

/* past.c */
/* At that entry or, if the ledger does not show it, the one before. */
void past_open(App *app, EntryId id);

#endif
