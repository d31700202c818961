/* What he can do with a weapon (I3, I4, P1 and P4). The sheet and the roll both ask here. */
#ifndef LUCKBOOK_RULES_ARMS_H
#define LUCKBOOK_RULES_ARMS_H

#include "luckbook/rules/sheet.h"

/* I3, P1 and P4: to hit, and damage. */

/* A way of attacking. Its pointers hold until his gear changes. */
typedef struct {
    const Item *weapon;     /* NULL for an attack as X4 */
    const Item *ammunition; /* what a launcher shoots next; its count is 0 if he has none left */
    Reach reach;
} Wielding;

/* `weapon` may be NULL. One that can be used either way is thrown if `at_range`. */
Wielding wielding_of(Arena *arena, const Character *character, const Item *weapon, bool at_range);
/* Whether the launcher takes that ammunition. */
bool shoots(Arena *arena, const Item *launcher, const Item *ammunition);

typedef enum { RANGE_SHORT, RANGE_MEDIUM, RANGE_LONG, RANGE_POINT_BLANK } Range;

/* With all that always applies. */
Sum wielded_thac0_sum(Arena *words, const Tables *tables, const Character *character,
                      Wielding wielding);
int range_bonus(const Tables *tables, const Character *character, Wielding wielding, Range range);
/* Against a target of that size; NULL if the weapon has none. */
const char *weapon_dice(Wielding wielding, Size size);
/* What the weapon and his skill with it add to damage_bonus_sum. */
Sum weapon_damage_sum(Arena *words, const Tables *tables, const Character *character,
                      Wielding wielding);
/* 1 for someone who has no class that backstabs. */
int backstab_factor(const Tables *tables, const Character *character);

/* I4 and K13: how many attacks. */

/* In two rounds. */
Sum rate_sum(Arena *words, const Tables *tables, const Character *character, Wielding wielding);
/* "1", "3/2" */
const char *rate_text(Arena *arena, int in_two_rounds);
/* In a round, for one whose attacks are typed in. */
int own_attacks(Arena *arena, const Character *character);
/* What the fight's present round gives him with that weapon or, with none, of his own. */
int attacks_allowed(const State *state, const Character *character, Wielding wielding);
/* By the weapon that he last used in this round, or else the one in hand. Below 0 if he has made
 * too many. Only for someone who is in the fight. */
int attacks_left(const State *state, const Character *character);
/* Forgets what was counted in an earlier round. */
void open_attack_count(const State *state, Character *character);

#endif
