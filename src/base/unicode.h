/* Decoding, shared by the files of this folder. */
#ifndef LUCKBOOK_BASE_UNICODE_H
#define LUCKBOOK_BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

#include "luckbook/base/list.h"

#define ELLIPSIS "…"

enum { STRAY_BYTE = -1, FIRST_NON_ASCII = 0x80, LONGEST_CODE_POINT = 4 };

/* Reads one code point and steps over it. A byte that starts none gives STRAY_BYTE. */
static inline int32_t unicode_next(const char **cursor)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)*cursor;
    utf8proc_int32_t code = bytes[0];
    utf8proc_ssize_t length = 1;
    if (code >= FIRST_NON_ASCII) {
        size_t available = strnlen(*cursor, LONGEST_CODE_POINT);
        length = utf8proc_iterate(bytes, (utf8proc_ssize_t)available, &code);
    }
    *cursor += length > 0 ? length : 1;
    return length > 0 ? code : STRAY_BYTE;
}

/* Line separators and direction overrides count too: they also move other text about. */
static inline bool unicode_is_control(int32_t code)
{
    return (code >= 0 && code < ' ') || (code >= 0x7F && code <= 0x9F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/* utf8proc gives no room to a spacing mark, such as a Devanagari vowel sign, but terminals do. */
static inline int unicode_cells(int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? max_int(1, utf8proc_charwidth(code))
                                                           : utf8proc_charwidth(code);
}

static inline bool is_continuation_byte(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static inline bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

#endif
