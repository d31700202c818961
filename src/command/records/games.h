/* G1: naming a game in a command. */
#ifndef LUCKBOOK_COMMAND_RECORDS_GAMES_H
#define LUCKBOOK_COMMAND_RECORDS_GAMES_H

#include "command/call.h"

#define GAME_CHOICES "falgorna|labyrinth|all"

/* `all`, if it was left out. */
bool arg_game(Call *call, const char *key, Game *game);

#endif
