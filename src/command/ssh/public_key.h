/* An OpenSSH public key, as ssh-keygen writes it in a .pub file. */
#ifndef LUCKBOOK_COMMAND_SSH_PUBLIC_KEY_H
#define LUCKBOOK_COMMAND_SSH_PUBLIC_KEY_H

#include <stdio.h>

#include "luckbook/base/text.h"

/* `given` is a file's path or the text itself, and must hold exactly one. `key` becomes its type,
 * its data and any printable comment. */
bool public_key_read(Arena *arena, const char *given, const char **key, Error *error);
/* The same, of all that standard input brings. */
bool public_key_receive(Arena *arena, FILE *input, const char **key, Error *error);

#endif
