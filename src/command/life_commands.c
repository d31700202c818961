/* Harm and its cures. */
#include "call.h"

#define CURES "heal|restoration|youth|divine"

static bool require_among(Call *call, Characters some, Characters all)
{
    for (int i = 0; i < some.count; i++)
        if (!characters_include(all, some.items[i]))
            return bad_input(call->error,
                             "--half names %s, who isn't among the targets. List everyone who is "
                             "hit first, then those who saved.",
                             some.items[i]->name);
    return true;
}

static bool run_damage(Call *call)
{
    Characters targets = {0};
    Characters saved = {0};
    Blow blow = {.necrotic = arg(call, "--necrotic") != NULL};
    bool going = arg_characters(call, "NAMES", &targets) &&
                 arg_characters(call, "--half", &saved) && require_among(call, saved, targets) &&
                 arg_amount(call, "AMOUNT", "damage", &blow.amount) &&
                 arg_amount(call, "--drain", "drain", &blow.drain);
    for (int i = 0; going && i < targets.count; i++) {
        blow.halved = characters_include(saved, targets.items[i]);
        going = damage(call->play, targets.items[i], blow);
    }
    return going;
}

static bool run_heal(Call *call)
{
    return call_with_amount(call, "AMOUNT", "healing", heal);
}

static bool run_stabilize(Call *call)
{
    return call_for_one(call, stabilize);
}

static bool run_kill(Call *call)
{
    return call_for_one(call, kill_outright);
}

static bool run_drain(Call *call)
{
    Character *character = NULL;
    Drain how = {.kind = arg(call, "--for") ? DRAIN_FOR_A_TIME : DRAIN_BY_UNDEAD};
    if (arg(call, "--permanent")) {
        if (arg(call, "--for"))
            return bad_input(call->error,
                             "A drain lasts --for a time or is --permanent, not both. Give one.");
        how.kind = DRAIN_PERMANENT;
    }
    return arg_character(call, "NAME", &character) &&
           arg_amount(call, "LEVELS", "drain", &how.levels) &&
           arg_duration(call, "--for", &how.length) && drain(call->play, character, how);
}

static bool run_age(Call *call)
{
    return call_with_amount(call, "YEARS", "ageing", age_unnaturally);
}

static bool run_death_spell(Call *call)
{
    return call_for_one(call, death_spell);
}

static bool run_cast(Call *call)
{
    Character *character = NULL;
    const Tables *tables = &call->state->tables;
    const char *name = arg_text(call, "SPELL");
    if (!name)
        return bad_input(call->error, "Name the spell.");
    const Spell *spell = tables_spell(tables, text_slug(call->arena, name));
    int life = spell ? spell->life : 0;
    if (!arg_character(call, "NAME", &character) || !arg_amount(call, "--life", "Life cost", &life))
        return false;
    if (!spell && !arg(call, "--life")) {
        Words known = tables_spell_names(call->arena, tables);
        return bad_input(
            call->error,
            "\"%s\" has no set cost in Life.%s Give one with --life N, or cast one of: %s.",
            text_excerpt(call->arena, name), words_suggest(call->arena, known, name),
            words_join(call->arena, known, ", "));
    }
    return cast(call->play, character, spell ? spell->name : name, life);
}

static bool run_restore(Call *call)
{
    Character *character = NULL;
    int cure = 0;
    return arg_character(call, "NAME", &character) && arg_choice(call, CURES, &cure) &&
           restore(call->play, character, (Cure)cure);
}

static bool run_raise(Call *call)
{
    Character *character = NULL;
    Character *caster = NULL;
    return arg_character(call, "NAME", &character) && arg_character(call, "--caster", &caster) &&
           raise_dead(call->play, character, arg(call, "--resurrect") != NULL, caster);
}

static const Command COMMANDS[] = {
    {"damage", "NAMES AMOUNT [--half NAMES] [--necrotic] [--drain LEVELS]", CHANGES, run_damage,
     "H1",
     "Deal damage. Those named by --half saved, and take half, rounded down. --necrotic costs Life "
     "too, and --drain is an undead's."},
    {"heal", "NAMES AMOUNT", CHANGES, run_heal, "H1",
     "Heal hit points. Any healing stops bleeding."},
    {"stabilize", "NAME", CHANGES, run_stabilize, "H3", "Stop someone's bleeding."},
    {"kill", "NAME", CHANGES, run_kill, "H2", "Record an ordinary death, by poison or the like."},
    {"drain", "NAME LEVELS [--for DURATION] [--permanent]", CHANGES, run_drain, "L3",
     "Drain levels and Life. It is by undead, unless it is a spell's: --for a time, or "
     "--permanent."},
    {"age", "NAMES YEARS", CHANGES, run_age, "A4", "Age unnaturally."},
    {"death-spell", "NAME", CHANGES, run_death_spell, "L7", "Kill the soul, beyond raising."},
    {"cast", "NAME SPELL [--life AMOUNT]", CHANGES, run_cast, "L8",
     "Cast a spell that costs Life. Any spell can be given a cost with --life."},
    {"restore", "NAME " CURES, CHANGES, run_restore, "L12", "Bring Life back by magic."},
    {"raise", "NAME [--resurrect] [--caster NAME]", CHANGES, run_raise, "L11",
     "Raise the dead, or resurrect them. A --caster pays for the spell in Life."},
};

const CommandGroup LIFE_COMMANDS = {"Hit points and Life", LIST_OF(COMMANDS)};
