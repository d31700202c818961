/* What someone creating a character is shown: his options, his dice, and what he has so far.
 * As in view.h, texts are inked unless they say otherwise, and live in the arena. */
#ifndef LUCKBOOK_VIEW_CREATION_H
#define LUCKBOOK_VIEW_CREATION_H

#include "luckbook/view/view.h"

typedef struct {
    const char *name;   /* not inked */
    const char *option; /* of `add` */
    const char *about;  /* a line feed after each line */
} CreationOption;

typedef VEC(CreationOption) CreationOptions;

/* The races, and then the lineages. A lineage hides a race of the same name. */
CreationOptions view_origins(Arena *arena, const Tables *tables);
CreationOptions view_classes(Arena *arena, const Tables *tables);

/* That score's part of the pool when it is shared out evenly. */
int view_even_share(const Tables *tables, Score score);

typedef struct {
    const char *label;  /* "STR", "Hit die 2" */
    const char *option; /* of `add`, which takes its total */
    const char *dice;
} CreationRoll;

typedef VEC(CreationRoll) CreationRolls;

/* The dice of the seven scores, from `profile` unless that is NULL. None on failure. */
CreationRolls view_score_rolls(Arena *arena, const Tables *tables, const char *profile,
                               const int pool[SCORE_COUNT], Error *error);
/* The hit dice, Life and Luck that a previewed `add` left unrolled. */
CreationRolls view_open_rolls(Arena *arena, const Outcome *added);

typedef struct {
    const char *title;     /* "dwarf fighter 1, aged 40" */
    const char *points;    /* "Hit points 9   Life 12   Luck 5" */
    Words scores, derived; /* "STR 16 +2" */
    Words notes;           /* what the numbers alone don't tell */
    const char *cap;       /* of his Luck, in a sentence; NULL if he will have none */
} CreationView;

/* The character that a previewed `add` would make. */
CreationView view_creation(Arena *arena, const Outcome *added);

#endif
