/* The options that stand apart from any command, as a shell or sshd gives them. */
#ifndef LUCKBOOK_INVOCATION_H
#define LUCKBOOK_INVOCATION_H

#include "luckbook/command.h"

typedef struct {
    const char *path;
    bool json, version, remote;
    SeatKind seat;
    const char *seat_name;
    Words words; /* the command, if there is one */
} Invocation;

/* `requested` is what an SSH client asked to run, or NULL; only --remote heeds it. The result is
 * filled in even after a failure, so that the error can be given in JSON. */
Invocation invocation_read(Arena *arena, Words words, const char *requested, Error *error);

#endif
