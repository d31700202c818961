/* Names where the stash may stand for a character (I7). They read as those of arguments.h do. */
#ifndef LUCKBOOK_COMMAND_PARSE_HOLDERS_H
#define LUCKBOOK_COMMAND_PARSE_HOLDERS_H

#include "command/table.h"

bool arg_holder(Call *call, const char *key, Character **holder);
/* He may be retired. */
bool arg_any_holder(Call *call, const char *key, Character **holder);
bool arg_holders(Call *call, const char *key, Characters *holders);

#endif
