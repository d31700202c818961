/* Using a program's screen through a pseudo-terminal, and what that takes. */
#include "bench.h"

#include <err.h>
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000, QUIET_MS = 20 };

static size_t take(int terminal, char *bytes, size_t room, int milliseconds)
{
    ssize_t count = poll(&(struct pollfd){terminal, .events = POLLIN}, 1, milliseconds) > 0
                        ? read(terminal, bytes, room)
                        : 0;
    return count > 0 ? (size_t)count : 0;
}

/* Reads until `word` is drawn and the screen is still, and gives the time of its last byte. */
static double await(int terminal, const char *word)
{
    static char seen[1 << 16];
    size_t length = 0;
    do {
        size_t count = take(terminal, seen + length, sizeof seen - length, PATIENCE_MS);
        if (count == 0)
            errx(EXIT_FAILURE, "the screen never showed \"%s\"", word);
        length += count;
    } while (!memmem(seen, length, word, strlen(word)));

    double painted = milliseconds_now();
    while (take(terminal, seen, sizeof seen, QUIET_MS) > 0)
        painted = milliseconds_now();
    return painted;
}

static void press(int terminal, const char *key)
{
    if (write(terminal, key, strlen(key)) < 0)
        err(EXIT_FAILURE, "typing");
}

typedef struct {
    double milliseconds, megabytes;
} Cost;

static Cost use_screen(const Job *job)
{
    int terminal = 0;
    double start = milliseconds_now();
    pid_t child = forkpty(&terminal, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (child < 0)
        err(EXIT_FAILURE, "forkpty");
    if (child == 0)
        become(job->command);
    Cost cost = {.milliseconds = await(terminal, job->ready) - start};
    for (Strings step = job->steps; step && *step; step += 2) {
        start = milliseconds_now();
        press(terminal, step[0]);
        cost.milliseconds = await(terminal, step[1]) - start;
    }
    if (job->leave) {
        press(terminal, job->leave);
        await(terminal, "");
    }
    press(terminal, "q");
    cost.megabytes = megabytes_at_end(child);
    close(terminal);
    return cost;
}

double screen_milliseconds(const Job *job)
{
    return use_screen(job).milliseconds;
}

double screen_megabytes(const Job *job)
{
    return use_screen(job).megabytes;
}
