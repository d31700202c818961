/* Effects and shields. */
#include "command/asking/deeds.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/life.h"

static bool read_effect(Call *call, Effect *effect)
{
    *effect = (Effect){.name = arg_text(call, "TEXT"), .helpless = arg(call, "--helpless") != NULL};
    return arg_bonus(call, "--hit", &effect->bonus[BONUS_HIT]) &&
           arg_bonus(call, "--damage", &effect->bonus[BONUS_DAMAGE]) &&
           arg_bonus(call, "--ac", &effect->bonus[BONUS_AC]) &&
           arg_bonus(call, "--saves", &effect->bonus[BONUS_SAVES]) &&
           arg_amount(call, "--life", "Life", &effect->bonus[BONUS_LIFE]);
}

static bool read_term(Call *call, Term *term)
{
    Duration duration = {0};
    return !arg(call, "--for") ||
           (duration_parse(call->arena, arg(call, "--for"), &duration, call->error) &&
            term_of(call->play, &duration, term));
}

static bool run_add_effect(Call *call)
{
    Characters targets = {0};
    Effect effect;
    Term term = {.kind = UNTIL_ENDED};
    bool going =
        arg_living(call, "NAMES", &targets) && read_term(call, &term) && read_effect(call, &effect);
    for (int i = 0; going && i < targets.count; i++)
        going = add_effect(call->play, targets.items[i], effect, term);
    return going;
}

static bool run_end_effect(Call *call)
{
    Characters targets = {0};
    return arg_characters(call, "NAMES", &targets) &&
           end_effect(call->play, targets, arg_text(call, "TEXT"));
}

static bool give_shields(Call *call, Characters bearers, const Shield *shield)
{
    bool going = true;
    for (int i = 0; going && i < bearers.count; i++)
        going = equip_shield(call->play, bearers.items[i], shield);
    return going;
}

static bool run_equip(Call *call)
{
    const Tables *tables = &call->state->tables;
    Characters bearers = {0};
    int index = 0;
    return arg_characters(call, "NAMES", &bearers) &&
           words_choose(call->arena, tables_shield_names(call->arena, tables), "shield",
                        arg(call, "SHIELD"), &index, call->error) &&
           give_shields(call, bearers, &tables->shields.items[index]);
}

static bool run_drop(Call *call)
{
    Characters bearers = {0};
    return arg_characters(call, "NAMES", &bearers) && give_shields(call, bearers, NULL);
}

static bool run_roll_shield(Call *call)
{
    return call_for_one(call, roll_shield);
}

static bool run_repair(Call *call)
{
    return call_with_amount(call, "--gold", "price", repair_shield);
}

static bool run_splinter(Call *call)
{
    Character *character = NULL;
    Character *target = NULL;
    return arg_character(call, "NAME", &character) && arg_character(call, "TARGET", &target) &&
           use_splinter(call->play, character, target);
}

static const Command COMMANDS[] = {
    {"effect add",
     "NAMES TEXT [--for DURATION] [--hit N] [--ac N] [--saves N] [--damage N] [--life N] "
     "[--helpless]",
     CHANGES, DM_ONLY, run_add_effect, "L13",
     "Put characters under an effect. A bonus above 0 is good for them, for Armor Class too. With "
     "no duration it lasts until it is ended; it may also last until rest."},
    {"effect end", "NAMES TEXT", CHANGES, DM_ONLY, run_end_effect, NULL,
     "End the effects of that name, for those of them who have any."},
};

static const Command SHIELDS[] = {
    {"shield equip", "NAMES SHIELD", CHANGES, HIS_DEED(DEED_GEAR, "take up a SHIELD shield"),
     run_equip, "W1", "Take up a new shield."},
    {"shield drop", "NAMES", CHANGES, HIS_DEED(DEED_GEAR, "drop the shield"), run_drop, "W1",
     "Go without a shield."},
    {"shield roll", "NAME", CHANGES,
     OPEN_TO(OWN_CHARACTER, .deed = DEED_ACTION, .deed_in = deed_in_shield_roll), run_roll_shield,
     "W1", "Roll the shield against a blow whose damage isn't rolled yet."},
    {"shield repair", "NAMES [--gold N]", CHANGES, HIS_DEED(DEED_GEAR, "repair the shield"),
     run_repair, "W3", "Repair a metal shield."},
    {"shield splinter", "NAME [TARGET]", CHANGES, HIS_DEED(DEED_ACTION, "use a splinter TARGET"),
     run_splinter, "W2", "Use up a splinter. With a TARGET, the attack is rolled too."},
};

const CommandGroup EFFECT_COMMANDS = {"Effects", LIST_OF(COMMANDS)};
const CommandGroup SHIELD_COMMANDS = {"Shield rolls", LIST_OF(SHIELDS)};
