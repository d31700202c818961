/* The entries around the ledger's cursor that pass its filter. They are read a short stretch at a
 * time, so that neither the ledger's length nor a search for something rare keeps a key waiting. */
#ifndef LUCKBOOK_TUI_WIDGETS_LEDGER_WINDOW_H
#define LUCKBOOK_TUI_WIDGETS_LEDGER_WINDOW_H

#include "panels.h"

#define NEWEST_ID INT64_MAX

/* The ids above `low`, up to and with `high`. */
typedef struct {
    EntryId low, high;
} IdRange;

typedef struct {
    Arena *arena; /* the window has it to itself */
    EntryFilter filter;
    IdRange all, read;
    EntryId anchor; /* the cursor is on the last entry that is no newer, or else on the first */
    EntryList list;
} LedgerWindow;

/* Starts afresh around that entry. */
void window_centre(App *app, LedgerWindow *window, EntryId anchor);
void window_step(App *app, LedgerWindow *window, int rows);
/* Whether more should be read near the cursor. */
bool window_is_short(const LedgerWindow *window);
void window_read_on(App *app, LedgerWindow *window);
/* NULL if it is empty. */
const Entry *window_entry(const LedgerWindow *window);

#endif
