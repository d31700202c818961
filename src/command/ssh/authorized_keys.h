/* The file in which sshd looks for the keys that may log in. */
#ifndef LUCKBOOK_COMMAND_SSH_AUTHORIZED_KEYS_H
#define LUCKBOOK_COMMAND_SSH_AUTHORIZED_KEYS_H

#include "luckbook/base/text.h"

/* Makes `line`, which holds `key`, a line of the file, unless it is one already. A failure leaves
 * the lines as they were. */
bool authorized_keys_add(Arena *arena, const char *path, const char *key, const char *line,
                         Error *error);

#endif
