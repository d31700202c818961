/* `serve` as a child of the DM's screen. In a process of its own no phone can hold up the screen,
 * and it ends with the screen, however that ends. */
#ifndef LUCKBOOK_COMMAND_ATTACHED_SERVER_H
#define LUCKBOOK_COMMAND_ATTACHED_SERVER_H

#include <sys/types.h>

#include "luckbook/command/command.h"

/* A zeroed one isn't running. */
typedef struct {
    pid_t process, keeper;
    int lifeline; /* the keeper stops the server when this closes */
    int said;     /* its output and its messages */
} AttachedServer;

/* With the options in $LUCKBOOK_SERVE. Returns once it listens. */
bool attached_server_start(AttachedServer *server, const Console *console, Arena *arena,
                           Error *error);
void attached_server_stop(AttachedServer *server);

#endif
