/* Attacks, saves and checks. */
#include "command/asking/deeds.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parse/tests.h"
#include "luckbook/base/limits.h"
#include "luckbook/rules/combat.h"

static bool run_attack(Call *call)
{
    Characters attackers = {0};
    Characters targets = {0};
    Maybe hits = {0};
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
    return arg_living(call, "NAMES", &attackers) && arg_living(call, "TARGETS", &targets) &&
           arg_maybe(call, "--hits", 0, LIMIT_NUMBER, &hits) &&
           arg_dice(call, "--damage", "damage", &how.damage) &&
           arg_bonus(call, "--bonus", &how.bonus) && arg_luck(call, &how.luck) &&
           attack_together(call->play, attackers, targets, &how, hits);
}

static bool run_land(Call *call)
{
    Characters targets = {0};
    const char *dice = NULL;
    LuckSpending luck = {0};
    return arg_living(call, "NAMES", &targets) && arg_dice(call, "--damage", "damage", &dice) &&
           arg_luck(call, &luck) &&
           land_hits(call->play, targets, arg(call, "--all") != NULL, dice, &luck);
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
     "NAMES TARGETS [--hits N] [--with WEAPON] [--range short|medium|long|point-blank] "
     "[--backstab] [--damage "
     "DICE] [--missile] [--bonus N] [--unaware] [--shield] [--hold] [--luck USE] [--burn] [--price "
     "N]",
     CHANGES, HIS_DEED(DEED_ACTION, "attack TARGETS", .but = "--hits"), run_attack, "X4",
     "Attack with the weapon in hand, or --with another that he carries. It rolls the d20, then "
     "the damage. With --range a weapon is thrown or shot. With --damage no weapon counts, and "
     "without either a monster makes each of its own attacks. With --shield the target's shield is "
     "rolled before the damage. With --hold, or with no damage to roll, a hit waits for `land`. An "
     "--unaware target can't dodge. Several attackers are dealt round the targets, and --hits says "
     "how many of the table's own rolls hit."},
    {"land", "NAMES [--all] [--damage DICE] [--luck USE] [--burn]", CHANGES, DM_ONLY, run_land,
     "X4",
     "Roll the damage of the first hit that waits on each, or of --all that do. The Luck is the "
     "attacker's."},
    {"save", "NAMES SAVE [--bonus N] [--luck USE] [--burn] [--price N]", CHANGES,
     OPEN_TO(OWN_CHARACTER), run_save, "X4",
     "Save against poison, wand, petrify, breath or spell."},
    {"check", "NAMES CHECK [--bonus N] [--luck USE] [--burn] [--price N]", CHANGES,
     HIS_DEED(DEED_ACTION, "check CHECK", .deed_in = deed_in_check), call_for_check, "X4",
     "Make a check of an ability, a thief's skill or a proficiency; or, where the base game's "
     "tables are on, try to open-doors, bend-bars or survive system-shock."},
};

const CommandGroup ROLL_COMMANDS = {"Attacks, saves and checks", LIST_OF(COMMANDS)};
