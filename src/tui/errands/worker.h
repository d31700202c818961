/* A copy of this process that does one piece of work, and answers through a pipe. */
#ifndef LUCKBOOK_TUI_WORKER_H
#define LUCKBOOK_TUI_WORKER_H

#include <sys/types.h>

#include "luckbook/command/command.h"
#include "parcel.h"

/* It may read all of its caller's memory, but only `answer` and `error` come back. The answer's
 * arena is also for scratch. */
typedef void Work(Console *console, const void *order, Text *answer, Error *error);

typedef struct {
    pid_t process; /* 0 once it has ended */
    int pipe;
    bool finished; /* it ended by itself, with all of its answer sent */
    Text heard;    /* lines of progress, a NUL, the Error, and then the answer */
} Worker;

/* False if the system has no process to spare. No transaction may be open. */
bool worker_start(Worker *worker, Arena *arena, const Console *console, Work *work,
                  const void *order);
/* Takes what has come, waiting so long for each piece, or for ever if that is -1. True once the
 * worker has ended. */
bool worker_listen(Worker *worker, int milliseconds);
/* Asks it to end, which worker_listen will tell of. */
void worker_stop(const Worker *worker);
/* Its latest word, such as "Copying... 40%"; or "". */
const char *worker_progress(const Worker *worker, Arena *arena);
/* Of a worker that has ended. */
Parcel worker_answer(const Worker *worker, Error *error);

#endif
