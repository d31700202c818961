#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

#include "luckbook/arena.h"

enum { WARM_UP_PAIRS = 5, PAIRS = 101 };

#define SMALL "1000.db"
#define LARGE "100000.db"

/* One row of the report. */
typedef struct {
    const char *title;
    double (*measure)(const char *const *command);
    const char *unit;
    const char *const *subject;
    const char *const *baseline;
} Comparison;

static const Comparison COMPARISONS[] = {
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
    campaign_build(SMALL, 1000);
    campaign_build(LARGE, 100000);
    printf("%-52s %6s   medians of %d runs\n", "", "ratio", PAIRS);
    for (int i = 0; i < COUNT_OF(COMPARISONS); i++)
        compare(&COMPARISONS[i]);
    return EXIT_SUCCESS;
}
