#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "luckbook/arena.h"

enum { WARM_UP_PAIRS = 5, PAIRS = 101 };

#define SMALL "1000.luck"
#define LARGE "100000.luck"
#define HUGE "1000000.luck"

#define OPEN_LEDGER "4", "search"
#define JUMP_TO_START "\033[H", CAMPAIGN_NAME

/* The first is for trying things out by hand. One that is there already is used as it is. */
static const struct {
    const char *path;
    int sessions, entries;
} CAMPAIGNS[] = {{"200.luck", 200, 0}, {SMALL, 0, 1000}, {HUGE, 0, 1000000}, {LARGE, 0, 100000}};

/* One row of the report. */
typedef struct {
    const char *title;
    double (*measure)(const char *const *command);
    const char *unit;
    const char *const *subject;
    const char *const *baseline;
} Comparison;

static const Comparison COMPARISONS[] = {
    {"opening the ledger, 1,000,000 entries against 1,000", screen_timed, "ms",
     COMMAND(HUGE, OPEN_LEDGER), COMMAND(SMALL, OPEN_LEDGER)},
    {"jumping to its start, 1,000,000 against 1,000", screen_timed, "ms",
     COMMAND(HUGE, OPEN_LEDGER, JUMP_TO_START), COMMAND(SMALL, OPEN_LEDGER, JUMP_TO_START)},
    {"a session's recap, 1,000,000 against 1,000", run_timed, "ms",
     COMMAND("luckbook", "-f", HUGE, "session", "show", "2003"),
     COMMAND("luckbook", "-f", SMALL, "session", "show", "3")},
    {"show --at, 1,000,000 against 1,000", run_timed, "ms",
     COMMAND("luckbook", "-f", HUGE, "show", "--at", "session:2003"),
     COMMAND("luckbook", "-f", SMALL, "show", "--at", "session:3")},
    {"a recorded command, 100,000 entries against 1,000", run_timed, "ms",
     COMMAND("luckbook", "-f", LARGE, "luck", "award", "Brom", "1"),
     COMMAND("luckbook", "-f", SMALL, "luck", "award", "Brom", "1")},
    {"show, 100,000 entries against 1,000", run_timed, "ms",
     COMMAND("luckbook", "-f", LARGE, "show"), COMMAND("luckbook", "-f", SMALL, "show")},
};

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(double samples[PAIRS])
{
    qsort(samples, PAIRS, sizeof *samples, ascending);
    return samples[PAIRS / 2];
}

/* Timings drift, so the two sides take turns, and take turns at going first. */
static void compare(const Comparison *row)
{
    const char *const *sides[] = {row->subject, row->baseline};
    double samples[2][PAIRS];
    for (int run = 0; run < 2 * WARM_UP_PAIRS; run++)
        row->measure(sides[run % 2]);
    for (int pair = 0; pair < PAIRS; pair++) {
        int first = pair % 2;
        samples[first][pair] = row->measure(sides[first]);
        samples[1 - first][pair] = row->measure(sides[1 - first]);
    }
    double subject = median(samples[0]);
    double baseline = median(samples[1]);
    printf("%-52s %6.2f   %.2f %s against %.2f\n", row->title, subject / baseline, subject,
           row->unit, baseline);
}

int main(void)
{
    for (int i = 0; i < COUNT_OF(CAMPAIGNS); i++)
        if (access(CAMPAIGNS[i].path, F_OK) != 0)
            campaign_build(CAMPAIGNS[i].path, CAMPAIGNS[i].sessions, CAMPAIGNS[i].entries);
    printf("%-52s %6s   medians of %d runs\n", "", "ratio", PAIRS);
    for (int i = 0; i < COUNT_OF(COMPARISONS); i++)
        compare(&COMPARISONS[i]);
    return EXIT_SUCCESS;
}
