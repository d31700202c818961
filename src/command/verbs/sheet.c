/* Harm to abilities, and Mana. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/rules/life.h"

static bool harm_ability(Call *call,
                         bool (*rule)(Play *play, Character *character, Score ability, int points))
{
    Characters targets = {0};
    Score ability = SCORE_STR;
    int points = 0;
    bool going = arg_living(call, "NAMES", &targets) &&
                 read_ability(call, arg(call, "ABILITY"), &ability) &&
                 arg_amount(call, "AMOUNT", "loss", &points);
    for (int i = 0; going && i < targets.count; i++)
        going = rule(call->play, targets.items[i], ability, points);
    return going;
}

static bool run_ability_drain(Call *call)
{
    return harm_ability(call, drain_ability);
}

static bool run_ability_damage(Call *call)
{
    return harm_ability(call, damage_ability);
}

static bool run_ability_restore(Call *call)
{
    Characters targets = {0};
    Score ability = SCORE_STR;
    const char *typed = arg(call, "ABILITY");
    bool going =
        arg_living(call, "NAMES", &targets) && (!typed || read_ability(call, typed, &ability));
    for (int i = 0; going && i < targets.count; i++)
        going = restore_ability(call->play, targets.items[i], typed ? &ability : NULL);
    return going;
}

static bool run_mana_cast(Call *call)
{
    return call_with_amount(call, "LEVEL", "spell level", mana_cast);
}

static bool run_mana_resist(Call *call)
{
    return call_with_amount(call, "AMOUNT", "Mana", mana_resist);
}

static const Command COMMANDS[] = {
    {"ability drain", "NAMES ABILITY AMOUNT", CHANGES, DM_ONLY, run_ability_drain, "S7",
     "Drain a primary ability, until magic restores it."},
    {"ability damage", "NAMES ABILITY AMOUNT", CHANGES, DM_ONLY, run_ability_damage, "S8",
     "Damage a derived ability, which heals by the day."},
    {"ability restore", "NAMES [ABILITY]", CHANGES, DM_ONLY, run_ability_restore, "S7",
     "Restore one ability, or all of them."},
    {"mana cast", "NAMES LEVEL", CHANGES,
     HIS_DEED(DEED_ACTION, "pay Mana for a spell of level LEVEL"), run_mana_cast, "S6",
     "Pay for a spell in Mana."},
    {"mana resist", "NAMES AMOUNT", CHANGES, HIS_DEED(DEED_ACTION, "resist with AMOUNT Mana"),
     run_mana_resist, "S6", "Spend Mana for a bonus on a save."},
};

const CommandGroup SHEET_COMMANDS = {"The sheet", LIST_OF(COMMANDS)};
