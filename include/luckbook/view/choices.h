/* What a form can offer. No text is inked, and the lists outlive the state. */
#ifndef LUCKBOOK_VIEW_CHOICES_H
#define LUCKBOOK_VIEW_CHOICES_H

#include "luckbook/model/state.h"

/* The uses of Luck that do something for that kind of roll. */
Words view_fitting_uses(Arena *arena, const State *state, Occasion occasion);

typedef enum { HELD_EFFECTS, HELD_CHARMS, HELD_ITEMS, HELD_FEATS, HELD_WEAPONS } Holding;

/* Adds the names of those that he has, unless they are there already. */
void view_add_held(Arena *arena, Words *names, const Character *character, Holding holding);
/* Every class, starting with those in which he still rises. `character` may be NULL. */
Words view_own_classes_first(Arena *arena, const Tables *tables, const Character *character);
/* The foe whom he attacked last, or else the first foe standing; NULL if none is in reach. */
const Character *view_likely_foe(const State *state, const Character *attacker);

/* Each spell's name once, the lower levels first; before all, those of an adept's chosen kind.
 * `worker` may be NULL. */
Words view_spells_to_work(Arena *arena, const State *state, const Character *worker);

#endif
