/* The numbers that a DM asks the table for. */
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

#endif
