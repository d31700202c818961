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

/* He keeps the round in which he last acted, so coming back gives him no second turn. */
void withdraw_from_fight(Character *character, FightExit exit);
/* Takes him out, and drops what would still count if he rejoined. */
void forget_fight(Character *character);
/* Hands the turn on, if whoever had it is no longer in the fight. */
bool fill_empty_turn(Play *play);

/* N6 and N7: morale, and the defeated. */

/* He is in the fight that is on, or has been. */
bool took_part(const Character *character);
/* Dead, down, helpless or fled. */
bool is_beaten(const Character *character);
/* A foe who is beaten, and neither dead nor gone: asleep, held, turned or down. */
bool is_at_their_mercy(const Character *character);
/* As a round begins: a check that was owed for all of the last one is owed no longer. */
void let_morale_lapse(Play *play);
/* Before the fight forgets him. */
void count_if_defeated(Play *play, Character *character);

#endif
