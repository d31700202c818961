/* Luck that answers what has just happened (K7 and B4). */
#ifndef LUCKBOOK_RULES_ANSWERS_H
#define LUCKBOOK_RULES_ANSWERS_H

#include "luckbook/rules/luck.h"

/* K7: negating a use of Luck, and putting it back in force. */

/* The use that a `negate` of his would cancel: the last by `against` or, given NULL, by the other
 * side. */
const Spending *negatable(const State *state, const Character *character, const Character *against,
                          Character **spender);

/* K14: Luck that takes back the damage of this minute that nobody dealt. */

/* The last such wound, or NULL. */
const Wound *last_trap(const State *state, const Character *character);
/* All that they came to. */
int damage_by_traps(const State *state, const Character *character);

/* K7 and B4: Luck that answers a roll or a blow. */

bool luck_spend(Play *play, Character *character, const LuckSpending *spending);
/* Whether spending on the use now would change a roll, blow or use that the program holds. */
bool luck_answers(const State *state, const Character *character, const LuckUse *use);
/* The roll that the use would have made again, and who made it. */
typedef struct {
    const Trial *trial; /* NULL if there is none */
    EntityId roller;
} Repeat;
/* `against` may be NULL. */
Repeat roll_to_repeat(const State *state, const Character *character, LuckWorks works,
                      const Character *against);
/* K15: why the use would change nothing now, in a few words, or NULL. Without a character, why it
 * never does. `against` may be NULL. */
const char *why_luck_is_idle(const State *state, const Character *character, const LuckUse *use,
                             const Character *against);

#endif
