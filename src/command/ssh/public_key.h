/* An OpenSSH public key, as ssh-keygen writes it in a .pub file. */
#ifndef LUCKBOOK_COMMAND_SSH_PUBLIC_KEY_H
#define LUCKBOOK_COMMAND_SSH_PUBLIC_KEY_H

#include "luckbook/base/text.h"

/* The file must hold exactly one. `key` becomes its type, its data and any printable comment. */
bool public_key_read(Arena *arena, const char *path, const char **key, Error *error);

#endif
