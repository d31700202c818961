/* The screen. */
#ifndef LUCKBOOK_TUI_TUI_H
#define LUCKBOOK_TUI_TUI_H

#include "luckbook/command/command.h"

/* Runs until the user quits or the terminal goes. If no file is at console->path, it first offers
 * a new campaign or the demo. The terminal is restored before it returns. */
bool tui_run(Console *console, Error *error);

/* Every key of every screen, for `help keys` and the manual: rows of screen, key and action.
 * With NULL for the tables, those of every part. */
Grid tui_key_table(Arena *arena, SeatKind seat, const Tables *tables);

#endif
