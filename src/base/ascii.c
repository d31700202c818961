/* Stand-ins for a terminal without Unicode. */
#include "luckbook/base/ink.h"
#include "unicode.h"

enum { LONGEST_DECOMPOSITION = 18 };

static const struct {
    const char *glyphs, *ascii;
} STAND_INS[] = {
    {"→", "->"},   {"←", "<-"},     {"↑▲▴", "^"}, {"↓▼▾", "v"},    {"▸▶►›»", ">"},
    {"◂◀‹«", "<"}, {"─━–—−·", "-"}, {"═▓", "="},  {"│┃║▏", "|"},   {"┌┐└┘├┤┬┴┼╭╮╰╯▒†", "+"},
    {"█■", "#"},   {"░", "."},      {"…", "~"},   {"◆●•★✓✔", "*"}, {"◇○", "o"},
    {"×✗✘", "x"},  {"‘’", "'"},     {"“”", "\""}, {"ß", "ss"},     {"æ", "ae"},
    {"Æ", "AE"},   {"œ", "oe"},     {"Œ", "OE"},  {"ø", "o"},      {"Ø", "O"},
    {"ðđ", "d"},   {"ÐĐ", "D"},     {"þ", "th"},  {"Þ", "Th"},     {"ł", "l"},
    {"Ł", "L"},
};

#define ONE(code) \
    {             \
        (code), 0 \
    }
#define FOUR(code) ONE(code), ONE((code) + 1), ONE((code) + 2), ONE((code) + 3)
#define SIXTEEN(code) FOUR(code), FOUR((code) + 4), FOUR((code) + 8), FOUR((code) + 12)

/* Each ASCII character as a string of its own. */
static const char ALONE[FIRST_NON_ASCII][2] = {SIXTEEN(0),  SIXTEEN(16), SIXTEEN(32), SIXTEEN(48),
                                               SIXTEEN(64), SIXTEEN(80), SIXTEEN(96), SIXTEEN(112)};

const char *ink_ascii(int32_t code)
{
    if (code >= 0 && code < FIRST_NON_ASCII)
        return ALONE[code];
    for (int i = 0; i < COUNT_OF(STAND_INS); i++)
        for (const char *cursor = STAND_INS[i].glyphs; *cursor;)
            if (unicode_next(&cursor) == code)
                return STAND_INS[i].ascii;

    utf8proc_int32_t parts[LONGEST_DECOMPOSITION] = {0};
    int boundary = 0;
    if (utf8proc_decompose_char(code, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT,
                                &boundary) > 0 &&
        parts[0] < FIRST_NON_ASCII)
        return ALONE[parts[0]];
    static const char *const unknown[] = {"", "?", "??"};
    return unknown[unicode_cells(code)];
}
