/* How a character stands for a fight: the numbers that a DM asks for, and his weapons. */
#ifndef LUCKBOOK_VIEW_READINESS_H
#define LUCKBOOK_VIEW_READINESS_H

#include "luckbook/view/view.h"

typedef struct {
    int armor_class; /* in the campaign's way */
    int thac0;       /* with the weapon in hand, if he has one */
    int saves[SAVE_COUNT];
    int move;
} Readiness;

/* Not for one who is veiled. */
Readiness view_readiness(const State *state, const Character *character);

typedef struct {
    const char *name;    /* not inked */
    const char *text;    /* that a command finds it by: "dagger #2"; not inked */
    const char *figures; /* "THAC0 12, 1d8+7, 3/2 a round" */
    bool in_hand;
} WeaponChoice;

typedef VEC(WeaponChoice) WeaponChoices;

/* Those that he carries, the one in hand last. They outlive the state. */
WeaponChoices view_weapon_choices(Arena *arena, const State *state, const Character *character);

#endif
