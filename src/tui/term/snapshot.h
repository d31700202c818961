/* A part of one frame, kept for the next ones so that it needn't be laid out again. */
#ifndef LUCKBOOK_TUI_TERM_SNAPSHOT_H
#define LUCKBOOK_TUI_TERM_SNAPSHOT_H

#include "draw.h"

/* A zeroed one is empty. */
typedef struct {
    Rect area;
    void *pad; /* a WINDOW, which <curses.h> would bring with hundreds of macros */
} Snapshot;

void snapshot_take(Snapshot *snapshot, Rect area);
/* False unless it was taken of this very area. */
bool snapshot_draw(const Snapshot *snapshot, Rect area);
/* Call before the terminal closes. */
void snapshot_drop(Snapshot *snapshot);

#endif
