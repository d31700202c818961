/* The skirmish screen, and its picture of the bunker. */
#ifndef LUCKBOOK_TUI_SCREENS_SKIRMISH_H
#define LUCKBOOK_TUI_SCREENS_SKIRMISH_H

#include "luckbook/view/skirmish.h"
#include "tui/app.h"

/* skirmish.c */
bool app_has_skirmish(const App *app);
/* The name of the selected figure, or "". */
const char *app_figure_name(const App *app);

/* skirmish_bunker.c */
/* A side's sign, in its colour. */
const char *side_sign(int side);
void draw_bunker(Arena *arena, Rect area, const SkirmishView *view, int selected);

#endif
