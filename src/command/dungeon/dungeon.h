/* What other commands need of the dungeon's. */
#ifndef LUCKBOOK_COMMAND_DUNGEON_DUNGEON_H
#define LUCKBOOK_COMMAND_DUNGEON_DUNGEON_H

#include "command/call.h"

bool load_random_tables(Call *call);
/* The table that an argument names, with the others loaded. NULL on failure. */
const RandomTable *arg_random_table(Call *call, const char *key);
/* K12. It follows any change, so that the table's dice come after all those of the command. */
bool follow_criticals(Call *call);

#endif
