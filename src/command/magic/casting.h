/* The options of a casting, for each command that works a spell. */
#ifndef LUCKBOOK_COMMAND_MAGIC_CASTING_H
#define LUCKBOOK_COMMAND_MAGIC_CASTING_H

#include "command/call.h"
#include "luckbook/rules/magic.h"

/* Reads whichever of cast's options were given, but --from and --free. The spell is set already. */
bool arg_casting(Call *call, Casting *casting);

#endif
