/* The skirmish as people read it. Texts are inked, and live in the arena. */
#ifndef LUCKBOOK_VIEW_SKIRMISH_H
#define LUCKBOOK_VIEW_SKIRMISH_H

#include "luckbook/view/output.h"

typedef struct {
    const Figure *figure;
    int side;             /* an index into the view's `sides` */
    bool stands;          /* neither out nor captive */
    const char *kills;    /* "1/2" */
    const char *where;    /* "outside", "NW hold", "→ NW", "OUT" */
    const char *counters; /* "disruption 2, points 10"; may be "" */
    int out_at;           /* the kill that puts it out */
} FigureRow;

typedef struct {
    const char *name;
    int standing, figures;
    long long points;
} SideRow;

typedef struct {
    const char *title;   /* "Round 3 · Hill 60" */
    const char *holding; /* "Red holds the bunker" */
    const char *holder;  /* that side, not inked; NULL if the bunker is empty or contested */
    VEC(SideRow) sides;
    VEC(FigureRow) rows; /* one for each figure, in their order */
} SkirmishView;

SkirmishView view_skirmish(Arena *arena, const State *state);
/* "NW" */
const char *view_place(BunkerPlace place);
void print_skirmish(const Output *output, Arena *arena, const State *state);

#endif
