/* How well what was typed fits a name. Both are folded, and what was typed is not empty. */
#ifndef LUCKBOOK_BASE_NAMES_H
#define LUCKBOOK_BASE_NAMES_H

#include "luckbook/base/text.h"

/* From the best to the worst. */
typedef enum {
    MATCH_WHOLE,
    MATCH_RETYPED,  /* whole, but with another apostrophe or dash */
    MATCH_NUMBERED, /* "g3" and "gh 3" for "ghoul 3" */
    MATCH_START,    /* "c3" starts "c3po", but "ghoul 1" doesn't start "ghoul 10" */
    MATCH_UNACCENTED,
    MATCH_UNACCENTED_SHORT, /* numbered, or its start */
    MATCH_LATER_WORD,       /* "ilse" for "sister ilse" */
    MATCH_LATER_WORD_SHORT,
    MATCH_NONE
} NameMatch;

NameMatch name_match(Arena *arena, const char *key, const char *typed);
/* The length of the first `length` bytes of a key, without the digits at their end. */
size_t name_before_digits(const char *key, size_t length);

#endif
