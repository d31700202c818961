#include "typed_words.h"

#include <stdlib.h>
#include <string.h>

#include "luckbook/base/typing.h"

/* Those of the program, which no usage lists. */
static const char *const PROGRAM_OPTIONS[] = {"--json", "--help",      "--file",
                                              "--seat", "--spectator", NULL};

/* Short names are too like other words: "-yet" is no slip for --yes. */
static const char *option_misspelt(Call *call, const char *name)
{
    enum { SHORTEST_NAME = 5, SHORTEST_SLIP = 3 };
    for (int i = 0; strlen(name) >= SHORTEST_SLIP && i < call->arguments.count; i++) {
        const Argument *option = &call->arguments.items[i];
        const char *own = option->key + strspn(option->key, "-");
        if (option->is_option && strlen(own) >= SHORTEST_NAME &&
            *words_suggest(call->arena, (Words){&own, 1, 1}, name))
            return option->key;
    }
    return NULL;
}

/* The option that `word` would be with two hyphens for its dashes; or NULL. */
static const char *option_meant(Call *call, const char *word)
{
    const char *name = word + strspn(word, "-");
    if (name == word)
        return NULL;
    const char *key = arena_printf(call->arena, "--%.*s", (int)strcspn(name, "="), name);
    key = text_fold(call->arena, key);
    return argument_named(call->arguments, key) ||
                   words_index(words_from(call->arena, PROGRAM_OPTIONS), key) >= 0
               ? key
               : option_misspelt(call, key + strlen("--"));
}

/* A text in quotes is left alone, unless it ends as if it were meant to be secret. */
static const char *option_hidden_in(Call *call, const char *word)
{
    const char *plain = text_plain(call->arena, word);
    const char *space = strrchr(plain, ' ');
    if (text_starts_with(word, "--"))
        return NULL;
    const char *whole = option_meant(call, plain);
    if (whole || !space)
        return whole;
    const char *last = option_meant(call, space + 1);
    const char *typed_space = strrchr(word, ' ');
    if (!typed_space)
        return last;
    return text_equal(last, "--secret") && !text_starts_with(typed_space + 1, "--") ? last : NULL;
}

bool require_plain_options(Call *call, Words words)
{
    for (int i = 0; i < words.count && !text_equal(words.items[i], "--"); i++) {
        const char *option = option_hidden_in(call, words.items[i]);
        if (option)
            return bad_input(call->error,
                             "\"%s\" looks like %s, but has a long dash, a single hyphen or an odd "
                             "space. Type a plain space and two hyphens, or put -- before the text "
                             "to keep it as it is.",
                             text_excerpt(call->arena, words.items[i]), option);
    }
    return true;
}

typedef struct {
    const char *open, *close;
} Quotes;

static const Quotes CURLY[] = {{"“", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"}, {"”", "”"}};

static const Quotes *quotes_opening(const char *word)
{
    for (int i = 0; i < COUNT_OF(CURLY); i++)
        if (text_starts_with(word, CURLY[i].open))
            return &CURLY[i];
    return NULL;
}

/* How many words, from `first`, make one. An option is never swallowed. */
static int held_together(Words words, int first)
{
    enum { MOST_HELD = 200 };
    const Quotes *quotes = quotes_opening(words.items[first]);
    for (int i = first; quotes && i < min_int(words.count, first + MOST_HELD); i++) {
        if (text_starts_with(words.items[i], "--"))
            break;
        if (text_ends_with(words.items[i] + (i == first ? strlen(quotes->open) : 0), quotes->close))
            return i - first + 1;
    }
    return 1;
}

Words words_held_by_curly_quotes(Arena *arena, Words words)
{
    Words held = {0};
    for (int i = 0, count = 0; i < words.count; i += count) {
        count = held_together(words, i);
        VEC_PUSH(arena, &held,
                 words_join(arena, (Words){.items = words.items + i, .count = count}, " "));
    }
    return held;
}

static const char *unquoted(Arena *arena, const char *value)
{
    const Quotes *quotes = quotes_opening(value);
    const char *inside = quotes ? value + strlen(quotes->open) : NULL;
    if (!inside || !text_ends_with(inside, quotes->close))
        return value;
    inside = arena_slice(arena, inside, strlen(inside) - strlen(quotes->close));
    return strstr(inside, quotes->open) ? value : inside;
}

void drop_curly_quotes(Call *call)
{
    for (int i = 0; i < call->arguments.count; i++) {
        Argument *argument = &call->arguments.items[i];
        if (argument->value && (argument->is_option || !text_equal(call->command->name, "note")))
            argument->value = unquoted(call->arena, argument->value);
    }
}

void find_home_in_paths(Call *call)
{
    const char *home = getenv("HOME");
    for (int i = 0; home && i < call->arguments.count; i++) {
        Argument *argument = &call->arguments.items[i];
        if (argument->value && argument->placeholder &&
            text_starts_with(argument->placeholder, "FILE") &&
            text_starts_with(argument->value, "~/"))
            argument->value = arena_printf(call->arena, "%s%s", home, argument->value + 1);
    }
}
