/* The steps that the files of parts C and F share. */
#ifndef LUCKBOOK_RULES_ADEPT_PARTS_H
#define LUCKBOOK_RULES_ADEPT_PARTS_H

#include "luckbook/rules/play.h"

bool require_art(Play *play, const Character *adept, Art art);
/* `opening` has the class level for each effect level, and `what` is "an effect" or "a charm". */
bool require_effect_level(Play *play, const Character *adept, Numbers opening, int level,
                          const char *rule, const char *what);
bool require_another(Play *play, const Character *one, const Character *other, const char *rule);
/* Temporary points first, and never below 0 (F2). It isn't damage. */
bool pay_hp(Play *play, Character *character, int cost, const char *rule);

#endif
