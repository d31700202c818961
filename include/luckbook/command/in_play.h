/* G3: which commands and options a campaign has. With NULL for the tables, it has them all. */
#ifndef LUCKBOOK_COMMAND_IN_PLAY_H
#define LUCKBOOK_COMMAND_IN_PLAY_H

#include "luckbook/model/games.h"

/* `command` is a whole name, such as "shield roll". */
bool command_in_play(const Tables *tables, const char *command);
bool option_in_play(const Tables *tables, const char *option);

#endif
