/* The consciousness field, the Field Adept and charms. */
#include <string.h>

#include "command/call.h"
#include "command/magic/sources.h"
#include "command/parse/arguments.h"
#include "command/parse/tests.h"
#include "luckbook/base/limits.h"
#include "luckbook/rules/adept.h"

static bool read_pair(Call *call, Character **one, Character **target)
{
    return arg_character(call, "NAME", one) && arg_character(call, "TARGET", target);
}

static bool run_sense(Call *call)
{
    return call_for_each(call, arg_living, sense_surroundings);
}

static bool run_read(Call *call)
{
    Character *reader = NULL;
    Character *opponent = NULL;
    return read_pair(call, &reader, &opponent) && read_opponent(call->play, reader, opponent);
}

static bool run_stealth(Call *call)
{
    Character *character = NULL;
    Maybe skill = {0};
    if (!arg_character(call, "NAME", &character))
        return false;
    Skill named =
        arg(call, "--skill") ? skill_named(call->arena, arg(call, "--skill")) : SKILL_COUNT;
    if (named == SKILL_HIDE || named == SKILL_MOVE_SILENTLY)
        return make_check(call->play, character, (Test){TEST_SKILL, (int)named}, 0, NULL);
    return arg_maybe(call, "--skill", 0, LIMIT_NUMBER, &skill) &&
           go_unnoticed(call->play, character, skill);
}

static bool run_choose(Call *call)
{
    Character *adept = NULL;
    int choice = 0;
    return arg_character(call, "NAME", &adept) && arg_choice(call, "arcane|divine", &choice) &&
           adept_choose(call->play, adept, choice == 0 ? MAGIC_ARCANE : MAGIC_DIVINE);
}

/* A name may hold a colon, so the last one counts. */
static bool read_gift(Call *call, const char *text, Gifts *gifts)
{
    const char *colon = strrchr(text, ':');
    if (!colon)
        return bad_input(
            call->error,
            "--from takes each ally with what he gives, as in Tam:6,Osk:2, not \"%s\".",
            text_excerpt(call->arena, text));
    Gift gift = {0};
    const char *name =
        text_trim(call->arena, arena_slice(call->arena, text, (size_t)(colon - text)));
    if (!read_character(call, name, &gift.ally) ||
        !text_to_int(text_trim(call->arena, colon + 1), "What an ally gives", 1, LIMIT_NUMBER,
                     &gift.hp, call->error))
        return false;
    for (int i = 0; i < gifts->count; i++)
        if (gifts->items[i].ally == gift.ally)
            return bad_input(call->error, "--from names %s twice. Give one total.",
                             gift.ally->name);
    VEC_PUSH(call->arena, gifts, gift);
    return true;
}

static bool read_gifts(Call *call, Gifts *gifts)
{
    Words parts =
        arg(call, "--from") ? words_cut(call->arena, arg(call, "--from"), ',') : (Words){0};
    for (int i = 0; i < parts.count; i++)
        if (!read_gift(call, parts.items[i], gifts))
            return false;
    return true;
}

static bool is_a_number(const char *text)
{
    return text && *text && !text[strspn(text, "+-.0123456789 ")];
}

static bool read_charm(Call *call, const Character *owner, Charm *charm)
{
    return read_named_effect(call, owner, arg_text(call, "SPELL"), arg(call, "LEVEL"), charm);
}

/* A level may stand alone, or on either side of the spell. */
static bool read_effect(Call *call, const Character *adept, Charm *effect)
{
    const char *first = arg_text(call, "SPELL");
    return is_a_number(first)
               ? read_named_effect(call, adept, arg_text(call, "LEVEL"), first, effect)
               : read_charm(call, adept, effect);
}

static bool run_effect(Call *call)
{
    Character *adept = NULL;
    Charm effect;
    Gifts gifts = {0};
    return arg_character(call, "NAME", &adept) && read_effect(call, adept, &effect) &&
           read_gifts(call, &gifts) &&
           adept_effect(call->play, adept, effect.spell, effect.level, gifts) &&
           work_named_effect(call, adept, effect,
                             (Maybe){true, adept_level(call->play->tables, adept)}, "as an effect");
}

static bool run_power(Call *call)
{
    Character *adept = NULL;
    int cost = 0;
    Gifts gifts = {0};
    return arg_character(call, "NAME", &adept) && arg_amount(call, "--cost", "cost", &cost) &&
           read_gifts(call, &gifts) &&
           adept_power(call->play, adept, arg_text(call, "TEXT"), cost, gifts);
}

static bool run_sink(Call *call)
{
    Character *adept = NULL;
    int depth = 0;
    int bonus = 0;
    LuckSpending luck = {0};
    return arg_character(call, "NAME", &adept) && arg_int(call, "DEPTH", 0, LIMIT_NUMBER, &depth) &&
           arg_bonus(call, "--bonus", &bonus) && arg_luck(call, &luck) &&
           adept_sink(call->play, adept, depth, bonus, &luck);
}

static bool run_steal(Call *call)
{
    Character *adept = NULL;
    Character *target = NULL;
    int bonus = 0;
    LuckSpending luck = {0};
    return read_pair(call, &adept, &target) && arg_bonus(call, "--bonus", &bonus) &&
           arg_luck(call, &luck) && adept_steal(call->play, adept, target, bonus, &luck);
}

static bool run_lend(Call *call)
{
    Character *adept = NULL;
    Character *target = NULL;
    int hp = 0;
    return read_pair(call, &adept, &target) && arg_amount(call, "AMOUNT", "loan", &hp) &&
           (hp > 0 ||
            bad_input(call->error, "A loan of nothing isn't worth the turn. Lend 1 or more.")) &&
           adept_lend(call->play, adept, target, hp);
}

static bool read_turning(Call *call, Turning *turning)
{
    const char *typed = arg(call, "--turn");
    if (!typed)
        return true;
    static const char *const WORDS[] = {[TURNING_TURNS] = "t",
                                        [TURNING_DESTROYS] = "d",
                                        [TURNING_UNUSED] = "dice",
                                        [TURNING_TO_READ] = "chart",
                                        NULL};
    int index = words_index(words_from(call->arena, WORDS), text_fold(call->arena, typed));
    if (index < 0)
        return bad_input(call->error,
                         "--turn takes T or D, as the turning chart has it, chart to have that "
                         "read, or dice to roll by his level; not \"%s\".",
                         text_excerpt(call->arena, typed));
    *turning = (Turning)index;
    return true;
}

static bool run_heal(Call *call)
{
    Character *adept = NULL;
    Character *target = NULL;
    Turning turning = usual_turning(call->play->tables);
    LuckSpending luck = {0};
    return read_pair(call, &adept, &target) && read_turning(call, &turning) &&
           arg_luck(call, &luck) && adept_heal(call->play, adept, target, turning, &luck);
}

static bool run_charm_make(Call *call)
{
    Character *maker = NULL;
    Charm charm;
    return arg_character(call, "NAME", &maker) && read_charm(call, maker, &charm) &&
           make_charm(call->play, maker, charm);
}

static bool run_charm_add(Call *call)
{
    Characters owners = {0};
    Charm charm;
    bool going = arg_living(call, "NAMES", &owners);
    for (int i = 0; going && i < owners.count; i++)
        going = read_charm(call, owners.items[i], &charm) &&
                add_charm(call->play, owners.items[i], charm);
    return going;
}

static bool run_charm_give(Call *call)
{
    Character *giver = NULL;
    Character *receiver = NULL;
    return read_pair(call, &giver, &receiver) &&
           give_charm(call->play, giver, arg_text(call, "CHARM"), receiver);
}

static bool run_charm_use(Call *call)
{
    Character *user = NULL;
    Charm charm = {0};
    return arg_character(call, "NAME", &user) &&
           use_charm(call->play, user, arg_text(call, "CHARM"), &charm) &&
           work_named_effect(call, user, charm, (Maybe){0}, "from a charm");
}

static bool run_charm_drop(Call *call)
{
    Character *owner = NULL;
    return arg_character(call, "NAME", &owner) &&
           drop_charm(call->play, owner, arg_text(call, "CHARM"));
}

static const Command COMMANDS[] = {
    {"field sense", "NAMES", CHANGES, HIS_DEED(DEED_ACTION, "sense the field"), run_sense, "C1",
     "Roll against his hit points, to sense his surroundings."},
    {"field read", "NAME TARGET", CHANGES, HIS_DEED(DEED_ACTION, "read TARGET"), run_read, "C2",
     "Read an opponent, for more damage against its sort. --roll takes each hit die."},
    {"field stealth", "NAME [--skill PERCENT]", CHANGES, HIS_DEED(DEED_ACTION, "go by stealth"),
     run_stealth, "C3",
     "Hide or move silently, no better than his hit points allow. --skill also takes hide or "
     "move-silently, for the figure on his sheet."},
    {"adept choose", "NAME arcane|divine", CHANGES,
     HIS_DEED(DEED_ACTION, "choose arcane|divine effects"), run_choose, "F1",
     "Choose the kind of an adept's effects."},
    {"adept effect", "NAME SPELL [LEVEL] [--from ALLY:N,ALLY:N] " AIMING_OPTIONS, CHANGES,
     HIS_DEED(DEED_ACTION, "work the effect SPELL LEVEL"), run_effect, "F2",
     "Pay for an effect in hit points, his own or his allies'. Give the spell that it imitates, or "
     "its level, or both; level 0 is a cantrip. A known spell works --on those named."},
    {"adept power", "NAME TEXT --cost N [--from ALLY:N,ALLY:N]", CHANGES,
     HIS_DEED(DEED_ACTION, "work TEXT"), run_power, "F10",
     "Pay the DM's price for a fixed or mobile field, a simulacrum or a clone."},
    {"adept sink", "NAME [DEPTH] [--bonus N] [--luck USE] [--burn] [--price N]", CHANGES,
     HIS_DEED(DEED_ACTION, "sink DEPTH"), run_sink, "F3",
     "Drop to 0 hit points or, with a CHA check, that far below."},
    {"adept steal", "NAME TARGET [--bonus N] [--luck USE] [--burn] [--price N]", CHANGES,
     HIS_DEED(DEED_ACTION, "steal hit points from TARGET"), run_steal, "F5",
     "Steal hit points with a touch attack."},
    {"adept lend", "NAME TARGET AMOUNT", CHANGES,
     HIS_DEED(DEED_ACTION, "lend TARGET AMOUNT hit points"), run_lend, "F6",
     "Lend hit points until dawn. It takes a turn."},
    {"adept heal", "NAME TARGET [--turn T|D|chart|dice] [--luck USE] [--burn] [--price N]", CHANGES,
     HIS_DEED(DEED_ACTION, "heal TARGET"), run_heal, "F7",
     "Heal the living or disrupt the undead, by the turning chart or by his level."},
    {"charm make", "NAME SPELL [LEVEL]", CHANGES,
     HIS_DEED(DEED_ACTION, "make a charm of SPELL LEVEL"), run_charm_make, "F8",
     "Make a charm, for gold and all his hit points. A known spell needs no level."},
    {"charm use", "NAME CHARM " AIMING_OPTIONS, CHANGES,
     HIS_DEED(DEED_ACTION, "use the charm CHARM"), run_charm_use, "F9",
     "Work a charm with hit points. A known spell works --on those named."},
    {"charm give", "NAME CHARM TARGET", CHANGES,
     HIS_DEED(DEED_GEAR, "give the charm CHARM to TARGET"), run_charm_give, "F9",
     "Hand a charm on."},
    {"charm add", "NAMES SPELL [LEVEL]", CHANGES, DM_ONLY, run_charm_add, "F9",
     "Add a charm that was found or bought."},
    {"charm drop", "NAME CHARM", CHANGES, HIS_DEED(DEED_GEAR, "drop the charm CHARM"),
     run_charm_drop, "F9", "Take a charm off a sheet."},
};

const CommandGroup ADEPT_COMMANDS = {"The consciousness field", LIST_OF(COMMANDS)};
