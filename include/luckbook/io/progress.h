/* A line on the terminal that shows a long command at work. There is one for the whole process. It
 * is watched for around each command and each key, and every SQL statement keeps it moving, so a
 * command needs these calls only to say more. They do nothing while no terminal is watched. */
#ifndef LUCKBOOK_IO_PROGRESS_H
#define LUCKBOOK_IO_PROGRESS_H

#include <stdint.h>
#include <stdio.h>

enum { PROGRESS_DELAY_MS = 1000 };

/* Nothing is shown until `delay_ms` have passed. */
void progress_watch(FILE *terminal, int delay_ms);
/* The same for a screen, which shows each line in a place of its own, and wipes it by itself. */
void progress_watch_with(void (*show)(const char *line), int delay_ms);
/* `doing` is a static text such as "Exporting". A `total` of 0 is unknown. */
void progress_report(const char *doing, int64_t done, int64_t total);
void progress_tick(void);
/* Call it before writing an answer: it stops if that could land on the same terminal. */
void progress_give_way(FILE *answer);
/* Wipes the line, and watches no more. */
void progress_stop(void);

#endif
