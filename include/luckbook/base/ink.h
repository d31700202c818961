/* Text as it is shown: colours named by role, and widths in terminal cells.
 *
 * "Inked" text switches role with single bytes that UTF-8 never uses. Users' text is always valid
 * UTF-8, so it can be pasted into inked text without being able to change a colour. */
#ifndef LUCKBOOK_BASE_INK_H
#define LUCKBOOK_BASE_INK_H

#include <stdint.h>

#include "luckbook/base/text.h"

#define PLAIN "\xF5"
#define STRONG "\xF6"
#define DIM "\xF7"
#define GOOD "\xF8"
#define WARN "\xF9"
#define BAD "\xFA"
#define LIFE "\xFB"
#define LUCK "\xFC"
#define TITLE "\xFD"

/* In the order of the marks above. */
typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_DIM,
    INK_GOOD,
    INK_WARN,
    INK_BAD,
    INK_LIFE,
    INK_LUCK,
    INK_TITLE,
    INK_COUNT
} Ink;

/* One code point that is safe to show: a control character or a stray byte has become a space or
 * U+FFFD. */
typedef struct {
    int32_t code;
    int cells; /* 0 for a combining mark, 2 for a wide character */
    Ink ink;
} Glyph;

/* Steps `*cursor` over the next glyph; false at the end. `glyph->ink` carries over between calls,
 * so set it before the first. */
bool ink_next(const char **cursor, Glyph *glyph);
/* What stands for a glyph on a terminal without Unicode: "->" for an arrow, "e" for an "é". */
const char *ink_ascii(int32_t code);
const char *ink_mark(Ink ink);

int ink_width(const char *inked);
/* At most `cells` wide, ending in "…" if something was cut. */
const char *ink_clip(Arena *arena, const char *inked, int cells);
/* With spaces added to make it at least `cells` wide. */
const char *ink_pad(Arena *arena, const char *inked, int cells);
/* Lines of at most `cells`, broken at spaces where possible; each starts in the right ink. */
Words ink_wrap(Arena *arena, const char *inked, int cells);
/* Without marks or control characters. */
const char *ink_strip(Arena *arena, const char *inked);

#endif
