/* Running a command, and what that takes. */
#include "bench.h"

#include <err.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define NOWHERE "/dev/null"

double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* exec changes no argument, but its type doesn't say so. */
static char *const *as_arguments(Strings command)
{
    union {
        Strings given;
        char *const *wanted;
    } arguments = {command};
    return arguments.wanted;
}

_Noreturn void become(Strings command)
{
    execvp(command[0], as_arguments(command));
    err(EXIT_FAILURE, "can't run %s", command[0]);
}

double megabytes_at_end(pid_t child)
{
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0)
        errx(EXIT_FAILURE, "a program failed; `make bench-deps` installs those that are needed");
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

/* Not by fork, whose cost would pad both sides of a ratio. */
void run(Strings command, const char *output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output ? output : NOWHERE,
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
    pid_t child = 0;
    int failure = posix_spawnp(&child, command[0], &actions, NULL, as_arguments(command), environ);
    if (failure)
        errx(EXIT_FAILURE, "can't run %s: %s", command[0], strerror(failure));
    megabytes_at_end(child);
    posix_spawn_file_actions_destroy(&actions);
}

double run_milliseconds(const Job *job)
{
    double start = milliseconds_now();
    run(job->command, NULL);
    return milliseconds_now() - start;
}

/* By fork, since a spawned child starts out with its parent's peak. */
double run_megabytes(const Job *job)
{
    pid_t child = fork();
    if (child < 0 || (child == 0 && !freopen(NOWHERE, "w", stdout)))
        err(EXIT_FAILURE, "can't start %s", job->command[0]);
    if (child == 0)
        become(job->command);
    return megabytes_at_end(child);
}
