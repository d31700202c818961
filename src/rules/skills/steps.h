/* The steps that this subject takes for later ones. */
#ifndef LUCKBOOK_RULES_SKILLS_STEPS_H
#define LUCKBOOK_RULES_SKILLS_STEPS_H

#include "luckbook/rules/play.h"

/* P5: turning the undead. */

/* Brings about what a turning now says, and takes back what it no longer does. `before` is NULL
 * for one that is new. It records an entry for each creature that this changes. */
bool settle_turning(Play *play, Character *priest, const Trial *before, Trial after);

#endif
