/* Small ways of looking at printed text. */
#include <string.h>
#include <strings.h>

#include "luckbook/base/limits.h"
#include "parts.h"

enum { LONGEST_TAG = 80 };

bool is_any(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

char byte_before(const char *text, const char *at, const char *skipped)
{
    while (at > text && is_any(at[-1], skipped))
        at--;
    if (at == text)
        return '\n';
    return at[-1];
}

static size_t markup_length(const char *at, const char *end)
{
    if (*at != '<' || !(is_alpha(at[1]) || at[1] == '/'))
        return 0;
    const char *close = memchr(at, '>', (size_t)(end - at < LONGEST_TAG ? end - at : LONGEST_TAG));
    return close ? (size_t)(close - at) + 1 : 0;
}

const char *snippet(Arena *arena, const char *start, const char *end)
{
    static const char EDGES[] = " \t\n,;:|";
    char *copy = arena_alloc(arena, (size_t)(end - start) + 1);
    size_t length = 0;
    for (const char *at = start; at < end; at++) {
        size_t markup = markup_length(at, end);
        bool multiplies = length > 0 && is_figure(at[-1]) && is_figure(at[1]);
        if (markup)
            at += markup - 1;
        else if (!is_any(*at, " \t\n") && (*at != '*' || multiplies))
            copy[length++] = *at;
        else if (*at != '*' && length > 0 && copy[length - 1] != ' ')
            copy[length++] = ' ';
    }
    while (length > 0 && (is_any(copy[length - 1], EDGES) || is_any(copy[length - 1], ".([")))
        copy[--length] = '\0';
    while (is_any(*copy, EDGES) || (*copy == '.' && !is_figure(copy[1])))
        copy++;
    return copy;
}

const char *tidied(Arena *arena, const char *text)
{
    return snippet(arena, text, text + strlen(text));
}

/* The length of the first of `words` that `text` begins with, or wholly is; or 0. */
static size_t match_length(const char *text, const char *words, bool wholly)
{
    while (*words) {
        size_t length = strcspn(words, "|");
        if (tolower((unsigned char)*text) == *words && strncasecmp(text, words, length) == 0 &&
            !(wholly && text[length]))
            return length;
        words += length + (words[length] == '|');
    }
    return 0;
}

bool is_word(const char *text, const char *words)
{
    return match_length(text, words, true) > 0;
}

const char *find_stem(const char *text, const char *stems)
{
    for (const char *at = text; *at; at++)
        if (*at != ' ' && (at == text || !is_alpha(at[-1])) && match_length(at, stems, false))
            return at;
    return NULL;
}

bool says_nothing(const char *value)
{
    return !*value || is_word(value, "-|--|?|nil|none|no|n/a|na|standard|normal");
}

Words cut_at(Arena *arena, const char *text, const char *separators)
{
    Words parts = {0};
    const char *start = text;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth = max_int(0, depth + bracket_step(*at));
        size_t length = depth == 0 && at >= start ? match_length(at, separators, false) : 0;
        if (length) {
            VEC_PUSH(arena, &parts, snippet(arena, start, at));
            start = at + length;
        }
    }
    VEC_PUSH(arena, &parts, tidied(arena, start));
    return parts;
}

int take_figure(const char **at)
{
    int figure = 0;
    for (; is_figure(**at); (*at)++)
        figure = min_int((figure * 10) + (**at - '0'), LIMIT_NUMBER + 1);
    return figure;
}

int number_word(const char *at)
{
    static const char *const WORDS[] = {"one",     "two",       "three",    "four",     "five",
                                        "six",     "seven",     "eight",    "nine",     "ten",
                                        "eleven",  "twelve",    "thirteen", "fourteen", "fifteen",
                                        "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        size_t length = match_length(at, WORDS[i], false);
        if (length && !is_alpha(at[length]) && at[length] != '-')
            return i + 1;
    }
    return take_figure(&at);
}

size_t dice_span(const char *at)
{
    size_t count = strspn(at, DIGITS);
    bool joins = is_any(at[count], "dD") || (count > 0 && at[count] == '-');
    return joins && is_figure(at[count + 1]) ? count + 1 + strspn(at + count + 1, DIGITS) : 0;
}
