/* A campaign's own spells, and its changes to the built-in ones. */
#ifndef LUCKBOOK_RULES_SPELLS_H
#define LUCKBOOK_RULES_SPELLS_H

#include "luckbook/model/spell.h"
#include "luckbook/rules/play.h"

/* The spell of just that list and name, the campaign's own if it is loaded; or NULL. */
const Spell *spell_named(const State *state, SpellList list, const char *name);
/* In place of any of its list and name, which must be loaded. It records nothing if nothing
 * differs, and keeps no copy of what is just the built-in spell. */
bool define_spell(Play *play, Spell spell);
bool drop_spell(Play *play, const Spell *spell);

#endif
