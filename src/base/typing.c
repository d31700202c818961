#include "luckbook/base/typing.h"

#include <ctype.h>
#include <stdlib.h>

#include "luckbook/base/ink.h"
#include "unicode.h"

static const struct {
    int32_t first, last;
    const char *plain;
} LOOKALIKES[] = {
    {0x00A0, 0x00A0, " "},  {0x00AD, 0x00AD, ""},  {0x00B4, 0x00B4, "'"}, {0x02BB, 0x02BC, "'"},
    {0x2000, 0x200A, " "},  {0x200B, 0x200B, ""},  {0x2010, 0x2015, "-"}, {0x2018, 0x201B, "'"},
    {0x201C, 0x201F, "\""}, {0x202F, 0x202F, " "}, {0x2032, 0x2032, "'"}, {0x2033, 0x2033, "\""},
    {0x2044, 0x2044, "/"},  {0x205F, 0x205F, " "}, {0x2060, 0x2060, ""},  {0x2212, 0x2212, "-"},
    {0xFE58, 0xFE58, "-"},  {0xFE63, 0xFE63, "-"}, {0xFEFF, 0xFEFF, ""},  {0xFF0D, 0xFF0D, "-"},
};

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < FIRST_NON_ASCII)
        text++;
    return !*text;
}

static const char *lookalike(int32_t code)
{
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++)
        if (code >= LOOKALIKES[i].first && code <= LOOKALIKES[i].last)
            return LOOKALIKES[i].plain;
    return NULL;
}

/* `stand_in` gives NULL for what stays as it is. */
static const char *replaced(Arena *arena, const char *text, const char *(*stand_in)(int32_t code))
{
    if (is_ascii(text))
        return text;
    Text result = {.arena = arena};
    while (*text) {
        const char *start = text;
        const char *other = stand_in(unicode_next(&text));
        text_add_bytes(&result, other ? other : start,
                       other ? strlen(other) : (size_t)(text - start));
    }
    return text_string(&result);
}

const char *text_plain(Arena *arena, const char *text)
{
    return replaced(arena, text, lookalike);
}

static bool is_fraction_sign(int32_t code)
{
    enum { QUARTER = 0xBC, THREE_QUARTERS = 0xBE, SEVENTH = 0x2150, ONE_OVER = 0x215F };
    return (code >= QUARTER && code <= THREE_QUARTERS) || (code >= SEVENTH && code <= ONE_OVER);
}

bool text_has_fraction_sign(const char *text)
{
    while (*text)
        if (is_fraction_sign(unicode_next(&text)))
            return true;
    return false;
}

const char *text_fold_figures(Arena *arena, const char *text)
{
    Text apart = {.arena = arena};
    for (const char *at = text; *at;) {
        const char *start = at;
        if (utf8proc_category(unicode_next(&at)) == UTF8PROC_CATEGORY_NO && start > text &&
            isdigit((unsigned char)start[-1]))
            text_add(&apart, " ");
        text_add_bytes(&apart, start, (size_t)(at - start));
    }
    return text_plain(arena, text_fold(arena, text_string(&apart)));
}

static bool ends_a_line(int32_t code)
{
    enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    return (code >= '\n' && code <= '\r') || code == LINE_SEPARATOR || code == PARAGRAPH_SEPARATOR;
}

const char *text_plain_lines(Arena *arena, const char *text)
{
    char *copy = arena_alloc(arena, strlen(text) + 1);
    char *to = copy;
    for (const char *at = text; *at;) {
        at += at[0] == '\r' && at[1] == '\n';
        const char *start = at;
        int32_t code = unicode_next(&at);
        if (unicode_is_control(code) && code != '\t')
            *to++ = ends_a_line(code) ? '\n' : ' ';
        else
            while (start < at)
                *to++ = *start++;
    }
    return copy;
}

void text_plain_spaces(char *text)
{
    char *kept = text;
    for (const char *at = text; *at;) {
        const char *start = at;
        bool is_space = text_equal(lookalike(unicode_next(&at)), " ");
        size_t length = is_space ? 1 : (size_t)(at - start);
        memmove(kept, is_space ? " " : start, length);
        kept += length;
    }
    *kept = '\0';
}

static const char *without_accent(int32_t code)
{
    enum {
        FIRST_ACCENT = 0x300,
        LAST_ACCENT = 0x36F,
        GREEK_EXTENDED = 0x1F00,
        LATIN_ADDED = 0x1E00
    };
    if (code >= FIRST_ACCENT && code <= LAST_ACCENT)
        return "";
    bool is_latin = code < FIRST_ACCENT || (code >= LATIN_ADDED && code < GREEK_EXTENDED);
    if (is_latin && utf8proc_category(code) == UTF8PROC_CATEGORY_LL && *ink_ascii(code) != '?')
        return ink_ascii(code);
    return lookalike(code);
}

const char *text_unaccented(Arena *arena, const char *folded)
{
    if (is_ascii(folded))
        return folded;
    utf8proc_uint8_t *apart = utf8proc_NFD((const utf8proc_uint8_t *)folded);
    if (!apart)
        out_of_memory();
    const char *text = arena_text(arena, (const char *)apart);
    free(apart);
    return replaced(arena, text, without_accent);
}

const char *text_ungrouped(Arena *arena, const char *text)
{
    static const char DIGITS[] = "0123456789";
    if (!strchr(text, ','))
        return text;
    Text result = {.arena = arena};
    for (const char *at = text; *at;) {
        size_t digits = strspn(at, DIGITS);
        /* The 6,100 of "1d6,100" is no number. */
        bool leads = digits >= 1 && digits <= 3 && *at != '0' &&
                     (at == text || tolower((unsigned char)at[-1]) != 'd');
        size_t length = digits ? digits : 1;
        text_add_bytes(&result, at, length);
        for (at += length; leads && *at == ',' && strspn(at + 1, DIGITS) == 3; at += 4)
            text_add_bytes(&result, at + 1, 3);
    }
    return text_string(&result);
}
