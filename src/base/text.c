#include "luckbook/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/typing.h"
#include "unicode.h"

/* It folds to itself, and is all that most entries have beyond ASCII. */
#define ARROW "→"

enum { FIRST_CAPACITY = 64, EXCERPT_CODE_POINTS = 64 };

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    size_t needed = text->length + length + 1;
    if (!text->bytes || needed > text->capacity) {
        text->capacity = needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed * 2;
        char *larger = arena_alloc(text->arena, text->capacity);
        text->bytes = text->bytes ? memcpy(larger, text->bytes, text->length) : larger;
    }
    if (length)
        memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

PRINTF_LIKE(3, 0)
static void add_after(Text *text, const char *separator, const char *format, va_list arguments)
{
    const char *addition = arena_vprintf(text->arena, format, arguments);
    if (text->length)
        text_add_bytes(text, separator, strlen(separator));
    text_add_bytes(text, addition, strlen(addition));
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_after(text, "", format, arguments);
    va_end(arguments);
}

void text_join(Text *text, const char *separator, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_after(text, separator, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

const char *text_or_empty(const char *text)
{
    return text ? text : "";
}

bool text_equal(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    size_t tail = strlen(ending);
    return length >= tail && strcmp(text + length - tail, ending) == 0;
}

bool is_word_byte(char byte)
{
    return (unsigned char)byte > 127 || isalnum((unsigned char)byte);
}

bool text_is_utf8(const char *text)
{
    while (*text)
        if (unicode_next(&text) == STRAY_BYTE)
            return false;
    return true;
}

bool text_has_controls(const char *text)
{
    while (*text)
        if (unicode_is_control(unicode_next(&text)))
            return true;
    return false;
}

int text_code_points(const char *text)
{
    int count = 0;
    for (; *text; count++)
        unicode_next(&text);
    return count;
}

void text_scrub(char *text)
{
    for (const char *cursor = text; *cursor;)
        if (unicode_next(&cursor) == STRAY_BYTE)
            text[cursor - text - 1] = '?';
}

const char *text_trim(Arena *arena, const char *text)
{
    while (is_blank(*text))
        text++;
    size_t length = strlen(text);
    while (length && is_blank(text[length - 1]))
        length--;
    return arena_slice(arena, text, length);
}

const char *text_excerpt(Arena *arena, const char *text)
{
    const char *end = text;
    for (int i = 0; *end && i < EXCERPT_CODE_POINTS; i++)
        unicode_next(&end);
    return arena_printf(arena, "%.*s%s", (int)(end - text), text, *end ? ELLIPSIS : "");
}

static char *fold(Arena *arena, const char *text)
{
    char *folded = arena_text(arena, text);
    bool is_done = true;
    for (char *byte = folded; *byte; byte++) {
        if (*byte >= 'A' && *byte <= 'Z')
            *byte = (char)(*byte - 'A' + 'a');
        else if ((unsigned char)*byte >= FIRST_NON_ASCII && text_starts_with(byte, ARROW))
            byte += strlen(ARROW) - 1;
        else if ((unsigned char)*byte >= FIRST_NON_ASCII)
            is_done = false;
    }
    if (is_done)
        return folded;

    text_scrub(folded);
    utf8proc_uint8_t *normal = utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)folded);
    if (!normal)
        out_of_memory();
    folded = arena_text(arena, (const char *)normal);
    free(normal);
    return folded;
}

const char *text_fold(Arena *arena, const char *text)
{
    return fold(arena, text);
}

const char *text_slug(Arena *arena, const char *text)
{
    char *slug = fold(arena, text_trim(arena, text));
    for (char *byte = slug; *byte; byte++)
        if (*byte == ' ' || *byte == '_')
            *byte = '-';
    return slug;
}

const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}

bool text_to_int(const char *text, const char *what, int least, int most, int *value, Error *error)
{
    Arena scratch = {0};
    const char *digits = text_ungrouped(&scratch, text_plain(&scratch, text));
    char *end = NULL;
    long long number = strtoll(digits, &end, 10); /* saturates, which is out of range too */
    bool has_digits = end != digits;
    while (is_blank(*end))
        end++;
    bool fits = has_digits && !*end && number >= least && number <= most;
    if (fits)
        *value = (int)number;
    else
        error_set(error, ERROR_INPUT, NULL, "%s must be a whole number from %d to %d, not \"%s\".",
                  what, least, most, text_excerpt(&scratch, text));
    arena_free(&scratch);
    return fits;
}

const char *text_capitalized(Arena *arena, const char *text)
{
    char *copy = arena_text(arena, text);
    if (*copy >= 'a' && *copy <= 'z')
        *copy = (char)(*copy - 'a' + 'A');
    return copy;
}
