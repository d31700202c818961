/* `roll`, for the table of commands. */
#ifndef LUCKBOOK_COMMAND_ROLL_H
#define LUCKBOOK_COMMAND_ROLL_H

#include "call.h"

bool run_roll(Call *call);

#endif
