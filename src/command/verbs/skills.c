/* Feats, proficiencies and skills. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/rules/things.h"

static bool change_feats(Call *call, int change)
{
    Characters targets = {0};
    bool going = arg_characters(call, "NAMES", &targets);
    for (int i = 0; going && i < targets.count; i++)
        going = change_feat(call->play, targets.items[i], arg_text(call, "TEXT"), change);
    return going;
}

static bool run_feat_add(Call *call)
{
    return change_feats(call, 1);
}

static bool run_feat_drop(Call *call)
{
    return change_feats(call, -1);
}

static const Command COMMANDS[] = {
    {"feat add", "NAMES TEXT", CHANGES, DM_ONLY, run_feat_add, NULL, "Add a feat, at no cost."},
    {"feat drop", "NAMES TEXT", CHANGES, DM_ONLY, run_feat_drop, NULL, "Take a feat off a sheet."},
};

const CommandGroup SKILL_COMMANDS = {"Skills", LIST_OF(COMMANDS)};
