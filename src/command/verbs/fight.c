/* A fight's rounds and turns. */
#include "luckbook/rules/fight.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/spells.h"
#include "luckbook/rules/magic.h"
#include "luckbook/rules/slots.h"

static bool run_start(Call *call)
{
    Characters fighters = {0};
    return arg_living(call, "NAMES", &fighters) &&
           start_fight(call->play, fighters, arg(call, "--sides") != NULL);
}

static bool run_join(Call *call)
{
    return call_for_each(call, arg_living, join_fight);
}

static bool run_leave(Call *call)
{
    Characters leaving = {0};
    return arg_characters(call, "NAMES", &leaving) && leave_fight(call->play, leaving);
}

static bool run_swap(Call *call)
{
    Character *one = NULL;
    Character *other = NULL;
    return arg_character(call, "NAME", &one) && arg_character(call, "OTHER", &other) &&
           swap_turns(call->play, one, other);
}

static bool run_end(Call *call)
{
    return conclude_fight(call->play, (Aftermath){
                                          .shares_experience = arg(call, "--award") != NULL,
                                          .shares_treasure = arg(call, "--loot") != NULL,
                                          .retires_beaten = arg(call, "--retire-beaten") != NULL,
                                      });
}

static bool run_morale(Call *call)
{
    Characters named = {0};
    int bonus = 0;
    return arg_groups(call, "NAMES", &named) && arg_bonus(call, "--bonus", &bonus) &&
           check_morale(call->play, named, bonus);
}

static bool arg_casting_time(Call *call, const Character *caster, Maybe *delay)
{
    const Tables *tables = &call->state->tables;
    if (!arg(call, "--spell"))
        return true;
    const Spell *spell = book_spell(call->book, call->state, arg(call, "--spell"),
                                    own_spell_list(tables, caster), call->error);
    if (!spell)
        return false;
    int level = casting_level(tables, caster, spell->list);
    int time = casting_delay(tables, spell_figures(call->arena, spell, level));
    if (tables->combat.speed)
        *delay = (Maybe){true, delay->value + time};
    else
        remark(call->play, "Casting time counts only where combat.speed is on (I10).");
    return true;
}

static bool run_initiative(Call *call)
{
    Characters band = {0};
    LuckSpending luck = {0};
    int roll = 0;
    Maybe delay = {.given = arg(call, "--bonus") != NULL};
    return arg_characters(call, "NAMES", &band) && arg_int(call, "N", 0, LIMIT_NUMBER, &roll) &&
           arg_bonus(call, "--bonus", &delay.value) && arg_luck(call, &luck) &&
           (band.count == 0 || arg_casting_time(call, band.items[0], &delay)) &&
           set_initiative(call->play, band, roll, delay, &luck);
}

static bool run_next(Call *call)
{
    Characters passed = {0};
    return arg_living(call, "--past", &passed) && next_turn(call->play, passed);
}

static bool run_round(Call *call)
{
    int rolls[2] = {0};
    if (arg(call, "PARTY") && !arg(call, "FOES"))
        return bad_input(call->error, "Give both sides' rolls, as in round 3 7, or neither.");
    return arg_int(call, "PARTY", 0, LIMIT_NUMBER, &rolls[0]) &&
           arg_int(call, "FOES", 0, LIMIT_NUMBER, &rolls[1]) &&
           next_round(call->play, (Numbers){rolls, arg(call, "PARTY") ? COUNT_OF(rolls) : 0});
}

static const Command COMMANDS[] = {
    {"fight start", "[NAMES] [--sides]", CHANGES, DM_ONLY, run_start, "X3",
     "Start a fight among those named, or everyone alive. With --sides, the party and the "
     "foes each roll one die for initiative."},
    {"fight join", "NAMES", CHANGES, DM_ONLY, run_join, "X3", "Bring others into the fight."},
    {"fight leave", "NAMES", CHANGES, DM_ONLY, run_leave, "X3", "Take some out of the fight."},
    {"fight swap", "NAME OTHER", CHANGES, DM_ONLY, run_swap, "X3",
     "Exchange two places in this round's order."},
    {"fight end", "[--award] [--loot] [--retire-beaten]", CHANGES, DM_ONLY, run_end, "X3",
     "End the fight, retire the monsters that died or fled, and say what the defeated are worth. "
     "--award splits that experience among those who fought, and --loot the coins of the "
     "encounter's treasure. With --retire-beaten the foes who are turned, helpless or down are "
     "retired too."},
    {"morale", "NAMES [--bonus N]", CHANGES, DM_ONLY, run_morale, "N6",
     "Check the morale of each. Those who fail flee the fight. A single --roll serves for them "
     "all, and --bonus adds to their ratings."},
    {"initiative", "NAMES N [--bonus N] [--spell SPELL] [--luck USE] [--burn] [--price N]", CHANGES,
     OPEN_TO(OWN_CHARACTER, .but = "--spell"), run_initiative, "X3",
     "Type the initiative that was rolled at the table. Those named share the one roll. --bonus "
     "adds to it, in place of a weapon's speed, and so does the casting time of a --spell."},
    {"next", "[--past NAMES]", CHANGES, DM_ONLY, run_next, "X3",
     "Go to the next turn, and after the last to a new round. Those whom it goes --past have had "
     "their turns as well."},
    {"round", "[PARTY] [FOES]", CHANGES, DM_ONLY, run_round, "X3",
     "Go to the next round at once, with each side's initiative if it is given."},
};

const CommandGroup FIGHT_COMMANDS = {"Fights", LIST_OF(COMMANDS)};
