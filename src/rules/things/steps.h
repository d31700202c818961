/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_THINGS_STEPS_H
#define LUCKBOOK_RULES_THINGS_STEPS_H

#include "luckbook/rules/play.h"

/* Gold, gear and feats. */

bool add_to_items(Play *play, const Character *character, Items *items, const char *name,
                  int change);

#endif
