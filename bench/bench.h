/* The measurements of docs/performance.md. They run in an empty folder, with luckbook on PATH. */
#ifndef BENCH_H
#define BENCH_H

#include <stdio.h>

#define CAMPAIGN_NAME "Wanderings"

/* A program and its arguments. */
#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

double milliseconds_now(void);
/* Runs a command with its output discarded, and returns the milliseconds from its start to its
 * exit. A command that fails ends the benchmark. */
double run_timed(const char *const *command);
/* Opens the screen. `steps` are a campaign, and then pairs of a key and a word that it brings up.
 * Returns the milliseconds from the last key to its word. */
double screen_timed(const char *const *steps);

/* Plays whole sessions into a new campaign, until it has at least that many of each. */
void campaign_build(const char *path, int sessions, int entries);
/* The commands of one session, counted from 0. */
void story_write_session(FILE *script, int index);

#endif
