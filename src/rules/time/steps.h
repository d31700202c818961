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

/* D2: lights burn by the clock. */

void find_low_lights(TimerSearch *search, const Character *nobody);
void lights_burn_low(Play *play, Character *nobody);
void find_lights(TimerSearch *search, const Character *nobody);
void lights_go_out(Play *play, Character *nobody);
/* To end an entry with: that no light is left which the players know of, or else "". */
const char *darkness_told(Play *play);

/* D5: supplies. */

/* An item of that kind that he has some of and knows for what it is, or NULL. */
const Item *supply_of(Arena *arena, const Character *holder, const char *kind);
/* Unless one has begun already. */
void begin_day_away(Play *play);
void find_meal(TimerSearch *search, const Character *nobody);
void eat_meal(Play *play, Character *nobody);

/* T2 to T4: time jumps from one timer to the next. */

/* A round of a fight, with no entry of its own. */
bool pass_round(Play *play);
/* The same for a turn in the dungeon. */
bool pass_turn(Play *play);

#endif
