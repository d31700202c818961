/* What the fields of the forms for skills offer. */
#ifndef LUCKBOOK_VIEW_SKILLS_H
#define LUCKBOOK_VIEW_SKILLS_H

#include "luckbook/model/state.h"

/* What he can roll with `check`, his skills first. Given NULL, what anybody might. */
Words view_checks(Arena *arena, const Tables *tables, const Character *character);
/* The roll that a check of that name is, for the Luck that fits it. */
Occasion view_occasion_of_check(const char *word);
/* `character` may be NULL. */
Words view_proficiencies(Arena *arena, const Character *character);
/* The kinds that he carries, and then the rest of the catalogue's. `character` may be NULL. */
Words view_weapon_kinds(Arena *arena, const Character *character);

#endif
