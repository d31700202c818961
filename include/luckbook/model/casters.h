/* Part M: the rows of the casters' tables, and what a character has of spells. */
#ifndef LUCKBOOK_MODEL_CASTERS_H
#define LUCKBOOK_MODEL_CASTERS_H

#include "luckbook/model/shape.h"
#include "luckbook/model/spell_list.h"

/* M1. Each of `gains`, from spell level 1, has the class levels that bring one more slot. */
typedef struct {
    const char *name;
    SpellList list;
    Numbers gains[HIGHEST_SPELL_LEVEL];
    bool by_wisdom, specializes;
    int lag, highest_level; /* he casts so many levels lower, and at most at that one; 0 is any */
    const char *spheres;    /* with commas between; NULL for all */
} CasterRow;

/* M1. */
typedef struct {
    const char *name;            /* of a class, or of a kit */
    const char *school, *barred; /* with commas between */
} SpecialistRow;

/* A page of a spellbook. */
typedef struct {
    const char *name;
    int level;
} KnownSpell;

typedef enum {
    COPY_READY,
    COPY_SPENT,   /* or not yet memorized */
    COPY_SLOTLESS /* as after a drain (M5) */
} CopyState;

/* One place in a daily list. It holds all that the rules of slots need, so they look nothing up. */
typedef struct {
    const char *name, *reverses;
    SpellList list;
    int level;
    CopyState state;
    Minute fades; /* of one that a drain made him forget: when Luck can no longer undo that */
} SpellCopy;

typedef LIST(SpellCopy) DailyList;

#endif
