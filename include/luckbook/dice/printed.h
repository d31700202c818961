/* Figures as the books print them. */
#ifndef LUCKBOOK_DICE_PRINTED_H
#define LUCKBOOK_DICE_PRINTED_H

#include "luckbook/dice/dice.h"

typedef struct {
    int whole, over, under;
} Fraction;

/* Whether the plain text is 1/2, 1 1/2, 1-1/2 or the like, and nothing else. */
bool fraction_read(const char *text, Fraction *fraction);
/* A remark on what looks like a range but is read as a sum, as in 1-6+6; or NULL. */
const char *dice_doubt(Arena *arena, const char *expression);

typedef struct {
    int dice, bonus;
    int fraction;      /* 2 for half a die and 4 for a quarter, when `dice` is 0 */
    const char *hp;    /* a number or dice, if its hit points are printed; or NULL */
    const char *extra; /* dice that add to them, as in "15 + 2-5 hp"; or NULL */
} PrintedHitDice;

/* 4+1, 1-1, 2*, 1/2, ½, 1d4 hp, 3d8+1, 2 (9hp). */
bool printed_hit_dice(Arena *arena, const char *text, PrintedHitDice *read, Error *error);
/* The same, for a command in the ledger, where a range such as 2-4 stands for 2 dice less 4. */
bool recorded_hit_dice(Arena *arena, const char *text, PrintedHitDice *read, Error *error);
/* The dice of its hit points, where a whole Hit Die has `sides`. */
const char *printed_hit_points(Arena *arena, const PrintedHitDice *read, int sides);

enum { WORST_DESCENDING_AC = 10 };

typedef struct {
    int value;
    bool descends; /* for certain, since its ascending twin was printed too */
} PrintedArmorClass;

/* 6, 6 [13], 3 (1), 3/7, 5 or 4. Of several, the first counts. */
bool printed_armor_class(Arena *arena, const char *text, PrintedArmorClass *read, Error *error);

/* Each gives the plain form, or the text itself if it is no printed one. "17 [+2]" is 17. */
const char *printed_thac0(Arena *arena, const char *text);
/* "12, 13, 14, 15, 16" and "D12 W13 P14 B15 S16" are 12/13/14/15/16. */
const char *printed_saves(Arena *arena, const char *text);

typedef struct {
    Words damage; /* of each attack, in plain notation */
    Words unread; /* what was printed besides */
} PrintedAttacks;

/* 1-3/1-3/1-6, 1d3,1d3, 1-6(x2)/2-8, 2 × claw (1d4), 1d8 + poison. Of alternatives, the first. */
bool printed_attacks(Arena *arena, const char *text, PrintedAttacks *read, Error *error);

#endif
