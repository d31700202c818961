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
/* Those who are `passed` have had their turns in this round too. */
bool next_turn(Play *play, Characters passed);
/* `side_rolls` is empty, or the party's roll and the foes'. */
bool next_round(Play *play, Numbers side_rolls);

/* N6: morale. A group is the foes of one sort. */

/* "2d10" or "2d6" */
const char *morale_dice(const Traits *traits);
Losses group_losses(Arena *arena, const State *state, const Character *member);
/* Those who owe a check, of the first group in which any do. They owe it until they have made it,
 * or the next round is over. */
Characters morale_due(Arena *arena, const State *state);
/* Each rolls, unless the table has typed just one roll. `bonus` adds to their ratings. */
bool check_morale(Play *play, Characters named, int bonus);

/* N7: the end of a fight. */

typedef struct {
    Characters defeated;
    Characters victors; /* the living on the party's side who fought, or all if none did */
    int xp;
    const char *treasure; /* may be NULL */
    int standing;         /* foes who took part and are not beaten */
    int spared;           /* foes who are beaten, but alive and still there */
} Spoils;

/* His printed value, or else the table's. */
int experience_for(Arena *arena, const Tables *tables, const Character *character);
/* What there would be to share, if the fight ended now. */
Spoils fight_spoils(Arena *arena, const State *state);
/* Adds to what the fight that is on will yield. The caller records that. It may be NULL. */
void stake_treasure(Play *play, const char *treasure);
/* It shares nothing out: conclude_fight does. */
bool end_fight(Play *play, bool retires_beaten, Spoils *spoils);

#endif
