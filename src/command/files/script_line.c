#include "script_line.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "command/call.h"
#include "luckbook/base/typing.h"

static bool is_command(Arena *arena, Words words)
{
    return call_parse(&(Call){.arena = arena, .error = &(Error){0}}, words);
}

static bool is_note(Words words)
{
    return words.count > 0 && text_equal(words.items[0], "note");
}

/* A # that is joined to a word starts a comment too, unless the command has a place for that word
 * and it is in a note, is a number such as #3, or is all that completes the command. */
static bool split_at_comment(Arena *arena, const char *line, SplitLine *parts, Error *error)
{
    SplitLine longer;
    if (!words_split_written(arena, line, JOINED_HASH_IS_COMMENT, parts, error))
        return false;
    if (!*parts->comment ||
        !words_split_written(arena, line, JOINED_HASH_IS_TEXT, &longer, &(Error){0}) ||
        longer.words.count <= parts->words.count || !is_command(arena, longer.words))
        return true;
    if (is_note(longer.words) ||
        isdigit((unsigned char)longer.words.items[parts->words.count][1]) ||
        !is_command(arena, parts->words))
        *parts = longer;
    return true;
}

static bool is_quoted(const SplitLine *note, int place)
{
    const char *source = note->sources.items[place];
    return strchr("'\"", *source) && !text_equal(source, note->words.items[place]);
}

/* Which of a note's words are its text, and not its options or their values. */
static Numbers places_of_text(Arena *arena, const SplitLine *note)
{
    Call call = {.arena = arena, .error = &(Error){0}};
    Numbers places = {0};
    call_parse(&call, note->words);
    for (int i = 1; i < note->words.count; i++) {
        const Argument *option = argument_named(call.arguments, note->words.items[i]);
        if (option && option->is_option)
            i += option->placeholder != NULL;
        else if (!text_starts_with(note->words.items[i], "--"))
            LIST_APPEND(arena, &places, &i);
    }
    return places;
}

static bool runs_into_comment(const SplitLine *note, Numbers text)
{
    int last = note->words.count - 1;
    return *note->comment && text.count > 0 && text.items[text.count - 1] == last &&
           !is_quoted(note, last);
}

/* The # of "key # 4" is text, and so is all up to the next #. */
static bool take_in_number(Arena *arena, SplitLine *note)
{
    const char *number = note->comment + 1 + strspn(note->comment + 1, " ");
    const char *line =
        arena_printf(arena, "%s \\%s", words_join(arena, note->sources, " "), note->comment);
    SplitLine longer;
    if (!isdigit((unsigned char)*number) || !split_at_comment(arena, line, &longer, &(Error){0}) ||
        !is_command(arena, longer.words))
        return false;
    *note = longer;
    return true;
}

static bool starts_with_elision(const char *source)
{
    static const char *const ELISIONS[] = {"'tis ", "'twas ", "'twere ", "'twill ", "'til "};
    for (int i = 0; i < COUNT_OF(ELISIONS); i++)
        if (strncasecmp(source, ELISIONS[i], strlen(ELISIONS[i])) == 0)
            return true;
    return false;
}

/* Among unquoted words, single quotes have nothing to hold together, so they are punctuation. */
static void keep_apostrophes(SplitLine *note, Numbers text)
{
    bool is_prose = false;
    for (int i = 0; i < text.count; i++)
        is_prose |= !is_quoted(note, text.items[i]);
    for (int i = 0; i < text.count; i++) {
        const char *source = note->sources.items[text.items[i]];
        if (*source == '\'' && !strchr(source, '\\') && !strstr(source, "'\"'\"'") &&
            (is_prose || starts_with_elision(source)))
            note->words.items[text.items[i]] = source;
    }
}

bool script_line_split(Arena *arena, const char *line, Words *words, bool *is_cut, Error *error)
{
    enum { MOST_NUMBERS = 16 };
    SplitLine parts;
    if (!split_at_comment(arena, line, &parts, error))
        return false;
    if (is_note(parts.words) && strpbrk(line, "#'")) {
        Numbers text = places_of_text(arena, &parts);
        for (int i = 0;
             i < MOST_NUMBERS && runs_into_comment(&parts, text) && take_in_number(arena, &parts);
             i++)
            text = places_of_text(arena, &parts);
        *is_cut = runs_into_comment(&parts, text);
        keep_apostrophes(&parts, text);
    }
    *words = parts.words;
    return true;
}
