#include "luckbook/model/written.h"

#include <ctype.h>
#include <string.h>

#include "luckbook/model/tables.h"

/* The length of the first `length` bytes, without those of `set` at their end. */
static size_t before_any(const char *text, size_t length, const char *set)
{
    while (length > 0 && strchr(set, text[length - 1]))
        length--;
    return length;
}

static const char *ability_called(Arena *arena, const char *word)
{
    word = text_fold(arena, word);
    for (Score ability = 0; ability < ABILITY_COUNT; ability++)
        if (text_equal(word, ABILITY_WORDS[ability]) ||
            text_equal(word, text_fold(arena, ABILITY_TITLES[ability])))
            return ABILITY_WORDS[ability];
    return NULL;
}

WrittenProficiency proficiency_as_written(Arena *arena, const char *text)
{
    size_t end = before_any(text, strlen(text), " )]");
    size_t digits = before_any(text, end, "0123456789");
    const char *number = digits < end ? arena_slice(arena, text + digits, end - digits) : "0";
    size_t word_end = before_any(text, digits, " +-−–/,");
    const char *sign = arena_slice(arena, text + word_end, digits - word_end);
    bool minus = strchr(sign, '-') || strstr(sign, "−") || strstr(sign, "–");
    /* A number with no sign may be the score itself. */
    if (digits < end && !minus && !strchr(sign, '+') && !text_equal(number, "0"))
        return (WrittenProficiency){.name = text};

    size_t word = word_end;
    while (word > 0 && (isalpha((unsigned char)text[word - 1]) || !isascii(text[word - 1])))
        word--;
    size_t name = before_any(text, word, " ([:,/-");
    const char *ability = ability_called(arena, arena_slice(arena, text + word, word_end - word));
    if (!ability || name == 0)
        return (WrittenProficiency){.name = text};
    return (WrittenProficiency){arena_slice(arena, text, name), ability,
                                arena_printf(arena, "%s%s", minus ? "-" : "", number)};
}
