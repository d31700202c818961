/* The list of all spells, as `spell list` and `spell show` give it. */
#ifndef LUCKBOOK_VIEW_SPELL_LIBRARY_H
#define LUCKBOOK_VIEW_SPELL_LIBRARY_H

#include "luckbook/model/spell.h"
#include "luckbook/view/output.h"

/* Those that every word fits: a list, a level, "own", or part of a name, school or sphere. */
Spells view_spells_matching(const State *state, const char *text);
void print_spell_library(const Output *output, const State *state, const char *text);
/* With its figures worked out, unless `caster_level` is 0. */
void print_library_spell(const Output *output, const State *state, const Spell *spell,
                         int caster_level);

#endif
