/* The terminal's modes and signals: taken over, and always given back. */
#ifndef LUCKBOOK_TUI_TERM_TERMINAL_H
#define LUCKBOOK_TUI_TERM_TERMINAL_H

#include "luckbook/base/error.h"

bool terminal_open(Error *error);
void terminal_close(void);

/* Sleeps until there is a key, a signal or something to read from `other`, or for `milliseconds`
 * if that isn't negative. False once the terminal has gone or the program is told to end.
 * Signals take effect only here, so none can stop the program inside a transaction. */
bool terminal_wait(int other, int milliseconds);

#endif
