/* The steps that this subject takes for itself, and for the clock. */
#ifndef LUCKBOOK_RULES_SLOTS_STEPS_H
#define LUCKBOOK_RULES_SLOTS_STEPS_H

#include "luckbook/rules/slots.h"

/* M2: what the base game forbids gets a remark. */

void remark_on_learning(Play *play, const Character *character, const Spell *spell);
void remark_on_daily_list(Play *play, const Character *character, Spells spells);

/* M5: his list, with each copy given a slot or none. */
DailyList fitted_list(Arena *arena, const Tables *tables, const Character *character);

/* "sleep x2, fireball", from the name of each copy. */
const char *tally_text(Arena *arena, Words names);

/* M4. */

/* Fills every empty slot, with an entry. */
void memorize(Play *play, Character *character);
/* When the complete rest that he is having will have filled them, or 0. */
Minute study_ends_at(const State *state, const Character *character);
/* Counts the complete rest that each has had by now. With `with_study`, whoever has also had the
 * time for it memorizes. */
void count_casters_rest(Play *play, bool with_study);
/* What keeps him from studying now, as a clause; or NULL. */
const char *study_hindrance(Play *play, const Character *character);
/* Why he still lacks spells after a rest, as a remark; nothing if he lacks none. */
void explain_lack(Play *play, const Character *character);

#endif
