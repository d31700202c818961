/* Abilities, experience and belongings. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/things.h"

static bool harm_ability(Call *call,
                         bool (*rule)(Play *play, Character *character, Score ability, int points))
{
    Characters targets = {0};
    Score ability = SCORE_STR;
    int points = 0;
    bool going = arg_living(call, "NAMES", &targets) && read_ability(call, arg(call, "ABILITY"), &ability) && arg_amount(call, "AMOUNT", "loss", &points);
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
    bool going = arg_living(call, "NAMES", &targets) && (!typed || read_ability(call, typed, &ability));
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

static bool run_xp(Call *call)
{
    Characters targets = {0};
    int xp = 0;
    bool going = arg_living(call, "NAMES", &targets) && read_large_amount(call, arg(call, "AMOUNT"), "experience", &xp);
    for (int i = 0; going && i < targets.count; i++)
        going = gain_xp(call->play, targets.items[i], xp);
    return going;
}

static bool run_gold(Call *call)
{
    Characters targets = {0};
    const char *text = text_plain(call->arena, arg(call, "+N|-N"));
    int amount = 0;
    bool going = arg_characters(call, "NAMES", &targets) && read_large_amount(call, text + (*text == '+' || *text == '-'), "gold", &amount);
    for (int i = 0; going && i < targets.count; i++)
        going = change_gold(call->play, targets.items[i], *text == '-' ? -amount : amount);
    return going;
}

static bool change_list(Call *call, int sign,
                        bool (*rule)(Play *play, Character *character, const char *name,
                                     int change))
{
    Characters targets = {0};
    int count = 1;
    bool going = arg_characters(call, "NAMES", &targets) && arg_int(call, "--count", 1, LIMIT_NUMBER, &count);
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

static bool run_feat_add(Call *call)
{
    return change_list(call, 1, change_feat);
}

static bool run_feat_drop(Call *call)
{
    return change_list(call, -1, change_feat);
}

static const Command COMMANDS[] = {
    {"ability drain", "NAMES ABILITY AMOUNT", CHANGES, DM_ONLY, run_ability_drain, "S7",
     "Drain a primary ability, until magic restores it."},
    {"ability damage", "NAMES ABILITY AMOUNT", CHANGES, DM_ONLY, run_ability_damage, "S8",
     "Damage a derived ability, which heals by the day."},
    {"ability restore", "NAMES [ABILITY]", CHANGES, DM_ONLY, run_ability_restore, "S7",
     "Restore one ability, or all of them."},
    {"mana cast", "NAME LEVEL", CHANGES, DM_ONLY, run_mana_cast, "S6", "Pay for a spell in Mana."},
    {"mana resist", "NAMES AMOUNT", CHANGES, DM_ONLY, run_mana_resist, "S6",
     "Spend Mana for a bonus on a save."},
    {"xp", "NAMES AMOUNT", CHANGES, DM_ONLY, run_xp, "X2",
     "Give each that much experience. A level that it reaches comes at once."},
    {"gold", "NAMES +N|-N", CHANGES, OPEN_TO(OWN_CHARACTER), run_gold, NULL, "Each gains or pays that much gold."},
    {"item add", "NAMES TEXT [--count N]", CHANGES, OPEN_TO(OWN_CHARACTER), run_item_add, NULL,
     "Add to a character's gear."},
    {"item drop", "NAMES TEXT [--count N]", CHANGES, OPEN_TO(OWN_CHARACTER), run_item_drop, NULL,
     "Take from a character's gear."},
    {"feat add", "NAMES TEXT", CHANGES, DM_ONLY, run_feat_add, NULL, "Add a feat, at no cost."},
    {"feat drop", "NAMES TEXT", CHANGES, DM_ONLY, run_feat_drop, NULL, "Take a feat off a sheet."},
};

const CommandGroup SHEET_COMMANDS = {"The sheet", LIST_OF(COMMANDS)};
