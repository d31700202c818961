#include "name_patterns.h"

#include <stdlib.h>
#include <string.h>

#include "luckbook/base/names.h"
#include "luckbook/base/typing.h"

enum { MOST_DIGITS = 7 };

bool read_range(Arena *arena, const char *key, Range *range)
{
    key = text_plain(arena, key);
    size_t second = name_before_digits(key, strlen(key));
    if (!key[second] || second == 0 || key[second - 1] != '-')
        return false;
    size_t first = name_before_digits(key, second - 1);
    if (first == 0 || first == second - 1 || second - first > MOST_DIGITS + 1 ||
        strlen(key + second) > MOST_DIGITS)
        return false;
    *range = (Range){arena_slice(arena, key, first), strtol(key + first, NULL, 10),
                     strtol(key + second, NULL, 10)};
    return true;
}

bool require_rising(Range range, Error *error)
{
    return range.first <= range.last || bad_input(error, "A range runs upwards: write %s%ld-%ld.",
                                                  range.stem, range.last, range.first);
}
