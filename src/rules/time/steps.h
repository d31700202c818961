/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_TIME_STEPS_H
#define LUCKBOOK_RULES_TIME_STEPS_H

#include "luckbook/rules/time.h"

/* T3: the kinds of timer. */

/* The minute at which the next of his timers fires or, given NULL, of the campaign's; or 0. */
Minute next_timer(const State *state, const Character *character);
/* All that are due this minute, each with its entry. */
void fire_timers(Play *play);

/* D6: the DM's reminders. */

void find_reminders(TimerSearch *search, const Character *nobody);
void reminders_come_due(Play *play, Character *nobody);

/* T2 to T4: time jumps from one timer to the next. */

/* A round of a fight, with no entry of its own. */
bool pass_round(Play *play);

#endif
