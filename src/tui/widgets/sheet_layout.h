/* Where the lines of a sheet go on the screen. */
#ifndef LUCKBOOK_TUI_WIDGETS_SHEET_LAYOUT_H
#define LUCKBOOK_TUI_WIDGETS_SHEET_LAYOUT_H

#include "luckbook/view/view.h"
#include "tui/term/draw.h"

enum { SHEET_GUTTER = 1, SHEET_POINTER_WIDTH = 2 };

typedef struct {
    const char *heading; /* or else: */
    const char *label, *text, *rule;
    int indent; /* of the text */
    int row;    /* the row that it is part of, counted through the whole sheet; or -1 */
} SheetLine;

typedef VEC(SheetLine) SheetLines;

typedef struct {
    SheetLines across; /* above the columns, at the full width */
    int across_height; /* less than their count, if they would crowd the columns out */
    VEC(SheetLines) columns;
    int side_by_side, width, height; /* of the columns */
    bool whole;                      /* every page is there */
} SheetLayout;

/* What the page needs, to show every weapon above its columns. */
int sheet_least_height(const SheetView *sheet, SheetPage page);
/* The whole sheet if there is room for it, or else that page, with as many of its reasons as fit.
 * A long page has more columns than stand side by side. */
SheetLayout sheet_lay_out(Arena *arena, const SheetView *sheet, SheetPage page, Rect room);

#endif
