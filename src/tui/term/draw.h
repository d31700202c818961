/* Putting inked text on the screen. Whatever doesn't fit is cut, so any size is safe. */
#ifndef LUCKBOOK_TUI_TERM_DRAW_H
#define LUCKBOOK_TUI_TERM_DRAW_H

#include "luckbook/base/ink.h"

typedef struct {
    int x, y, width, height;
} Rect;

/* Each of these cuts a strip off one side of `area`, and returns the strip. */
Rect cut_top(Rect *area, int height);
Rect cut_bottom(Rect *area, int height);
Rect cut_left(Rect *area, int width);
Rect cut_right(Rect *area, int width);
Rect rect_inset(Rect area, int columns, int rows);
Rect rect_centred(Rect area, int width, int height);
/* The first row to show of `count`, as near to `top` as keeps `cursor` among `height` rows. */
int scroll_to(int top, int cursor, int count, int height);

/* Call once the terminal is open. */
void draw_start(void);
/* Begins a frame, and gives the whole screen. The functions below use `arena` until it ends. */
Rect draw_begin(Arena *arena);
void draw_end(void);
/* Shows plain text on the last row at once, even while a frame is half drawn, until one ends. */
void draw_notice(const char *text);

/* The first if the terminal has Unicode, else the second. */
const char *symbol(const char *unicode, const char *ascii);
/* What marks the selected row, or as many spaces. */
const char *pointer(bool selected);
const char *repeated(const char *text, int times);
/* As ink_width and ink_wrap, for the text as this terminal shows it. */
int shown_width(const char *inked);
Words shown_lines(const char *inked, int cells);
void add_wrapped(Arena *arena, Words *lines, const char *inked, int cells);

/* These three write on the area's first row. */
void draw_text(Rect area, const char *inked);
void draw_right(Rect area, const char *inked);
void draw_heading(Rect area, const char *title);
/* Ends in "…" if there are too many. */
void draw_lines(Rect area, Words inked);
void draw_clear(Rect area);
/* Turns the first row to reverse video. */
void draw_highlight(Rect area);
/* An empty frame over whatever was there; gives the room inside it. */
Rect draw_box(Rect area, const char *title);
/* Shows the cursor at the area's corner, or hides it if the area is empty. */
void draw_cursor(Rect area);

#endif
