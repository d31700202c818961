/* What the preparation's shelves share with the paste that opens over them. */
#ifndef LUCKBOOK_TUI_SCREENS_PREPARATION_H
#define LUCKBOOK_TUI_SCREENS_PREPARATION_H

#include "tui/overlays/overlays.h"

void preparation_turn_to(App *app, Layer *layer, Shelf shelf, const char *sought);
/* Cuts their room off the left of `row`. */
void draw_shelf_names(App *app, Rect *row, const char *const names[SHELF_COUNT], Shelf open);

#endif
