/* Verifying and backing up, and what they cost somebody who plays meanwhile. */
#include "bench.h"

#include <err.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "luckbook/base/arena.h"

#define COPY "copy.luck"
#define CHECK "PRAGMA integrity_check"
#define SQLITE(...) .command = STRINGS("sqlite3", __VA_ARGS__)

static const char DOT_BACKUP[] = ".backup " COPY;

static double copy_milliseconds(const Job *job)
{
    double taken = run_milliseconds(job);
    unlink(COPY);
    return taken;
}

/* The mean of the awards that are given, ten a second, for as long as the job runs. */
static double award_milliseconds(const Job *job)
{
    enum { PAUSE_US = 100000 };
    const Job award = {AWARD(HUGE)};
    pid_t child = fork();
    if (child < 0 || (child == 0 && !freopen("/dev/null", "w", stdout)))
        err(EXIT_FAILURE, "can't start %s", job->command[0]);
    if (child == 0)
        become(job->command);
    double total = 0;
    int count = 0;
    int status = 0;
    do {
        usleep(PAUSE_US);
        total += run_milliseconds(&award);
        count++;
    } while (waitpid(child, &status, WNOHANG) == 0);
    if (status != 0)
        errx(EXIT_FAILURE, "%s failed while commands were recorded", job->command[0]);
    unlink(COPY);
    return total / count;
}

#define IDLE .command = STRINGS("sleep", "3")

/* clang-format off */
static const Row ROWS[] = {
    {"`verify`, against `PRAGMA integrity_check`, at 100,000", RUN_TIME, FEW, 2,
     {ON(LARGE, "verify")}, {SQLITE(LARGE, CHECK)}},
    {"`verify`, against that check, at 1,000,000", RUN_TIME, ONCE, 2,
     {ON(HUGE, "verify")}, {SQLITE(HUGE, CHECK)}},
    {"`backup`, against `.backup` and that check, at 100,000", copy_milliseconds, "ms", FEW, 2,
     {ON(LARGE, "backup", COPY)}, {SQLITE(LARGE, DOT_BACKUP, CHECK)}},
    {"`backup`, against those, at 1,000,000", copy_milliseconds, "ms", ONCE, 2,
     {ON(HUGE, "backup", COPY)}, {SQLITE(HUGE, DOT_BACKUP, CHECK)}},
    {"a recorded command during `verify` at 1,000,000, against none", award_milliseconds, "ms", ONCE, 5,
     {ON(HUGE, "verify")}, {IDLE}},
    {"a recorded command during `backup` at 1,000,000, against none", award_milliseconds, "ms", ONCE, 5,
     {ON(HUGE, "backup", COPY)}, {IDLE}},
};
/* clang-format on */

MEASURE(ROWS, NULL)
