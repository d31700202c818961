/* Charts, in box-drawing lines or in ASCII. */
#ifndef LUCKBOOK_TUI_WIDGETS_PLOT_H
#define LUCKBOOK_TUI_WIDGETS_PLOT_H

#include "luckbook/view/charts.h"
#include "tui/term/draw.h"

/* The columns that a plot keeps on its left for the scale. */
enum { SCALE_WIDTH = 6 };

/* A line, scaled from its lowest to its highest, that reaches the extremes of every column. */
void draw_plot(Arena *arena, Rect area, const Chart *chart, Ink ink);
/* A bar for each use of Luck, as far as there is room. */
void draw_luck_uses(Arena *arena, Rect area, const Recap *recap);

#endif
