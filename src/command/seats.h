/* What a seat may do. */
#ifndef LUCKBOOK_COMMAND_SEATS_H
#define LUCKBOOK_COMMAND_SEATS_H

#include "luckbook/command/command.h"
#include "table.h"

bool seat_may_give(const Command *command, SeatKind seat);
bool option_is_open_to(Arena *arena, const Command *command, const char *option, SeatKind seat);
bool take_seat(Console *console, Error *error);
/* Before the words are parsed, and after. */
bool require_open_command(const Console *console, Words words, Error *error);
bool require_open_options(const Call *call);
/* That a player's change is to his own character. */
bool require_own_character(Call *call);

#endif
