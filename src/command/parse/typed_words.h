/* What phones and word processors do to a command's words. */
#ifndef LUCKBOOK_COMMAND_PARSE_TYPED_WORDS_H
#define LUCKBOOK_COMMAND_PARSE_TYPED_WORDS_H

#include "command/call.h"

/* Fails for a word such as –secret, which was meant as an option and would pass for text. */
bool require_plain_options(Call *call, Words words);
/* Makes one word of those that curly quotes hold together, and leaves the quotes on it. */
Words words_held_by_curly_quotes(Arena *arena, Words words);
/* Takes them off the call's arguments, unless the command is a note, where they are speech. */
void drop_curly_quotes(Call *call);
/* The screen and scripts have no shell to read ~/ for them. */
void find_home_in_paths(Call *call);

#endif
