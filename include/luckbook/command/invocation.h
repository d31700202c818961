/* The options that stand apart from any command, as a shell or sshd gives them. */
#ifndef LUCKBOOK_COMMAND_INVOCATION_H
#define LUCKBOOK_COMMAND_INVOCATION_H

#include "luckbook/command/command.h"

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

/* A shell's command line, from the program's name on and still quoted, cut in three. */
typedef struct {
    const char *kept;
    const char *replaced; /* by the completion; it ends at the cursor */
    const char *after;
} ShellLine;

/* What may take the place of `line.replaced`. It opens the line's campaign on an empty console,
 * whose session the caller closes. */
Completion shell_complete(Console *console, Arena *arena, ShellLine line);

#endif
