/* A range of numbered names, for characters and figures alike. */
#ifndef LUCKBOOK_COMMAND_PARSE_NAME_PATTERNS_H
#define LUCKBOOK_COMMAND_PARSE_NAME_PATTERNS_H

#include "luckbook/base/text.h"

/* "g1-5" */
typedef struct {
    const char *stem;
    long first, last;
} Range;

bool read_range(Arena *arena, const char *key, Range *range);
bool require_rising(Range range, Error *error);

#endif
