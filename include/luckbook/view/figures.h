/* The numbers of a sheet that the rules work out. Its rows and its JSON are both made of these. */
#ifndef LUCKBOOK_VIEW_FIGURES_H
#define LUCKBOOK_VIEW_FIGURES_H

#include "luckbook/rules/sheet.h"

typedef struct {
    Numbers effective_levels; /* one for each of his classes */
    bool age_is_known;
    int age;
    Sum abilities[ABILITY_COUNT]; /* a total may be UNKNOWN_SCORE */
    Sum armor_class;              /* descending */
    int ac_written;               /* in the campaign's way */
    Sum thac0, saves[SAVE_COUNT];
} SheetFigures;

SheetFigures view_figures(Arena *arena, const State *state, const Character *character);

#endif
