/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_CHARACTER_STEPS_H
#define LUCKBOOK_RULES_CHARACTER_STEPS_H

#include "luckbook/rules/character.h"

/* S1 and S3: the seven scores of a new character. */

bool give_scores(Play *play, Character *character, const NewCharacter *sheet);
bool require_scores_for(Play *play, const Character *character, const Class *class);

/* X1, X2 and S10: hit dice, experience and new levels. */

void share_out_hp(Play *play, Character *character, ClassChoices classes, int total);
bool share_out_xp(Play *play, Character *character, Numbers xp);
/* The class with the least experience for its level, and no hit points yet. */
ClassLevels levels_in(ClassChoice choice);
/* The hit points of one level in a class, for someone who has `class_count` of them. */
int roll_level_hp(Play *play, const Character *character, const Class *class, int level,
                  int class_count);

/* K1, B1 and B2: the Luck that a character starts with, and what it buys then. */

bool give_luck(Play *play, Character *character, const NewCharacter *sheet);

/* Who is in play, and under what name. */

/* Checks the name, and that nobody else in play has it. */
bool give_name(Play *play, Character *character, const char *name);
bool require_room_for_one_more(Play *play);

/* The DM's corrections. They cost nothing, but what follows from the new value still follows. */

bool require_hp_in_range(Play *play, const Character *character);
bool require_death_ahead(Play *play, const Character *character, int age, int death_age);

#endif
