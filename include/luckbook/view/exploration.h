/* What is kept in view while the party explores (D1 to D3). */
#ifndef LUCKBOOK_VIEW_EXPLORATION_H
#define LUCKBOOK_VIEW_EXPLORATION_H

#include "luckbook/model/state.h"

typedef struct {
    const char *bearer, *source;
    Minute due_in;    /* 0 if it has no end */
    const char *left; /* "20m", or NULL if it has no end */
    bool failing;     /* within a turn */
} LightRow;

typedef struct {
    bool exploring; /* if not, there is nothing to show */
    int turns;
    bool rest_due;
    VEC(LightRow) lights; /* those that shine, the longest lasting first */
    bool dark;
    /* The DM's alone; a seat's view has NULL and 0. */
    const char *wander_table;
    int check_in;      /* turns; 1 is at the end of the next */
    const char *found; /* by the last turn's check, which `meet` brings into play */
} ExplorationView;

ExplorationView view_exploration(Arena *arena, const State *state);
/* The bearer and source for `light NAME LIGHT`: who is best placed to light the next one. Both are
 * NULL if nobody can. */
LightRow view_next_light(Arena *arena, const State *state);
/* Inked: "Turn 4 · Ann's torch 20m · check in 2 turns". */
const char *exploration_line(Arena *arena, const ExplorationView *view);

#endif
