/* G3: which commands and options a campaign has. With NULL for the tables, it has them all. */
#ifndef LUCKBOOK_COMMAND_IN_PLAY_H
#define LUCKBOOK_COMMAND_IN_PLAY_H

#include "luckbook/model/games.h"

/* `command` is a name such as "shield roll" or, for any of those that start so, "shield". */
bool command_in_play(const Tables *tables, const char *command);
bool option_in_play(const Tables *tables, const char *option);
/* Those that may be offered for a placeholder such as "CLASS", which may be NULL. */
Words choices_in_play(Arena *arena, const Tables *tables, const char *placeholder, Words choices);

#endif
