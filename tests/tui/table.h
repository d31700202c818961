/* The DM's terminal, open on the scratch campaign of support/campaign.h. */
#ifndef LUCKBOOK_TESTS_TUI_TABLE_H
#define LUCKBOOK_TESTS_TUI_TABLE_H

#include "support/campaign.h"
#include "support/terminal.h"

/* What the party screen's footer always offers, and no form's does. */
#define PARTY_FOOTER "d damage"

extern Terminal *dm;

/* Fixtures. In the middle of an evening, Brom (24 hit points) and Mira (17) are drained, and Osk
 * is bleeding. `table_clear` quits the screen if it is open, and checks that it ends cleanly. */
void table_set_mid_evening(void);
void table_clear(void);

/* Starts the program and waits for its first screen. With no arguments it opens the campaign. */
void table_open(TerminalSetup setup);
/* Starts the program, and no more. */
void table_launch(TerminalSetup setup);
/* Waits for the program to end, and gives its status as from waitpid. */
int table_await_end(void);

/* Types once the screen has caught up with the file, and waits until the program has dealt with it.
 */
void press(const char *keys);
/* Presses Esc, and waits until `text` has gone. */
void escape_from(const char *text);

#endif
