/* One line of text being typed, for the prompt, forms and pickers alike. */
#ifndef LUCKBOOK_TUI_WIDGETS_EDITOR_H
#define LUCKBOOK_TUI_WIDGETS_EDITOR_H

#include "tui/term/draw.h"
#include "tui/term/input.h"

/* `Editor editor = {.text.arena = arena};` */
typedef struct {
    Text text;
    size_t cursor; /* in bytes */
} Editor;

const char *editor_text(const Editor *editor);
/* Puts `text` in place of the bytes from `start` to `end`, and the cursor after it. */
void editor_replace(Editor *editor, size_t start, size_t end, const char *text);
void editor_set(Editor *editor, const char *text);
/* The same, but the cursor stays where it is if the text is there already. */
void editor_follow(Editor *editor, const char *text);
/* True if the key changed the text. */
bool editor_press(Editor *editor, Key key);
/* With the cursor, and scrolled sideways to keep that in sight. */
void editor_draw(const Editor *editor, Arena *arena, Rect area);

#endif
