/* A fight's order, turns and rounds (X3). */
#ifndef LUCKBOOK_RULES_FIGHT_H
#define LUCKBOOK_RULES_FIGHT_H

#include "luckbook/rules/luck.h"

/* X3: who acts when. */

Characters fight_order(Arena *arena, const State *state);
/* NULL if there is no fight, or nobody in it can act. */
Character *fight_turn(const State *state);
bool has_acted(const State *state, const Character *character);
/* His roll and delay, less what Luck has taken off it. */
int initiative_of(const Character *character);
/* `delay` is added in place of each one's weapon speed (I10). */
bool set_initiative(Play *play, Characters band, int roll, Maybe delay, const LuckSpending *luck);

/* X3: a fight's rounds and turns. */

/* With no `fighters`, it takes in everyone alive. */
bool start_fight(Play *play, Characters fighters, bool by_sides);
bool join_fight(Play *play, Character *character);
bool leave_fight(Play *play, Characters leaving);
bool swap_turns(Play *play, Character *one, Character *other);
bool end_fight(Play *play);
bool next_turn(Play *play);
/* `side_rolls` is empty, or the party's roll and the foes'. */
bool next_round(Play *play, Numbers side_rolls);

#endif
