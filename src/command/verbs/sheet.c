/* Abilities, experience and belongings. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/things.h"

static bool harm_ability(Call *call,
                         bool (*rule)(Play *play, Character *character, Score ability, int points))
{
    Character *character = NULL;
    Score ability = SCORE_STR;
    int points = 0;
    return arg_character(call, "NAME", &character) &&
           read_ability(call, arg(call, "ABILITY"), &ability) &&
           arg_amount(call, "AMOUNT", "loss", &points) &&
           rule(call->play, character, ability, points);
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
    Character *character = NULL;
    Score ability = SCORE_STR;
    const char *typed = arg(call, "ABILITY");
    return arg_character(call, "NAME", &character) &&
           (!typed || read_ability(call, typed, &ability)) &&
           restore_ability(call->play, character, typed ? &ability : NULL);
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
    return call_with_amount(call, "AMOUNT", "experience", gain_xp);
}

static bool run_gold(Call *call)
{
    Character *character = NULL;
    const char *text = arg(call, "+N|-N");
    int amount = 0;
    return arg_character(call, "NAME", &character) &&
           read_amount(call, text + (*text == '+' || *text == '-'), "gold", &amount) &&
           change_gold(call->play, character, *text == '-' ? -amount : amount);
}

static bool change_list(Call *call, int sign,
                        bool (*rule)(Play *play, Character *character, const char *name,
                                     int change))
{
    Character *character = NULL;
    int count = 1;
    return arg_character(call, "NAME", &character) &&
           arg_int(call, "--count", 1, LIMIT_NUMBER, &count) &&
           rule(call->play, character, arg_text(call, "TEXT"), sign * count);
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
    {"ability drain", "NAME ABILITY AMOUNT", CHANGES, DM_ONLY, run_ability_drain, "S7",
     "Drain a primary ability, until magic restores it."},
    {"ability damage", "NAME ABILITY AMOUNT", CHANGES, DM_ONLY, run_ability_damage, "S8",
     "Damage a derived ability, which heals by the day."},
    {"ability restore", "NAME [ABILITY]", CHANGES, DM_ONLY, run_ability_restore, "S7",
     "Restore one ability, or all of them."},
    {"mana cast", "NAME LEVEL", CHANGES, DM_ONLY, run_mana_cast, "S6", "Pay for a spell in Mana."},
    {"mana resist", "NAME AMOUNT", CHANGES, DM_ONLY, run_mana_resist, "S6",
     "Spend Mana for a bonus on a save."},
    {"xp", "NAMES AMOUNT", CHANGES, DM_ONLY, run_xp, "X2",
     "Give each that much experience. A level that it reaches comes at once."},
    {"gold", "NAME +N|-N", CHANGES, OPEN_TO(OWN_CHARACTER), run_gold, NULL, "Gain or pay gold."},
    {"item add", "NAME TEXT [--count N]", CHANGES, OPEN_TO(OWN_CHARACTER), run_item_add, NULL,
     "Add to a character's gear."},
    {"item drop", "NAME TEXT [--count N]", CHANGES, OPEN_TO(OWN_CHARACTER), run_item_drop, NULL,
     "Take from a character's gear."},
    {"feat add", "NAME TEXT", CHANGES, DM_ONLY, run_feat_add, NULL, "Add a feat, at no cost."},
    {"feat drop", "NAME TEXT", CHANGES, DM_ONLY, run_feat_drop, NULL, "Take a feat off a sheet."},
};

const CommandGroup SHEET_COMMANDS = {"The sheet", LIST_OF(COMMANDS)};
