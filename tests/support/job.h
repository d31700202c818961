/* A program run as an interactive shell would run it: the foreground job of a new pseudo-terminal.
 * Without a parent in its own session, the kernel would discard Ctrl-Z. */
#ifndef LUCKBOOK_TESTS_JOB_H
#define LUCKBOOK_TESTS_JOB_H

#include <stdbool.h>
#include <sys/types.h>

#include "luckbook/base/text.h"

typedef struct {
    pid_t shell, program;
    int master, slave;
    int statuses; /* gives an int, as from waitpid, whenever the program stops or ends */
} Job;

/* `environment` is all that the program gets; later words win. */
Job job_start(Words command, Words environment, const char *folder, int columns, int rows);
void job_resize(const Job *job, int columns, int rows);
/* Whether the program is asleep, with no input or signal left to take. */
bool job_is_asleep(const Job *job);
/* Asleep, and not merely between two tries at a locked file. */
bool job_is_idle(const Job *job);
void job_hang_up(Job *job);
void job_end(Job *job);

#endif
