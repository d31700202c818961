/* The short ways to write a name, for characters and figures alike. All texts are folded. */
#ifndef LUCKBOOK_COMMAND_PARSE_NAME_PATTERNS_H
#define LUCKBOOK_COMMAND_PARSE_NAME_PATTERNS_H

#include "luckbook/base/text.h"

/* "g3" and "gh 3" both stand for "ghoul 3". */
bool matches_numbered(const char *key, const char *typed);
/* "C3" starts "C3PO", but "Ghoul 1" doesn't start "Ghoul 10". `typed` is not empty. */
bool matches_start(const char *key, const char *typed);

/* "g1-5" */
typedef struct {
    const char *stem;
    long first, last;
} Range;

bool read_range(Arena *arena, const char *key, Range *range);
bool require_rising(Range range, Error *error);

#endif
