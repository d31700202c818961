/* Time at the table, as against time in the game. `at` is in seconds since 1970. */
#ifndef LUCKBOOK_IO_REAL_TIME_H
#define LUCKBOOK_IO_REAL_TIME_H

#include <stdint.h>

#include "luckbook/base/arena.h"

/* Since some fixed moment; it never goes back. */
int64_t steady_milliseconds(void);

typedef enum {
    DATE_IN_FIGURES, /* "2025-05-03" */
    DATE_IN_COLUMN,  /* " 3 May 2025" */
    DATE_IN_PROSE,   /* "3 September 2025" */
} DateStyle;

/* Both are "" if `at` is beyond the calendar. */
const char *local_date_text(Arena *arena, int64_t at, DateStyle style);
/* "2025-05-03T19:30:00Z" */
const char *utc_text(Arena *arena, int64_t at);

#endif
