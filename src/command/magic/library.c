/* `spell list`, `show` and `drop`, and the table of the commands for the list of all spells. */
#include "library.h"

#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/spells.h"
#include "luckbook/rules/spells.h"
#include "luckbook/view/spell_library.h"

static bool run_spell_list(Call *call)
{
    if (!book_load_library(call->book, call->state, &SPELL_SHAPE, NULL, call->error))
        return false;
    print_spell_library(call->output, call->state, arg_text(call, "TEXT"));
    return true;
}

static const Spell *spell_meant(Call *call)
{
    SpellList list = SPELLS_WIZARD;
    const Spell *spell =
        arg_spell_list(call, &list)
            ? book_spell(call->book, call->state, arg(call, "SPELL"), list, call->error)
            : NULL;
    if (!spell || spell->list == list || !arg(call, "--class"))
        return spell;
    error_set(call->error, ERROR_INPUT, NULL, "Only a %s has %s. Leave out --class.",
              SPELL_LIST_WORDS[spell->list], spell->name);
    return NULL;
}

static bool run_spell_show(Call *call)
{
    int level = 0;
    const Spell *spell =
        arg_int(call, "--level", 1, LIMIT_SPELL_LEVEL, &level) ? spell_meant(call) : NULL;
    if (spell)
        print_library_spell(call->output, call->state, spell, level);
    return spell != NULL;
}

static bool run_spell_drop(Call *call)
{
    const Spell *spell = spell_meant(call);
    if (!spell)
        return false;
    const Spell *priests = spell->list == SPELLS_WIZARD && !arg(call, "--class")
                               ? spell_named(call->state, SPELLS_PRIEST, spell->name)
                               : NULL;
    if (!priests || !priests->key)
        return drop_spell(call->play, spell);
    return spell->key ? bad_input(call->error,
                                  "The campaign has its own %s for both wizards and priests. Say "
                                  "which with --class.",
                                  spell->name)
                      : drop_spell(call->play, priests);
}

static const Command COMMANDS[] = {
    {"spell list", "[TEXT]", READS, OPEN_TO(ANY_SEAT), run_spell_list, "M6",
     "Show the spells, or those that fit every word: wizard, priest, a level, own, or part of a "
     "name, school or sphere. A * marks the campaign's own."},
    {"spell show", "SPELL [--class LIST] [--level N]", READS, OPEN_TO(ANY_SEAT), run_spell_show,
     "M6", "Show a spell's figures and notes, worked out for a caster of that --level."},
    {"spell define",
     "SPELL [--class LIST] [--level N] [--like SPELL] [--school TEXT] [--sphere TEXT] "
     "[--casting-time TEXT] [--duration TEXT] [--save RESULT] [--damage TEXT] [--healing TEXT] "
     "[--reverses SPELL] [--aliases TEXT] [--notes TEXT]",
     CHANGES, DM_ONLY, run_spell_define, "M6",
     "Add a spell of the campaign's own, or change any. An empty text clears a figure."},
    {"spell drop", "SPELL [--class LIST]", CHANGES, DM_ONLY, run_spell_drop, "M6",
     "Drop one of the campaign's own spells, or its changes to a built-in one."},
    {"spell import", "FILE [--class LIST] [--encoding ENCODING] " PASSED_ON, OPENS, DM_ONLY,
     run_spell_import, "M6", "Define the spells of a spreadsheet, all of them or none."},
};

const CommandGroup SPELL_LIBRARY_COMMANDS = {"The list of spells", LIST_OF(COMMANDS)};
