/* Matching a command's words to its usage. */
#include <ctype.h>
#include <string.h>

#include "command/call.h"
#include "luckbook/base/limits.h"
#include "typed_words.h"

enum { LONGEST_DURATION = 16 }; /* in words */

enum { LONGEST_QUOTED_USAGE = 128 };

static const char SHARED_USAGE[] = "[--roll N,N] [--note TEXT] [--by TEXT] [--secret] [--yes]";

/* The next word of a usage, without the brackets around it. */
static const char *usage_word(Arena *arena, const char **usage, bool *opens, bool *closes)
{
    const char *word = *usage;
    size_t length = strcspn(word, " ");
    *usage += length + strspn(word + length, " ");
    int depth = 0;
    for (size_t i = 0; i < length; i++)
        depth += (word[i] == '[') - (word[i] == ']');
    *opens = word[0] == '[';
    *closes = depth < (*opens ? 1 : 0);
    return arena_slice(arena, word + *opens, length - *opens - *closes);
}

static void read_usage(Arena *arena, const char *usage, bool shared, Arguments *arguments)
{
    while (*usage) {
        bool opens = false;
        bool closes = false;
        const char *key = usage_word(arena, &usage, &opens, &closes);
        Argument argument = {.key = key,
                             .placeholder = key,
                             .is_option = key[0] == '-',
                             .required = !opens,
                             .shared = shared};
        if (argument.is_option)
            argument.placeholder = closes ? NULL : usage_word(arena, &usage, &opens, &closes);
        VEC_PUSH(arena, arguments, argument);
    }
}

Arguments usage_arguments(Arena *arena, const Command *command)
{
    Arguments arguments = {0};
    read_usage(arena, command_usage(arena, command), false, &arguments);
    if (command->kind == CHANGES || command->kind == REVERSES)
        read_usage(arena, SHARED_USAGE, true, &arguments);
    return arguments;
}

Argument *argument_named(Arguments arguments, const char *key)
{
    for (int i = 0; i < arguments.count; i++)
        if (strcmp(arguments.items[i].key, key) == 0)
            return &arguments.items[i];
    return NULL;
}

/* "-5" is a number, and "--- Part 2" is text. */
bool looks_like_option(Arguments arguments, const char *word)
{
    if (text_starts_with(word, "--"))
        return isalpha((unsigned char)word[2]) && word[strcspn(word, " =")] != ' ';
    return word[0] == '-' && argument_named(arguments, word);
}

static const char *joined(Arena *arena, Words words, int first, int count)
{
    return count == 1
               ? words.items[first]
               : words_join(arena, (Words){.items = words.items + first, .count = count}, " ");
}

static int duration_length(Arena *arena, Words words, int first)
{
    int most = min_int(words.count - first, LONGEST_DURATION);
    for (int length = most; length > 0; length--) {
        Error error = {0};
        Duration duration = {0};
        if (duration_parse(arena, joined(arena, words, first, length), &duration, &error))
            return length;
    }
    /* So that the complaint is about "3 fortnights", and not about "3". */
    bool bare_number = !words.items[first][strspn(words.items[first], "0123456789.-")];
    return bare_number && most > 1 && !text_starts_with(words.items[first + 1], "--") ? 2 : 1;
}

static bool ends_in_comma(const char *word)
{
    return *word && word[strlen(word) - 1] == ',';
}

static int value_length(Arena *arena, const Argument *argument, Words words, int first)
{
    if (text_equal(argument->placeholder, "DURATION"))
        return duration_length(arena, words, first);
    int length = 1;
    while (text_equal(argument->placeholder, "NAMES") && first + length < words.count &&
           ends_in_comma(words.items[first + length - 1]))
        length++;
    return length;
}

static bool misused(Call *call, const char *fault)
{
    const Command *command = call->command;
    const char *usage = command_usage(call->arena, command);
    if (strlen(usage) > LONGEST_QUOTED_USAGE)
        return bad_input(call->error, "%s See `help %s`.", fault, command->name);
    return bad_input(call->error, "%s Usage: %s %s", fault, command->name, usage);
}

static bool unknown_option(Call *call, const char *key)
{
    Words options = {0};
    for (int i = 0; i < call->arguments.count; i++)
        if (call->arguments.items[i].is_option)
            VEC_PUSH(call->arena, &options, call->arguments.items[i].key);
    return misused(call, arena_printf(call->arena, "%s has no option %s.%s", call->command->name,
                                      text_excerpt(call->arena, key),
                                      words_suggest(call->arena, options, key)));
}

static bool take_option(Call *call, Words words, int *next)
{
    Arena *arena = call->arena;
    const char *word = words.items[(*next)++];
    const char *equals = strchr(word, '=');
    const char *key = equals ? arena_slice(arena, word, (size_t)(equals - word)) : word;
    Argument *option = argument_named(call->arguments, key);
    if (!option)
        return unknown_option(call, key);
    if (option->value && option->placeholder)
        return misused(call, arena_printf(arena, "%s is given twice.", key));
    if (!option->placeholder) {
        option->value = "";
        return !equals || misused(call, arena_printf(arena, "%s takes no value.", key));
    }
    if (equals) {
        option->value = equals + 1;
        return true;
    }
    if (*next == words.count ||
        (words.items[*next][0] == '-' && argument_named(call->arguments, words.items[*next])))
        return misused(call,
                       arena_printf(arena, "%s needs %s after it.", key, option->placeholder));
    int length = value_length(arena, option, words, *next);
    option->value = joined(arena, words, *next, length);
    *next += length;
    return true;
}

static bool takes_the_rest(const Call *call, const Argument *argument)
{
    static const char *const FREE_TEXT[] = {
        "TEXT",  "TITLE", "SUMMARY",       "VALUE",  "COMMAND", "DURATION", "CHARM",     "DICE",
        "CHECK", "SPELL", "+COINS|-COINS", "SPELLS", "LIGHT",   "MONSTER",  "ENCOUNTER", "ROSTER"};
    for (const Argument *later = argument + 1;
         later < call->arguments.items + call->arguments.count; later++)
        if (!later->is_option)
            return false;
    for (int i = 0; i < COUNT_OF(FREE_TEXT); i++)
        if (text_equal(argument->key, FREE_TEXT[i]))
            return true;
    return false;
}

static bool take_positionals(Call *call, Words words)
{
    int next = 0;
    for (int i = 0; i < call->arguments.count; i++) {
        Argument *argument = &call->arguments.items[i];
        if (!argument->is_option && next < words.count) {
            int length = takes_the_rest(call, argument)
                             ? words.count - next
                             : value_length(call->arena, argument, words, next);
            argument->value = joined(call->arena, words, next, length);
            next += length;
        }
        if (argument->required && !argument->value)
            return misused(call, arena_printf(call->arena, "%s is missing.", argument->key));
    }
    return next == words.count ||
           misused(call,
                   arena_printf(
                       call->arena,
                       "\"%s\" is one word too many; put quotes around a name with a space in it.",
                       text_excerpt(call->arena, words.items[next])));
}

static bool check_words(Words words, Error *error)
{
    for (int i = 0; i < words.count; i++) {
        if (strlen(words.items[i]) > LIMIT_LINE)
            return bad_input(error, "A line or note can be at most 64 KiB long. Shorten it.");
        if (!text_is_utf8(words.items[i]))
            return bad_input(
                error, "Word %d is not UTF-8 text. Set your terminal or editor to UTF-8.", i + 1);
    }
    return true;
}

bool call_parse(Call *call, Words words)
{
    int next = 0;
    if (!check_words(words, call->error))
        return false;
    call->command = command_find(words, &next);
    /* Only words from the file get this far without a console. */
    if (!call->command && !call->console)
        return bad_file(call->error,
                        "The campaign holds `%s`, which is no command of this luckbook. If it is a "
                        "request, deny it; otherwise correct the sheet with set.",
                        text_excerpt(call->arena, words_quote(call->arena, words))) &&
               fails();
    if (!call->command)
        return command_unknown(call->arena, call->console->seat, words, call->error) && fails();
    call->arguments = usage_arguments(call->arena, call->command);

    /* Words from the file mean what they did when they were written. */
    if (call->console && !require_plain_options(call, words))
        return false;
    if (!call->rerun)
        words = words_held_by_curly_quotes(call->arena, words);

    Words positionals = {0};
    bool options_over = false;
    while (next < words.count) {
        const char *word = words.items[next];
        if (!options_over && looks_like_option(call->arguments, word)) {
            if (!take_option(call, words, &next))
                return false;
            continue;
        }
        if (!options_over && text_equal(word, "--"))
            options_over = true;
        else
            VEC_PUSH(call->arena, &positionals, word);
        next++;
    }
    if (!take_positionals(call, positionals))
        return false;
    if (!call->rerun) {
        drop_curly_quotes(call);
        find_home_in_paths(call);
    }
    return true;
}
