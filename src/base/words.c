/* Lists of words, and the shell's way of writing them on one line. */
#include <ctype.h>
#include <string.h>

#include "luckbook/base/text.h"
#include "luckbook/base/typing.h"
#include "unicode.h"

Words words_cut(Arena *arena, const char *text, char separator)
{
    Words parts = {0};
    for (;;) {
        const char *end = strchr(text, separator);
        const char *part = end ? arena_slice(arena, text, (size_t)(end - text)) : text;
        VEC_PUSH(arena, &parts, text_trim(arena, part));
        if (!end)
            return parts;
        text = end + 1;
    }
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || (unsigned char)byte >= FIRST_NON_ASCII;
}

/* Whether the quote at `at` is an apostrophe or an inch mark, in a word that starts at `start`. */
static bool is_punctuation(const char *start, const char *at, char open)
{
    if (open)
        return *at == open && open == '\'' && is_in_word(at[-1]) && is_in_word(at[1]);
    if (*at == '"')
        return at > start && isdigit((unsigned char)at[-1]);
    if (*at != '\'' || (at > start && (is_in_word(at[-1]) || at[-1] == '.')))
        return *at == '\'';
    /* That of 'tis is never closed. */
    const char *close = strchr(at + 1, '\'');
    while (close && is_in_word(close[1]))
        close = strchr(close + 1, '\'');
    return !close;
}

/* Copies one word without its quoting, and moves both cursors past it. */
static bool unquote_word(const char **from, char **to, bool written, Error *error)
{
    const char *in = *from;
    char *out = *to;
    char quote = '\0';
    for (; *in && (quote || !is_blank(*in)); in++) {
        bool may_quote = !written || !is_punctuation(*from, in, quote);
        if (may_quote && *in == quote) {
            quote = '\0';
        } else if (may_quote && !quote && (*in == '"' || *in == '\'')) {
            quote = *in;
        } else if (*in == '\\' && !quote && !in[1]) {
            return bad_input(error, "The line ends in a backslash. Write \\\\ for a real one.");
        } else if (*in == '\\' && (!quote || (quote == '"' && in[1] && strchr("\"\\$`", in[1])))) {
            *out++ = *++in;
        } else {
            *out++ = *in;
        }
    }
    if (quote == '"')
        return bad_input(error, "A quote (\") is never closed. Close it, or write \\\".");
    if (quote)
        return bad_input(error, "A quote (') is never closed. Put text with an apostrophe in "
                                "double quotes: \"Brom's axe\".");
    *out++ = '\0';
    *from = in;
    *to = out;
    return true;
}

static bool split(Arena *arena, const char *line, bool written, JoinedHash hash, SplitLine *parts,
                  Error *error)
{
    char *out = arena_alloc(arena, strlen(line) + 1);
    *parts = (SplitLine){0};
    for (;;) {
        while (is_blank(*line))
            line++;
        parts->comment = line;
        bool is_text =
            hash == JOINED_HASH_IS_TEXT && parts->words.count > 0 && *line && is_in_word(line[1]);
        if (!*line || (*line == '#' && !is_text))
            return true;
        const char *word = out;
        const char *source = line;
        if (!unquote_word(&line, &out, written, error))
            return false;
        VEC_PUSH(arena, &parts->words, word);
        if (written)
            VEC_PUSH(arena, &parts->sources, arena_slice(arena, source, (size_t)(line - source)));
    }
}

bool words_split(Arena *arena, const char *line, Words *words, Error *error)
{
    SplitLine parts;
    bool whole = split(arena, line, false, JOINED_HASH_IS_COMMENT, &parts, error);
    *words = parts.words;
    return whole;
}

bool words_split_written(Arena *arena, const char *line, JoinedHash hash, SplitLine *parts,
                         Error *error)
{
    char *plain = arena_text(arena, line);
    text_plain_spaces(plain);
    return split(arena, plain, true, hash, parts, error);
}

bool words_split_typed(Arena *arena, const char *line, Words *words, Error *error)
{
    SplitLine parts;
    bool whole = words_split_written(arena, line, JOINED_HASH_IS_TEXT, &parts, error);
    *words = parts.words;
    return whole;
}

static bool needs_quotes(const char *word)
{
    for (const char *byte = word; *byte; byte++)
        if ((unsigned char)*byte <= ' ' || strchr("!\"#$&'()*;<>?[\\]^`{|}~\x7F", *byte))
            return true;
    return !*word;
}

const char *word_quote(Arena *arena, const char *word)
{
    if (!needs_quotes(word))
        return word;
    if (!strpbrk(word, "\"\\$`!"))
        return arena_printf(arena, "\"%s\"", word);

    Text quoted = {.arena = arena};
    text_add_bytes(&quoted, "'", 1);
    for (; *word; word++) {
        if (*word == '\'')
            text_add(&quoted, "'\\'");
        text_add_bytes(&quoted, word, 1);
    }
    text_add_bytes(&quoted, "'", 1);
    return text_string(&quoted);
}

const char *words_quote(Arena *arena, Words words)
{
    Words quoted = {0};
    for (int i = 0; i < words.count; i++)
        VEC_PUSH(arena, &quoted, word_quote(arena, words.items[i]));
    return words_join(arena, quoted, " ");
}

const char *words_join(Arena *arena, Words words, const char *separator)
{
    Text text = {.arena = arena};
    for (int i = 0; i < words.count; i++) {
        if (i)
            text_add_bytes(&text, separator, strlen(separator));
        text_add_bytes(&text, words.items[i], strlen(words.items[i]));
    }
    return text_string(&text);
}

void words_add_once(Arena *arena, Words *words, const char *word)
{
    if (words_index(*words, word) < 0)
        VEC_PUSH(arena, words, arena_text(arena, word));
}

Words words_from(Arena *arena, const char *const *array)
{
    Words words = {0};
    for (; *array; array++)
        VEC_PUSH(arena, &words, *array);
    return words;
}

Words words_copy(Arena *arena, Words words)
{
    Words copy = {0};
    for (int i = 0; i < words.count; i++)
        VEC_PUSH(arena, &copy, arena_text(arena, words.items[i]));
    return copy;
}

Words words_with_option(Arena *arena, Words words, const char *option)
{
    int fence = words_index(words, "--");
    Words copy = words_copy(arena, words);
    VEC_PUSH(arena, &copy, option);
    for (int i = words.count; fence >= 0 && i > fence; i--) {
        copy.items[i] = copy.items[i - 1];
        copy.items[i - 1] = option;
    }
    return copy;
}

int words_index(Words words, const char *word)
{
    for (int i = 0; i < words.count; i++)
        if (text_equal(words.items[i], word))
            return i;
    return -1;
}
