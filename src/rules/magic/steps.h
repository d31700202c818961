/* The steps that this subject takes for later ones. */
#ifndef LUCKBOOK_RULES_MAGIC_STEPS_H
#define LUCKBOOK_RULES_MAGIC_STEPS_H

#include "luckbook/rules/magic.h"

/* Brings the spell that a save was against into line with that save, and records that. */
bool settle_spell(Play *play, Character *target, Trial save);

#endif
