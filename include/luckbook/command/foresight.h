/* What a player can tell of a command before he gives it. */
#ifndef LUCKBOOK_COMMAND_FORESIGHT_H
#define LUCKBOOK_COMMAND_FORESIGHT_H

#include "luckbook/command/command.h"

/* A preview as if the DM had allowed it, made from what the seat sees, so that typing dice into it
 * tells nothing of a foe. It stops where a foe's figures would decide, and then says so in a
 * remark. False if it can't be tried that way. */
bool command_foresee(Console *console, Arena *arena, Words words, Outcome *outcome, Rolls *rolls);

#endif
