/* Harm and its cures. */
#include "luckbook/rules/life.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/rules/combat.h"

#define CURES "heal|restoration|youth|divine"

static bool run_damage(Call *call)
{
    Save save = SAVE_POISON;
    Harm harm = {.necrotic = arg(call, "--necrotic") != NULL,
                 .save = arg(call, "--save") ? &save : NULL};
    if (arg(call, "--bonus") && !harm.save)
        return bad_input(call->error,
                         "--bonus is for the saves. Give --save too, or leave it out.");
    return arg_living(call, "NAMES", &harm.targets) &&
           arg_saved(call, harm.targets, &harm.halved) &&
           arg_dice(call, "AMOUNT", "damage", &harm.dice) &&
           arg_dice(call, "--drain", "drain", &harm.drain) && arg_save(call, "--save", &save) &&
           arg_bonus(call, "--bonus", &harm.save_bonus) &&
           arg_character(call, "--from", &harm.dealer) && arg_luck(call, &harm.luck) &&
           deal_harm(call->play, &harm);
}

static bool run_heal(Call *call)
{
    Characters targets = {0};
    Character *healer = NULL;
    const char *dice = NULL;
    LuckSpending luck = {0};
    return arg_living(call, "NAMES", &targets) && arg_dice(call, "AMOUNT", "healing", &dice) &&
           arg_character(call, "--from", &healer) && arg_luck(call, &luck) &&
           heal_with(call->play, targets, dice, healer, &luck);
}

static bool run_stabilize(Call *call)
{
    return call_for_each(call, arg_living, stabilize);
}

static bool run_kill(Call *call)
{
    return call_for_each(call, arg_living, kill_outright);
}

static bool run_drain(Call *call)
{
    Characters targets = {0};
    Drain how = {.kind = arg(call, "--for") ? DRAIN_FOR_A_TIME : DRAIN_BY_UNDEAD};
    if (arg(call, "--permanent")) {
        if (arg(call, "--for"))
            return bad_input(call->error,
                             "A drain lasts --for a time or is --permanent, not both. Give one.");
        how.kind = DRAIN_PERMANENT;
    }
    bool going = arg_living(call, "NAMES", &targets) &&
                 arg_amount(call, "LEVELS", "drain", &how.levels) &&
                 arg_duration(call, "--for", &how.length);
    for (int i = 0; going && i < targets.count; i++)
        going = suffer_drain(call->play, targets.items[i], how);
    return going;
}

static bool run_age(Call *call)
{
    return call_with_amount(call, "YEARS", "ageing", age_unnaturally);
}

static bool run_death_spell(Call *call)
{
    return call_for_each(call, arg_living, death_spell);
}

static bool run_restore(Call *call)
{
    Characters targets = {0};
    int cure = 0;
    bool going = arg_living(call, "NAMES", &targets) && arg_choice(call, CURES, &cure);
    for (int i = 0; going && i < targets.count; i++)
        going = restore(call->play, targets.items[i], (Cure)cure);
    return going;
}

static bool run_raise(Call *call)
{
    Characters targets = {0};
    Character *caster = NULL;
    bool going =
        arg_characters(call, "NAMES", &targets) && arg_character(call, "--caster", &caster);
    for (int i = 0; going && i < targets.count; i++)
        going = raise_dead(call->play, targets.items[i], arg(call, "--resurrect") != NULL, caster);
    return going;
}

static const Command COMMANDS[] = {
    {"damage",
     "NAMES AMOUNT [--half NAMES] [--necrotic] [--drain LEVELS] [--save SAVE] [--bonus N] [--from "
     "NAME] [--luck USE] [--burn]",
     CHANGES, DM_ONLY, run_damage, "H1",
     "Deal damage. Those named by --half saved, and take half, rounded down; with --save the "
     "others roll for that, after the damage dice. --necrotic costs Life too, and --drain is an "
     "undead's. --from says whose damage it is, so that Luck can bear on it, and settles his "
     "waiting hit, with his bonuses."},
    {"heal", "NAMES AMOUNT [--from NAME] [--luck USE] [--burn] [--price N]", CHANGES,
     HIS_DEED(DEED_ACTION, "heal NAMES by AMOUNT", .doer = "--from"), run_heal, "H1",
     "Heal hit points. Any healing stops bleeding. The Luck is the healer's, whom --from names."},
    {"stabilize", "NAMES", CHANGES,
     OPEN_TO(ANY_PLAYER, .deed = DEED_ACTION, .plea = "stabilize NAMES"), run_stabilize, "H3",
     "Stop someone's bleeding."},
    {"kill", "NAMES", CHANGES, DM_ONLY, run_kill, "H2",
     "Record an ordinary death, by poison or the like."},
    {"drain", "NAMES LEVELS [--for DURATION] [--permanent]", CHANGES, DM_ONLY, run_drain, "L3",
     "Drain levels and Life. It is by undead, unless it is a spell's: --for a time, or "
     "--permanent."},
    {"age", "NAMES YEARS", CHANGES, DM_ONLY, run_age, "A4", "Age unnaturally."},
    {"death-spell", "NAMES", CHANGES, DM_ONLY, run_death_spell, "L7",
     "Kill the soul, beyond raising."},
    {"restore", "NAMES " CURES, CHANGES, DM_ONLY, run_restore, "L12", "Bring Life back by magic."},
    {"raise", "NAMES [--resurrect] [--caster NAME]", CHANGES, DM_ONLY, run_raise, "L11",
     "Raise the dead, or resurrect them. A --caster pays for the spell in Life."},
};

const CommandGroup LIFE_COMMANDS = {"Hit points and Life", LIST_OF(COMMANDS)};
