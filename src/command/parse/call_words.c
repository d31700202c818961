/* A parsed command written out again, in the one form that the ledger keeps. */
#include <string.h>

#include "command/call.h"

static void add_value(const Call *call, const Argument *argument, Words *words)
{
    Words parts = text_equal(argument->placeholder, "DURATION")
                      ? words_cut(call->arena, argument->value, ' ')
                      : (Words){0};
    for (int i = 0; i < parts.count; i++)
        if (*parts.items[i])
            VEC_PUSH(call->arena, words, parts.items[i]);
    if (parts.count == 0)
        VEC_PUSH(call->arena, words, argument->value);
}

static void add_option(const Call *call, const Argument *option, Words *words)
{
    if (option->value[0] == '-') {
        VEC_PUSH(call->arena, words,
                 arena_printf(call->arena, "%s=%s", option->key, option->value));
        return;
    }
    VEC_PUSH(call->arena, words, option->key);
    if (option->placeholder)
        add_value(call, option, words);
}

static void add_arguments(const Call *call, bool options, Words *words)
{
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *argument = &call->arguments.items[i];
        /* The ledger has columns of its own for the other shared options. */
        if (!argument->value || argument->is_option != options ||
            (argument->shared && !text_equal(argument->key, "--yes")))
            continue;
        if (options)
            add_option(call, argument, words);
        else
            add_value(call, argument, words);
    }
}

Words call_words(const Call *call)
{
    bool needs_fence = false;
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *argument = &call->arguments.items[i];
        needs_fence |=
            !argument->is_option && argument->value && text_starts_with(argument->value, "--");
    }
    Words words = words_cut(call->arena, call->command->name, ' ');
    add_arguments(call, needs_fence, &words);
    if (needs_fence)
        VEC_PUSH(call->arena, &words, "--");
    add_arguments(call, !needs_fence, &words);
    return words;
}

Words options_given(const Call *call)
{
    Words options = {0};
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *option = &call->arguments.items[i];
        if (option->is_option && option->value)
            VEC_PUSH(call->arena, &options,
                     option->placeholder
                         ? arena_printf(call->arena, "%s=%s", option->key, option->value)
                         : option->key);
    }
    return options;
}

Words words_with_defaults(Arena *arena, Words words, Words options)
{
    Call call = {.console = &(Console){0}, .arena = arena, .error = &(Error){0}};
    if (options.count == 0 || !call_parse(&call, words))
        return words;
    for (int i = 0; i < options.count; i++) {
        const char *option = options.items[i];
        const Argument *own =
            argument_named(call.arguments, arena_slice(arena, option, strcspn(option, "=")));
        if (own && !own->value)
            words = words_with_option(arena, words, option);
    }
    return words;
}
