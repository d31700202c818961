/* A prepared encounter, kept in a library until it is run (N4). */
#ifndef LUCKBOOK_MODEL_ENCOUNTER_H
#define LUCKBOOK_MODEL_ENCOUNTER_H

#include "luckbook/model/monster.h"

/* Some monsters of one sort. */
typedef struct {
    const char *count; /* a number or dice */
    /* One of the bestiary, of which only the name is kept, unless an adventure gave it figures of
     * its own. */
    Monster monster;
    bool own_figures;
} Band;

typedef struct {
    const char *name;
    const char *key; /* see encounter_key */
    LIST(Band) bands;
    const char *treasure, *notes; /* either may be NULL */
    int runs;                     /* how often it has been run */
} Encounter;

extern const Shape ENCOUNTER_SHAPE;

typedef VEC(const Encounter *) Encounters;

/* The words of its name, folded, with single spaces between. */
const char *encounter_key(Arena *arena, const char *name);
/* Those that are loaded (see book/bestiary.h), in the order in which they were added. */
Encounters encounters_of(const State *state);
/* "8 Ghoul, 1d3 Wight". */
const char *encounter_roster(Arena *arena, const Encounter *encounter);

#endif
