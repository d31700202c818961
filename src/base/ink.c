#include "luckbook/base/ink.h"

#include <string.h>

#include "unicode.h"

enum { FIRST_MARK = 0xF5, REPLACEMENT_CHARACTER = 0xFFFD };

static bool is_mark(char byte)
{
    return (unsigned char)byte >= FIRST_MARK && (unsigned char)byte < FIRST_MARK + INK_COUNT;
}

const char *ink_mark(Ink ink)
{
    static const char *const marks[INK_COUNT] = {PLAIN, STRONG, DIM,  GOOD, WARN,
                                                 BAD,   LIFE,   LUCK, TITLE};
    return marks[ink];
}

bool ink_next(const char **cursor, Glyph *glyph)
{
    for (; is_mark(**cursor); ++*cursor)
        glyph->ink = (Ink)((unsigned char)**cursor - FIRST_MARK);
    if (!**cursor)
        return false;
    int32_t code = unicode_next(cursor);
    if (code == STRAY_BYTE)
        code = REPLACEMENT_CHARACTER;
    else if (unicode_is_control(code))
        code = ' ';
    glyph->code = code;
    glyph->cells = code < FIRST_NON_ASCII ? 1 : unicode_cells(code);
    return true;
}

int ink_width(const char *inked)
{
    int cells = 0;
    for (Glyph glyph = {0}; ink_next(&inked, &glyph);)
        cells += glyph.cells;
    return cells;
}

const char *ink_clip(Arena *arena, const char *inked, int cells)
{
    if (cells <= 0)
        return "";
    if (strnlen(inked, (size_t)cells + 1) <= (size_t)cells) /* no glyph is wider than its bytes */
        return inked;
    const char *cursor = inked;
    const char *kept = inked;
    int used = 0;
    for (Glyph glyph = {0}; used <= cells && ink_next(&cursor, &glyph);) {
        used += glyph.cells;
        if (used < cells)
            kept = cursor;
    }
    if (used <= cells)
        return inked;

    /* Whatever follows must find the ink that the whole text would have left. */
    const char *last_mark = "";
    for (const char *cut = kept; *cut; cut++)
        if (is_mark(*cut))
            last_mark = cut;
    return arena_printf(arena, "%.*s" ELLIPSIS "%.1s", (int)(kept - inked), inked, last_mark);
}

const char *ink_pad(Arena *arena, const char *inked, int cells)
{
    return arena_printf(arena, "%s%*s", inked, max_int(0, cells - ink_width(inked)), "");
}

/* A place in inked text, with the ink that is in force there. */
typedef struct {
    const char *at;
    Ink ink;
} Place;

/* Returns the end of the line that starts at `*place`, and moves that to the next line's start. */
static const char *take_line(Place *place, int cells)
{
    const char *cursor = place->at;
    const char *word_end = NULL;
    Place next_word = *place;
    bool after_word = false;
    int used = 0;
    for (Glyph glyph = {.ink = place->ink}; ink_next(&cursor, &glyph); used += glyph.cells) {
        bool is_space = glyph.code == ' ';
        const char *before = place->at;
        if (is_space && after_word)
            word_end = before;
        if (is_space)
            next_word = (Place){cursor, glyph.ink};
        if (cursor[-1] == '\n') {
            *place = next_word;
            return used > cells && word_end ? word_end : before;
        }
        if (used + glyph.cells > cells && used > 0 && glyph.cells && !(is_space && word_end)) {
            if (word_end)
                *place = next_word;
            return word_end ? word_end : before;
        }
        after_word = !is_space;
        *place = (Place){cursor, glyph.ink};
    }
    place->at = cursor;
    return used > cells && word_end ? word_end : cursor;
}

Words ink_wrap(Arena *arena, const char *inked, int cells)
{
    Words lines = {0};
    Place place = {inked, INK_PLAIN};
    do {
        Place start = place;
        const char *line =
            arena_slice(arena, start.at, (size_t)(take_line(&place, cells) - start.at));
        if (start.ink != INK_PLAIN)
            line = arena_printf(arena, "%s%s", ink_mark(start.ink), line);
        VEC_PUSH(arena, &lines, line);
    } while (*place.at);
    return lines;
}

const char *ink_strip(Arena *arena, const char *inked)
{
    Text text = {.arena = arena};
    for (Glyph glyph = {0}; ink_next(&inked, &glyph);) {
        utf8proc_uint8_t bytes[LONGEST_CODE_POINT];
        size_t length = (size_t)utf8proc_encode_char(glyph.code, bytes);
        text_add_bytes(&text, (const char *)bytes, length);
    }
    return text_string(&text);
}
