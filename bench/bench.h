/* The measurements of docs/performance.md. They run in an empty folder, with luckbook on PATH. */
#ifndef BENCH_H
#define BENCH_H

/* A program and its arguments. */
#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Runs a command with its output discarded, and returns the milliseconds from its start to its
 * exit. A command that fails ends the benchmark. */
double run_timed(const char *const *command);

/* Plays a new campaign at `path` until its ledger holds `entries` entries. */
void campaign_build(const char *path, int entries);

#endif
