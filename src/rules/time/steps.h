/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_TIME_STEPS_H
#define LUCKBOOK_RULES_TIME_STEPS_H

#include "luckbook/rules/time.h"

/* T3: the kinds of timer. */

void timer_fire_if_due(Play *play, Character *character, TimerKind kind);

/* T2 to T4: time jumps from one timer to the next. */

/* A round of a fight, with no entry of its own. */
bool pass_round(Play *play);

#endif
