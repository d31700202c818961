/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_ANSWERS_STEPS_H
#define LUCKBOOK_RULES_ANSWERS_STEPS_H

#include "luckbook/rules/play.h"

/* K7: what follows when a roll that was made turns out otherwise. */

/* Keeps a trial that has changed, and redoes the blow that it decided. */
bool revise_trial(Play *play, Character *character, const Trial *before, const Trial *after);

/* K7: negating a use of Luck, and putting it back in force. */

/* It notes in `paid` what it changed. */
bool negate(Play *play, Character *character, const Character *against, Spending *paid);

/* K14: Luck that takes back the damage of this minute that nobody dealt. */

/* It notes in `paid` the last wound that it took back. */
bool avoid_trap(Play *play, Character *character, Spending *paid);
/* Deals that damage again, or takes it back again, as the use now stands. */
void switch_traps(Play *play, Character *character, const Spending *spending);

/* K7, B4 and K15: what a use of Luck would answer now, and why it would change nothing. */

/* NULL if there is none. */
const Wound *blow_to_repeat(const State *state, const Character *character, LuckWorks works);
/* As why_luck_is_idle, for the uses that come after a roll. */
const char *why_answer_is_idle(const State *state, const Character *character, const LuckUse *use,
                               const Character *against);

/* K7 and B4: Luck that answers a roll or a blow. */

/* K7's exception to H6. */
bool answers_fatal_blow(const State *state, const Character *character, const LuckUse *use);

#endif
