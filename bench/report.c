/* Measuring a row, and printing it as a line of a Markdown table. */
#include "bench.h"

#include <err.h>
#include <stdlib.h>

enum { RUNS_A_WARM_UP = 20 };

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

typedef struct {
    double subject, baseline;
} Medians;

static double median(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, ascending);
    return samples[count / 2];
}

/* Timings drift, so the two sides take turns, and take turns at going first. */
static Medians measure(const Row *row)
{
    size_t runs = (size_t)row->runs;
    double *samples = calloc(2 * runs, sizeof *samples);
    if (!samples)
        err(EXIT_FAILURE, "%s", row->title);
    const Job *sides[] = {&row->subject, &row->baseline};
    size_t warm_ups = runs / RUNS_A_WARM_UP;
    for (size_t pair = 0; pair < warm_ups + runs; pair++) {
        for (size_t turn = 0; turn < 2; turn++) {
            size_t side = (pair + turn) % 2;
            double sample = sides[side]->command ? row->measure(sides[side]) : 0;
            if (pair >= warm_ups)
                samples[side * runs + pair - warm_ups] = sample;
        }
    }
    Medians medians = {median(samples, runs), median(samples + runs, runs)};
    free(samples);
    return medians;
}

/* To three figures, or as a whole number. */
static void print_figure(double figure)
{
    printf(figure < 100 ? "%#.3g" : "%.0f", figure);
}

static void print_amount(double amount, const char *unit)
{
    print_figure(amount);
    printf(" %s | ", unit);
}

void report_heading(void)
{
    printf("| what | measured | against | ratio | at most | holds |\n|---|--:|--:|--:|--:|---|\n");
    fflush(stdout);
}

void report_row(const Row *row)
{
    Medians medians = measure(row);
    double judged = medians.subject;
    printf("| %s | ", row->title);
    print_amount(medians.subject, row->unit);
    if (row->baseline.command) {
        judged /= medians.baseline;
        print_amount(medians.baseline, row->unit);
        print_figure(judged);
    } else {
        printf("|");
    }
    if (row->most > 0)
        printf(" | %g | %s |\n", row->most, judged <= row->most ? "yes" : "NO");
    else
        printf(" | | |\n");
    fflush(stdout);
}
