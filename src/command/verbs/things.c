/* Gear. */
#include "luckbook/rules/things.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"

static bool change_list(Call *call, int sign,
                        bool (*rule)(Play *play, Character *character, const char *name,
                                     int change))
{
    Characters targets = {0};
    int count = 1;
    bool going = arg_characters(call, "NAMES", &targets) &&
                 arg_int(call, "--count", 1, LIMIT_NUMBER, &count);
    for (int i = 0; going && i < targets.count; i++)
        going = rule(call->play, targets.items[i], arg_text(call, "TEXT"), sign * count);
    return going;
}

static bool run_item_add(Call *call)
{
    return change_list(call, 1, change_gear);
}

static bool run_item_drop(Call *call)
{
    return change_list(call, -1, change_gear);
}

static const Command COMMANDS[] = {
    {"item add", "NAMES TEXT [--count N]", CHANGES, OPEN_TO(OWN_CHARACTER), run_item_add, NULL,
     "Add to a character's gear."},
    {"item drop", "NAMES TEXT [--count N]", CHANGES, OPEN_TO(OWN_CHARACTER), run_item_drop, NULL,
     "Take from a character's gear."},
};

const CommandGroup THING_COMMANDS = {"Things", LIST_OF(COMMANDS)};
