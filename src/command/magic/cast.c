/* Casting a spell. */
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/spells.h"
#include "luckbook/rules/slots.h"
#include "sources.h"

static bool arg_lasting(Call *call, Casting *casting)
{
    if (!arg(call, "--for"))
        return true;
    Duration *duration = arena_alloc(call->arena, sizeof *duration);
    casting->duration = duration;
    return duration_parse(call->arena, arg(call, "--for"), duration, call->error);
}

bool arg_casting(Call *call, Casting *casting)
{
    casting->no_save = arg(call, "--no-save") != NULL;
    casting->life.given = arg(call, "--life") != NULL;
    return (spell_raises(casting->spell) ? arg_characters : arg_living)(call, "--on",
                                                                        &casting->targets) &&
           arg_saved(call, casting->targets, &casting->saved) &&
           arg_bonus(call, "--bonus", &casting->save_bonus) && arg_luck(call, &casting->luck) &&
           (!arg(call, "--level") || arg_maybe(call, "--level", 1, LIMIT_DICE, &casting->level)) &&
           arg_dice(call, "--dice", "damage or healing", &casting->dice) &&
           arg_lasting(call, casting) &&
           arg_amount(call, "--life", "Life cost", &casting->life.value);
}

/* Whether it gives nothing but a spell and a cost. */
static bool is_bare(const Call *call)
{
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *given = &call->arguments.items[i];
        if (given->value && given->is_option && !given->shared && !text_equal(given->key, "--life"))
            return false;
    }
    return true;
}

static bool cast_for_life_alone(Call *call, Character *caster, const char *name)
{
    const CastingCost *cost =
        tables_casting_cost(&call->state->tables, text_slug(call->arena, name));
    int life = cost ? cost->life : 0;
    return arg_amount(call, "--life", "Life cost", &life) &&
           cast(call->play, caster, cost ? cost->name : name, life);
}

/* One that has no row is cast all the same, if the house rules or --life give it a cost (L8). */
static const Spell *read_spell(Call *call, const Character *caster, const char *name, bool has_cost)
{
    SpellList list = own_spell_list(&call->state->tables, caster);
    if (!has_cost)
        return book_spell(call->book, call->state, name, list, call->error);
    if (!book_load_spell(call->book, call->state, name, call->error))
        return NULL;
    const Spell *known = spell_find(call->state, name, list);
    if (known)
        return known;
    Spell *unlisted = arena_alloc(call->arena, sizeof *unlisted);
    *unlisted = (Spell){.name = name, .list = list};
    return unlisted;
}

static bool run_cast(Call *call)
{
    const Tables *tables = &call->state->tables;
    const char *name = arg_text(call, "SPELL");
    Casting casting = {.source = arg(call, "--free") ? SOURCE_FREE : SOURCE_MEMORY};
    if (!name)
        return bad_input(call->error, "Name the spell.");
    if (!arg_character(call, "NAME", &casting.caster))
        return false;
    bool has_cost =
        arg(call, "--life") || tables_casting_cost(tables, text_slug(call->arena, name));
    bool only_recorded = tables->game == GAME_ALL && is_bare(call); /* G2 */
    if (only_recorded && has_cost)
        return cast_for_life_alone(call, casting.caster, name);
    casting.spell = read_spell(call, casting.caster, name, has_cost);
    if (!casting.spell)
        return false;
    if (!only_recorded)
        return arg_casting(call, &casting) &&
               (arg(call, "--from") ? cast_from_item(call, &casting)
                                    : cast_spell(call->play, &casting));
    remark(call->play, "In this game a casting without --on is only recorded (G2).");
    return cast_for_life_alone(call, casting.caster, casting.spell->name);
}

static const Command COMMANDS[] = {
    {"cast",
     "NAME SPELL [--on NAMES] [--half NAMES] [--no-save] [--bonus N] [--from ITEM] [--free] "
     "[--for DURATION] [--dice DICE] [--level N] [--life AMOUNT] [--luck USE] [--burn] [--price N]",
     CHANGES, HIS_DEED(DEED_ACTION, "cast SPELL"), run_cast, "M6",
     "Cast a spell, and work it on those named by --on. Those named by --half saved at the table, "
     "and the others roll after the spell's dice, with any --bonus, unless there is --no-save. "
     "One that is --free, or --from an item, costs no spell of his own. --for, --dice, --level "
     "and --life stand in place of its duration, its dice, his level and its cost in Life."},
};

const CommandGroup CASTING_COMMANDS = {"Casting", LIST_OF(COMMANDS)};
