/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_ADEPT_STEPS_H
#define LUCKBOOK_RULES_ADEPT_STEPS_H

#include "luckbook/rules/play.h"

/* F1 to F4 and F10: what is open to an adept, and how he pays for it. */

/* Each brings about what an adept's trial now says, whether it is new or has turned (F3, F5). */
bool settle_sinking(Play *play, Character *adept, Trial check);

/* F5 to F7: what an adept does to the hit points of others. */

bool settle_theft(Play *play, Character *adept, Trial touch);

#endif
