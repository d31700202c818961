/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_FIGHT_STEPS_H
#define LUCKBOOK_RULES_FIGHT_STEPS_H

#include "luckbook/rules/play.h"

/* X3: who acts when. */

bool require_fight(Play *play);
bool require_fighting(Play *play, const Character *character);
void roll_initiative(Play *play, Numbers side_rolls);
void give_place(Play *play, Character *character);

/* X3: a fight's rounds and turns. */

/* Takes him out, and drops what would still count if he rejoined. */
void forget_fight(Character *character);
/* Hands the turn on, if whoever had it is no longer in the fight. */
bool fill_empty_turn(Play *play);

/* P5: the turned are passed over for the rest of the fight. */

bool is_turned(const Character *character);
void begin_turning(Play *play, Character *character);
void end_turning(Play *play, Character *character);

#endif
