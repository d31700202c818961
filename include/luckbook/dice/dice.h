/* The dice language, and the three sources of a roll: the program, the table, or nobody yet. */
#ifndef LUCKBOOK_DICE_DICE_H
#define LUCKBOOK_DICE_DICE_H

#include <stdint.h>

#include "luckbook/base/text.h"

/* The same seed and counter always give the same next number. */
typedef struct {
    uint64_t seed, counter;
} Random;

/* From 1 to `sides`, each equally likely. */
int random_die(Random *random, int sides);

typedef enum { ROLLED_BY_PROGRAM, ROLLED_BY_TABLE, ROLLED_NOT_YET } RolledBy;

extern const char *const ROLLED_BY_WORDS[];

/* One group of like dice, such as the 2d6 of 2d6+1. */
typedef struct {
    const char *dice;
    int total;
    RolledBy by;
    const char *purpose;
    bool secret; /* from the players */
    int owner;   /* so that a replay finds it though the name in its purpose has changed; or 0 */
} Roll;

typedef VEC(Roll) Rolls;

typedef struct {
    Arena *arena;
    Error *error;
    Random *random; /* NULL leaves the dice unrolled: each group counts as its average */
    Numbers typed;  /* totals that the table rolled, used first and in order */
    Rolls earlier;  /* a replayed command's rolls, each used again for the same dice and purpose */
    int reroll_low; /* every die is rolled again, once, at this or less */
    int owner;      /* of the rolls being made, or 0 */
    Rolls made;
    VEC(int) faces; /* each die that the program rolled and kept */
} Roller;

typedef struct {
    int least, most; /* `most` leaves explosions out */
    int dice;
    int fixed; /* the part that no die shows: the 1 of 1d6+1 */
} DiceRange;

/* How printed dice are read: "2-8" is "2d4", and "1d6+1 × 1,000" is "(1d6+1)*1000". All that take
 * an expression take either form. */
const char *dice_plain(Arena *arena, const char *expression);
/* Whether `expression` is a number or well-formed dice within the limits. */
bool dice_check(const char *expression, DiceRange *range, Error *error);
/* The same, for dice that were checked before. */
DiceRange dice_range(const char *expression, Error *error);
/* As dice_check, and that it isn't plainly below 0. */
bool amount_check(const char *expression, const char *purpose, Error *error);
/* A failure is left in roller->error, and gives 0. */
int dice_roll(Roller *roller, const char *expression, const char *purpose);

typedef enum {
    UNIT_ROUND,
    UNIT_MINUTE,
    UNIT_TURN,
    UNIT_HOUR,
    UNIT_DAY,
    UNIT_WEEK,
    UNIT_MONTH,
    UNIT_YEAR
} TimeUnit;

typedef struct {
    const char *amount; /* a number or dice */
    TimeUnit unit;
} DurationPart;

/* As it was typed: the campaign's tables say how long each unit is. */
typedef struct {
    bool until_dawn, until_rest;
    VEC(DurationPart) parts;
} Duration;

bool duration_parse(Arena *arena, const char *text, Duration *duration, Error *error);

#endif
