/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_LUCK_STEPS_H
#define LUCKBOOK_RULES_LUCK_STEPS_H

#include "luckbook/rules/luck.h"

/* The rolls, blows and uses of Luck that the program holds of the present minute (K7). */

Stamp stamp_now(Play *play);
void keep_trial(Play *play, Character *character, const Trial *trial);
bool require_room_for_held_hit(Play *play, const Character *target);
void keep_wound(Play *play, Character *character, const Wound *wound);
bool require_room_to_wait(Play *play, const Character *character, const LuckUse *use);
void keep_spending(Play *play, Character *character, const Spending *spending);
void forget_trial(Play *play, Character *character, int serial);
void forget_wound(Play *play, Character *character, int serial);
const Trial *trial_numbered(const State *state, const Character *character, int serial);
const Wound *wound_numbered(const State *state, const Character *character, int serial);
const Wound *wound_decided_by(const State *state, const Character *character, const Trial *trial);
const Spending *spending_numbered(const State *state, const Character *character, int serial);

/* Part K: Luck Points. */

void luck_for_new_level(const Tables *tables, Character *character);
/* Takes the cost and records that. Once `paid` says what the use changed, luck_settle keeps it. */
bool luck_pay(Play *play, Character *character, const LuckSpending *spending, Spending *paid);
void luck_settle(Play *play, Character *character, const Spending *paid);
/* Grants or withdraws what a use does at once: a round's bonus, a place in the order, stopped
 * bleeding. */
void put_in_force(Play *play, Character *character, const LuckUse *use, int value, bool in_force);

/* K5 and B4: Luck that is spent before a roll, and waits for it. */

/* Spends on `luck`, if it names a use; refuses one that does nothing for the occasion. */
bool spend_before(Play *play, Character *character, const LuckSpending *luck, Occasion occasion);
/* A use of his that works that way, and still waits for its roll. `character` may be NULL. */
const Spending *waiting_use(const Play *play, const Character *character, LuckWorks works);
/* It waits no longer: it has changed the record with that serial. */
void use_up(Play *play, Character *character, const Spending *waiting, EntityId whose, int serial);
/* B4's bonus, used up on that record; 0 if he has bought none. */
int take_bonus(Play *play, Character *character, EntityId whose, int serial);

/* K15: a use that can change nothing that the program holds says so. */

/* What B4's bonus would add, if he bought it now. */
int luck_modifier(const Tables *tables, const Character *character);
/* As why_luck_is_idle, for the uses that answer nothing. */
const char *why_idle_before_roll(const State *state, const Character *character,
                                 const LuckUse *use);
/* `why` may be NULL. */
void remark_if_idle(Play *play, const LuckUse *use, const char *why);

/* Part B: Luck as an ability. */

/* Sets his cap, if he is still in creation (B3). */
void end_creation(const Tables *tables, Character *character);
/* Up to his cap, if he has one. Gives what he really gained. */
int gain_luck(const Tables *tables, Character *character, int amount);
/* Each records an entry for whom it changes. */
void luck_for_rolling_20(Play *play, Character *character);
void luck_at_session_start(Play *play);
void luck_at_session_end(Play *play);

#endif
