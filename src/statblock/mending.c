/* What spreadsheets, scans and line ends do to figures, undone. */
#include <string.h>

#include "parts.h"

/* "1-" and "6" on two lines are 1-6. Only experience has commas inside a figure. */
static const char *unwrapped(Arena *arena, const char *value, const char *joints)
{
    char *copy = arena_alloc(arena, strlen(value) + 1);
    char *to = copy;
    for (const char *at = value; *at; at++)
        if (*at != '\n' || at - value < 2 || !is_any(at[-1], joints) || !is_figure(at[-2]) ||
            !is_figure(at[1]))
            *to++ = *at;
    return copy;
}

/* ="1-1" and '1-1 keep a spreadsheet from making a date; 7.0 is its way to write 7. */
static const char *out_of_cell(Arena *arena, const char *value)
{
    value += text_starts_with(value, "=\"");
    size_t length = strlen(value);
    if (length > 1 && is_any(*value, "\"'") && value[length - 1] == *value)
        return arena_slice(arena, value + 1, length - 2);
    value += *value == '\'';
    size_t whole = strspn(value, "-" DIGITS);
    return whole && is_word(value + whole, ".0|.00") ? arena_slice(arena, value, whole) : value;
}

/* A scan takes 1 for I or l, and 0 for O: "#AT I", "l-6", "ld8", "2-2O". */
static const char *with_digits_for_letters(Arena *arena, const char *value)
{
    char *copy = arena_text(arena, value);
    for (char *at = copy; *at; at++) {
        bool starts_word = at == copy || is_any(at[-1], " /(+-");
        bool in_figure = is_figure(at[1]) || (is_any(at[1], "-d+") && is_figure(at[2])) ||
                         (!at[1] && (at == copy || at[-1] != ' '));
        if (is_any(*at, "Il") && starts_word && in_figure)
            *at = '1';
        if (*at == 'O' &&
            (at == copy ? !at[1] : is_figure(at[-1]) && (!is_alpha(at[1]) || at[1] == 'O')))
            *at = '0';
    }
    return copy;
}

/* "1 to 8" and "1 - 8" are 1-8, but "1d6 - 1" is no range. */
static const char *with_ranges_closed(Arena *arena, const char *value)
{
    char *copy = arena_alloc(arena, strlen(value) + 1);
    char *to = copy;
    for (const char *at = value; *at;) {
        size_t joint = text_starts_with(at, " to ")  ? strlen(" to ")
                       : text_starts_with(at, " - ") ? strlen(" - ")
                                                     : 0;
        if (joint && at > value && is_figure(at[-1]) && is_figure(at[joint]) &&
            !dice_span(at + joint) && !is_any(byte_before(value, at, DIGITS), "dD-+")) {
            *to++ = '-';
            at += joint;
        } else {
            *to++ = *at++;
        }
    }
    return copy;
}

const char *mended(Arena *arena, Label label, const char *printed)
{
    if (label < LABEL_AC || label > LABEL_XP || label == LABEL_MOVEMENT)
        return tidied(arena, printed);
    const char *value = tidied(arena, unwrapped(arena, printed, label == LABEL_XP ? "," : "-+"));
    value = with_digits_for_letters(arena, out_of_cell(arena, value));
    return label == LABEL_DAMAGE ? with_ranges_closed(arena, value) : value;
}
