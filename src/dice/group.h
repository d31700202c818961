/* One group of like dice, such as 4d6kh3. */
#ifndef LUCKBOOK_DICE_GROUP_H
#define LUCKBOOK_DICE_GROUP_H

#include "luckbook/dice/dice.h"

/* No part of an expression may pass this, either way. */
enum { LARGEST_RESULT = 1000000000 };

/* Each die is rerolled first and explodes next; keeping then compares the dice's whole sums. */
typedef struct {
    int count, sides;
    int reroll; /* once, at this or less */
    bool explodes;
    int kept;
    bool keeps_lowest;
} Group;

/* Takes the total from the roller's first source that has one, and records the roll. */
int64_t group_roll(Roller *roller, const Group *group, const char *purpose);

#endif
