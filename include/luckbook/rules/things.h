/* What characters own. */
#ifndef LUCKBOOK_RULES_THINGS_H
#define LUCKBOOK_RULES_THINGS_H

#include "luckbook/rules/play.h"

/* Gold, gear and feats. */

bool change_gold(Play *play, Character *character, int change);
/* A change below 0 drops. */
bool change_gear(Play *play, Character *character, const char *name, int change);
bool change_feat(Play *play, Character *character, const char *name, int change);

#endif
