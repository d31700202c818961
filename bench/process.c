#include "bench.h"

#include <err.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double run_timed(const char *const *command)
{
    /* posix_spawn changes no argument, but its type doesn't say so. */
    union {
        const char *const *given;
        char *const *wanted;
    } arguments = {command};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    double start = milliseconds_now();
    pid_t child = 0;
    int failure = posix_spawnp(&child, command[0], &actions, NULL, arguments.wanted, environ);
    if (failure)
        errx(EXIT_FAILURE, "can't run %s: %s", command[0], strerror(failure));
    int status = 0;
    if (waitpid(child, &status, 0) < 0 || status != 0)
        errx(EXIT_FAILURE, "%s failed", command[0]);
    double elapsed = milliseconds_now() - start;

    posix_spawn_file_actions_destroy(&actions);
    return elapsed;
}
