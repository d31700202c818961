/* One line of a script: quoted as in a shell, but with the punctuation of a note left in it. */
#ifndef LUCKBOOK_COMMAND_FILES_SCRIPT_LINE_H
#define LUCKBOOK_COMMAND_FILES_SCRIPT_LINE_H

#include "luckbook/base/text.h"

/* `is_cut` is set if it is a note whose unquoted text runs into a comment. */
bool script_line_split(Arena *arena, const char *line, Words *words, bool *is_cut, Error *error);

#endif
