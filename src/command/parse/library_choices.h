/* Completing the names of a library's entries. */
#ifndef LUCKBOOK_COMMAND_PARSE_LIBRARY_CHOICES_H
#define LUCKBOOK_COMMAND_PARSE_LIBRARY_CHOICES_H

#include "luckbook/model/state.h"

/* The library whose entries a usage's placeholder names, or NULL. */
const Shape *library_of(const char *placeholder);
/* Those that are built in or loaded, if the state's reader may see them. */
Words library_choices(Arena *arena, const State *state, const Shape *library);

#endif
