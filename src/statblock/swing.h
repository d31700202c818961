/* One item of a printed routine: "2 claws (1d3)", "1-6(x2)", "1d4 + poison". */
#ifndef LUCKBOOK_STATBLOCK_SWING_H
#define LUCKBOOK_STATBLOCK_SWING_H

#include "parts.h"

typedef struct {
    int times;          /* 0 if it doesn't say */
    const char *name;   /* "" if it has none */
    const char *damage; /* in plain notation, or NULL */
    const char *text;
    int more_words;  /* than these need */
    bool says_more;  /* in figures, or under another name */
    bool has_factor; /* `times` stood after the damage, which it may multiply */
} Swing;

/* Under a label for damage, a bare number is damage; elsewhere it is a count. */
Swing swing_from(Arena *arena, const char *text, bool is_damage);

#endif
