/* A reader's shell, in a scratch home that has luckbook on its path and the examples at hand. */
#ifndef LUCKBOOK_TESTS_MANUAL_SHELL_H
#define LUCKBOOK_TESTS_MANUAL_SHELL_H

#include "support/terminal.h"

void shell_move_in(void);
/* The command succeeds. If it opens the screen, that is left at once. */
void shell_run(const char *command);
/* Starts a command that opens the screen. */
Terminal *shell_open(const char *command);
/* Quits the screen, if there is one, and checks that `command` ended well. */
void shell_leave(Terminal *terminal, const char *command);

#endif
