/* The numbers of a sheet that the rules work out. Its rows and its JSON are both made of these. */
#ifndef LUCKBOOK_VIEW_FIGURES_H
#define LUCKBOOK_VIEW_FIGURES_H

#include "luckbook/rules/arms.h"

/* With all that always applies. */
typedef struct {
    Wielding wielding;
    bool in_hand;
    Sum thac0, damage_bonus, rate;     /* the rate is in two rounds */
    const char *damage, *damage_large; /* "1d8+7"; NULL if it has no dice */
} WeaponFigures;

typedef VEC(WeaponFigures) Weapons;

/* Those that he carries, the one in hand first. */
Weapons view_weapons(Arena *arena, const Tables *tables, const Character *character);
WeaponFigures view_weapon(Arena *arena, const Tables *tables, const Character *character,
                          Wielding wielding);

typedef struct {
    Numbers effective_levels; /* one for each of his classes */
    bool age_is_known;
    int age;
    Sum abilities[ABILITY_COUNT]; /* a total may be UNKNOWN_SCORE */
    Sum armor_class;              /* descending */
    int ac_written;               /* in the campaign's way */
    Sum thac0, saves[SAVE_COUNT];
    Weapons weapons;
} SheetFigures;

SheetFigures view_figures(Arena *arena, const State *state, const Character *character);

#endif
