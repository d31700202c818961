/* A player's command, put as he would say it to the DM. */
#include <string.h>

#include "asking.h"
#include "command/call.h"
#include "command/parse/arguments.h"

const char *plea_deed(const Call *call)
{
    const char *plea = call->command->permission.plea;
    if (!plea)
        return NULL;
    Words words = words_cut(call->arena, plea, ' ');
    Text deed = {.arena = call->arena};
    for (int i = 0; i < words.count; i++) {
        const Argument *argument = argument_named(call->arguments, words.items[i]);
        if (!argument || argument->value)
            text_join(&deed, " ", "%s", argument ? argument->value : words.items[i]);
    }
    return text_string(&deed);
}

/* The request tells of its Luck, and of who asks, in words of its own. */
static bool is_told_otherwise(const Call *call, const Argument *option)
{
    static const char *const LUCK_OPTIONS[] = {"--luck", "--burn", "--cost", NULL};
    return (spends_luck(call) &&
            words_index(words_from(call->arena, LUCK_OPTIONS), option->key) >= 0) ||
           text_equal(option->key, call->command->permission.doer);
}

const char *plea_details(const Call *call)
{
    Text details = {.arena = call->arena};
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *option = &call->arguments.items[i];
        if (option->is_option && option->value && !option->shared &&
            !is_told_otherwise(call, option))
            text_join(&details, ", ", "%s%s%s", option->key + strlen("--"),
                      *option->value ? " " : "", option->value);
    }
    if (arg(call, "--roll"))
        text_join(&details, ", ", "rolled %s", arg(call, "--roll"));
    return details.length > 0 ? text_string(&details) : NULL;
}
