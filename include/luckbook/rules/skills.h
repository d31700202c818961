/* Learning proficiencies and skills, rolling them, and turning the undead (part P). */
#ifndef LUCKBOOK_RULES_SKILLS_H
#define LUCKBOOK_RULES_SKILLS_H

#include "luckbook/rules/luck.h"
#include "luckbook/rules/training.h"

/* P1 to P3: learning. What the book forbids gets a remark, and is recorded. */

/* It takes the place of one of that name. */
bool learn_proficiency(Play *play, Character *character, Proficiency learned);
/* His place for the proficiency of that name, whatever the letter case; or -1. */
int proficiency_named(Arena *arena, const Character *character, const char *name);
bool drop_proficiency(Play *play, Character *character, int index);
/* So that the sheet shows that figure now. */
bool set_skill(Play *play, Character *character, Skill skill, int percent);
/* Points below 0 are taken out again. */
bool raise_skill(Play *play, Character *character, Skill skill, int points);
/* Takes off what was typed for it, and the points in it. */
bool drop_skill(Play *play, Character *character, Skill skill);

/* P2, P3 and K14: a check of anything. */

bool make_check(Play *play, Character *character, Test test, int bonus, const LuckSpending *luck);

/* P5: turning the undead. */

typedef struct {
    Characters targets;   /* none for the undead in the fight */
    const TurningRow *as; /* for all of them; NULL for each his own */
    int bonus;            /* to the d20 */
    LuckSpending luck;
} TurningAttempt;

bool turn_undead(Play *play, Character *priest, const TurningAttempt *attempt);

#endif
