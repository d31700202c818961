#include "luckbook/base/names.h"

#include <ctype.h>
#include <string.h>

#include "luckbook/base/typing.h"

size_t name_before_digits(const char *key, size_t length)
{
    while (length > 0 && isdigit((unsigned char)key[length - 1]))
        length--;
    return length;
}

static bool matches_numbered(const char *key, const char *typed)
{
    size_t stem = name_before_digits(typed, strlen(typed));
    size_t key_stem = name_before_digits(key, strlen(key));
    if (!typed[stem] || strcmp(typed + stem, key + key_stem) != 0)
        return false;
    while (stem > 0 && typed[stem - 1] == ' ')
        stem--;
    return stem > 0 && stem <= key_stem && strncmp(key, typed, stem) == 0;
}

static bool matches_start(const char *key, const char *typed)
{
    size_t length = strlen(typed);
    return length > 0 && text_starts_with(key, typed) &&
           !(isdigit((unsigned char)typed[length - 1]) && isdigit((unsigned char)key[length]));
}

/* A bare number names nobody: it is more likely an amount that was typed too early. */
static NameMatch match_later_word(const char *key, const char *typed)
{
    static const char BETWEEN_WORDS[] = " -'\"()";
    NameMatch best = MATCH_NONE;
    if (isdigit((unsigned char)*typed))
        return best;
    for (const char *gap = strpbrk(key, BETWEEN_WORDS); gap;
         gap = strpbrk(gap + 1, BETWEEN_WORDS)) {
        const char *word = gap + 1;
        bool starts = matches_start(word, typed);
        if (starts && strchr(BETWEEN_WORDS, word[strlen(typed)]))
            return MATCH_LATER_WORD;
        if (starts || matches_numbered(word, typed))
            best = MATCH_LATER_WORD_SHORT;
    }
    return best;
}

NameMatch name_match(Arena *arena, const char *key, const char *typed)
{
    if (text_equal(key, typed))
        return MATCH_WHOLE;
    key = text_plain(arena, key);
    typed = text_plain(arena, typed);
    if (text_equal(key, typed))
        return MATCH_RETYPED;
    if (matches_numbered(key, typed))
        return MATCH_NUMBERED;
    if (matches_start(key, typed))
        return MATCH_START;

    key = text_unaccented(arena, key);
    typed = text_unaccented(arena, typed);
    if (text_equal(key, typed))
        return MATCH_UNACCENTED;
    if (matches_numbered(key, typed) || matches_start(key, typed))
        return MATCH_UNACCENTED_SHORT;
    return match_later_word(key, typed);
}
