/* M6: the numbers that the common spells carry while they last. */
#ifndef LUCKBOOK_RULES_MAGIC_ENCHANTMENTS_H
#define LUCKBOOK_RULES_MAGIC_ENCHANTMENTS_H

#include "luckbook/model/spell.h"
#include "luckbook/rules/life.h"

typedef struct {
    const Spell *spell;
    const Character *caster; /* NULL counts as one of the party */
    int level;               /* the caster's */
    Term term;
} Enchanting;

/* Puts him under an effect of the spell's name, with its numbers if it has any. */
bool enchant(Play *play, Character *target, Enchanting how);
/* Whether a spell upon him stops this one. If so, that is recorded. */
bool turns_aside(Play *play, Character *target, const Spell *spell);

#endif
