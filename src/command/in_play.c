/* Keeping the commands and options of a part that is off out of sight, and refusing them. */
#include "luckbook/command/in_play.h"

#include <string.h>

#include "call.h"

static const Command *command_named(const char *name)
{
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++)
        for (int i = 0; i < (*group)->commands.count; i++)
            if (text_equal((*group)->commands.items[i].name, name))
                return &(*group)->commands.items[i];
    return NULL;
}

bool command_in_play(const Tables *tables, const char *command)
{
    const Command *row = command_named(command);
    return !row || rule_in_play(tables, row->rule);
}

bool option_in_play(const Tables *tables, const char *option)
{
    return !option || !text_starts_with(option, "--") ||
           (!part_barring_option(tables, option) && field_in_play(tables, option + strlen("--")));
}

bool require_parts(const Call *call)
{
    const Tables *tables = &call->state->tables;
    const Command *command = call->command;
    if (!require_in_play(part_barring_rule(tables, command->rule), command->name, call->error))
        return false;
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *given = &call->arguments.items[i];
        if (given->value &&
            !require_in_play(part_barring_option(tables, given->key), given->key, call->error))
            return false;
    }
    return true;
}
