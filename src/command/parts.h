/* G3: what is left of a command in a campaign that has some parts off. */
#ifndef LUCKBOOK_COMMAND_PARTS_H
#define LUCKBOOK_COMMAND_PARTS_H

#include "call.h"
#include "luckbook/command/in_play.h"

const char *usage_in_play(Arena *arena, const Tables *tables, const Command *command);
const char *summary_in_play(Arena *arena, const Tables *tables, const Command *command);
/* Refuses a command or an option of a part that is off. It needs call->state. */
bool require_parts(const Call *call);

#endif
