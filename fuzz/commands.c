/* Lines of the command language, run for real. */
#include "fuzz.h"

#include <string.h>

#include "command/call.h"

/* Whether it would make a campaign, or read or write a file that it names. */
static bool reaches_outside(Arena *arena, Words words)
{
    Error error = {0};
    Call call = {.console = &(Console){0}, .arena = arena, .error = &error};
    if (!call_parse(&call, words))
        return false;
    for (int i = 0; i < call.arguments.count; i++) {
        const Argument *argument = &call.arguments.items[i];
        if (argument->value && argument->placeholder && strstr(argument->placeholder, "FILE"))
            return true;
    }
    return words_index(words_cut(arena, "init demo invite serve", ' '), call.command->name) >= 0;
}

static bool stays_inside(Arena *arena, const char *line)
{
    Error error = {0};
    Words words = {0};
    return !words_split(arena, line, &words, &error) ||
           (!reaches_outside(arena, words) &&
            !reaches_outside(arena, invocation_read(arena, words, NULL, &error).words));
}

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    (void)size;
    scratch_open(SCRATCH_WITH_PARTY);
    Words lines = words_cut(arena, text, '\n');
    for (int i = 0; i < lines.count; i++) {
        if (!stays_inside(arena, lines.items[i]))
            continue;
        if (i == 0)
            scratch_type(arena, lines.items[i]);
        scratch_run(arena, lines.items[i]);
    }
    scratch_close();
}
