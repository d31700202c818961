/* What may be typed next. */
#ifndef LUCKBOOK_COMMAND_PARSE_COMPLETE_H
#define LUCKBOOK_COMMAND_PARSE_COMPLETE_H

#include "luckbook/command/command.h"

/* All that may follow `words`. Of `typed`, it matters only whether it starts an option. */
Completion command_choices_after(Arena *arena, const State *state, Seat seat, Words words,
                                 const char *typed);
/* Whatever their letter case. */
Words words_starting(Arena *arena, Words choices, const char *typed);

#endif
