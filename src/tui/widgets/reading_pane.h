/* A part of a layer that holds more text than it may have room for. */
#ifndef LUCKBOOK_TUI_WIDGETS_READING_PANE_H
#define LUCKBOOK_TUI_WIDGETS_READING_PANE_H

#include "tui/term/draw.h"

/* `printed` is inked, with a line feed after each line. */
Words pane_lines(Arena *arena, const char *printed, int width);
/* From the line `*top`, which it brings into range. If some don't fit, its last row says so. */
void draw_reading_pane(Arena *arena, Rect area, Words lines, int *top);

#endif
