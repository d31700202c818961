#include "name_patterns.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 7 };

/* The length of a key without the digits at its end. */
static size_t before_digits(const char *key, size_t length)
{
    while (length > 0 && isdigit((unsigned char)key[length - 1]))
        length--;
    return length;
}

bool matches_numbered(const char *key, const char *typed)
{
    size_t stem = before_digits(typed, strlen(typed));
    size_t key_stem = before_digits(key, strlen(key));
    if (!typed[stem] || strcmp(typed + stem, key + key_stem) != 0)
        return false;
    while (stem > 0 && typed[stem - 1] == ' ')
        stem--;
    return stem > 0 && stem <= key_stem && strncmp(key, typed, stem) == 0;
}

bool matches_start(const char *key, const char *typed)
{
    size_t length = strlen(typed);
    return text_starts_with(key, typed) &&
           !(isdigit((unsigned char)typed[length - 1]) && isdigit((unsigned char)key[length]));
}

bool read_range(Arena *arena, const char *key, Range *range)
{
    size_t second = before_digits(key, strlen(key));
    if (!key[second] || second == 0 || key[second - 1] != '-')
        return false;
    size_t first = before_digits(key, second - 1);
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
