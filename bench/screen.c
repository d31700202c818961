/* Timing a key on the real screen, through a pseudo-terminal. */
#include "bench.h"

#include <err.h>
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000, QUIET_MS = 10 };

/* Reads until the screen has drawn `word`. */
static void await(int terminal, const char *word)
{
    static char seen[1 << 16];
    size_t length = 0;
    while (!memmem(seen, length, word, strlen(word))) {
        ssize_t count = poll(&(struct pollfd){terminal, .events = POLLIN}, 1, PATIENCE_MS) > 0
                            ? read(terminal, seen + length, sizeof seen - length)
                            : 0;
        if (count <= 0)
            errx(EXIT_FAILURE, "the screen never showed \"%s\"", word);
        length += (size_t)count;
    }
}

static void drain(int terminal)
{
    char ignored[BUFSIZ];
    while (poll(&(struct pollfd){terminal, .events = POLLIN}, 1, QUIET_MS) > 0 &&
           read(terminal, ignored, sizeof ignored) > 0)
        continue;
}

double screen_timed(const char *const *steps)
{
    int terminal = 0;
    fflush(stdout);
    pid_t child = forkpty(&terminal, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (child < 0)
        err(EXIT_FAILURE, "forkpty");
    if (child == 0) {
        setenv("TERM", "xterm-256color", 1);
        execlp("luckbook", "luckbook", "-f", steps[0], (char *)NULL);
        err(EXIT_FAILURE, "luckbook");
    }
    await(terminal, "Brom");
    double elapsed = 0;
    for (const char *const *step = steps + 1; *step; step += 2) {
        drain(terminal);
        double start = milliseconds_now();
        if (write(terminal, step[0], strlen(step[0])) < 0)
            err(EXIT_FAILURE, "typing");
        await(terminal, step[1]);
        elapsed = milliseconds_now() - start;
    }
    close(terminal);
    waitpid(child, NULL, 0);
    return elapsed;
}
