/* Coins and experience. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/typing.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/things.h"

static bool run_xp(Call *call)
{
    Characters targets = {0};
    int xp = 0;
    bool going = arg_living(call, "NAMES", &targets) &&
                 read_large_amount(call, arg(call, "AMOUNT"), "experience", &xp);
    for (int i = 0; going && i < targets.count; i++)
        going = gain_xp(call->play, targets.items[i], xp);
    return going;
}

static bool run_gold(Call *call)
{
    Characters targets = {0};
    const char *text = text_plain(call->arena, arg(call, "+N|-N"));
    int amount = 0;
    bool going = arg_characters(call, "NAMES", &targets) &&
                 read_large_amount(call, text + (*text == '+' || *text == '-'), "gold", &amount);
    for (int i = 0; going && i < targets.count; i++)
        going = change_gold(call->play, targets.items[i], *text == '-' ? -amount : amount);
    return going;
}

static const Command COMMANDS[] = {
    {"xp", "NAMES AMOUNT", CHANGES, DM_ONLY, run_xp, "X2",
     "Give each that much experience. A level that it reaches comes at once."},
    {"gold", "NAMES +N|-N", CHANGES, OPEN_TO(OWN_CHARACTER), run_gold, NULL,
     "Each gains or pays that much gold."},
};

const CommandGroup TREASURE_COMMANDS = {"Treasure", LIST_OF(COMMANDS)};
