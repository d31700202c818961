/* Luck that answers what has just happened (K7 and B4). */
#ifndef LUCKBOOK_RULES_ANSWERS_H
#define LUCKBOOK_RULES_ANSWERS_H

#include "luckbook/rules/luck.h"

/* K7: negating a use of Luck, and putting it back in force. */

/* The use that a `negate` of his would cancel: the last by `against` or, given NULL, by the other
 * side. */
const Spending *negatable(const State *state, const Character *character, const Character *against,
                          Character **spender);

/* K7 and B4: Luck that answers a roll or a blow. */

bool luck_spend(Play *play, Character *character, const LuckSpending *spending);
/* Whether spending on the use now would change a roll, blow or use that the program holds. */
bool luck_answers(const State *state, const Character *character, const LuckUse *use);

#endif
