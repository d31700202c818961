/* Attacks, saves and checks. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parse/tests.h"
#include "luckbook/rules/combat.h"

static bool run_attack(Call *call)
{
    Character *attacker = NULL;
    Character *target = NULL;
    int range = RANGE_SHORT;
    if (!arg_choice(call, "--range", &range))
        return false;
    Attack how = {.with = arg(call, "--with"),
                  .range = (Range)range,
                  .backstab = arg(call, "--backstab") != NULL,
                  .missile = arg(call, "--missile") || arg(call, "--range"),
                  .unaware = arg(call, "--unaware") != NULL,
                  .shield = arg(call, "--shield") != NULL,
                  .hold = arg(call, "--hold") != NULL};
    return arg_character(call, "NAME", &attacker) && arg_character(call, "TARGET", &target) &&
           arg_dice(call, "--damage", "damage", &how.damage) &&
           arg_bonus(call, "--bonus", &how.bonus) && arg_luck(call, &how.luck) &&
           attack(call->play, attacker, target, &how);
}

static bool run_land(Call *call)
{
    Character *target = NULL;
    const char *dice = NULL;
    LuckSpending luck = {0};
    return arg_character(call, "NAME", &target) && arg_dice(call, "--damage", "damage", &dice) &&
           arg_luck(call, &luck) && land_hit(call->play, target, dice, &luck);
}

static bool run_save(Call *call)
{
    Characters targets = {0};
    Save save = SAVE_POISON;
    int bonus = 0;
    LuckSpending luck = {0};
    bool going = arg_living(call, "NAMES", &targets) && arg_save(call, "SAVE", &save) &&
                 arg_bonus(call, "--bonus", &bonus) && arg_luck(call, &luck);
    for (int i = 0; going && i < targets.count; i++)
        going = saving_throw(call->play, targets.items[i], save, bonus, &luck);
    return going;
}

static const Command COMMANDS[] = {
    {"attack",
     "NAME TARGET [--with WEAPON] [--range short|medium|long|point-blank] [--backstab] [--damage "
     "DICE] [--missile] [--bonus N] [--unaware] [--shield] [--hold] [--luck USE] [--burn]",
     CHANGES, DM_ONLY, run_attack, "X4",
     "Attack with the weapon in hand, or --with another that he carries. It rolls the d20, then "
     "the damage. With --range a weapon is thrown or shot. With --damage no weapon counts, and "
     "without either a monster makes each of its own attacks. With --shield the target's shield is "
     "rolled before the damage. With --hold, or with no damage to roll, a hit waits for `land`. An "
     "--unaware target can't dodge."},
    {"land", "NAME [--damage DICE] [--luck USE] [--burn]", CHANGES, DM_ONLY, run_land, "X4",
     "Roll the damage of a hit that waits on NAME. The Luck is the attacker's."},
    {"save", "NAMES SAVE [--bonus N] [--luck USE] [--burn] [--price N]", CHANGES,
     OPEN_TO(OWN_CHARACTER, .but = "--price"), run_save, "X4",
     "Save against poison, wand, petrify, breath or spell."},
    {"check", "NAMES CHECK [--bonus N] [--luck USE] [--burn] [--price N]", CHANGES,
     OPEN_TO(OWN_CHARACTER, .but = "--price"), call_for_check, "X4",
     "Make a check of an ability, a thief's skill or a proficiency; or, where the base game's "
     "tables are on, try to open-doors, bend-bars or survive system-shock."},
};

const CommandGroup ROLL_COMMANDS = {"Attacks, saves and checks", LIST_OF(COMMANDS)};
