/* A form on the screen. */
#ifndef LUCKBOOK_TUI_OVERLAYS_FORM_H
#define LUCKBOOK_TUI_OVERLAYS_FORM_H

#include "luckbook/action/filling.h"
#include "overlays.h"
#include "tui/widgets/editor.h"

/* Where one answer is typed. */
typedef struct {
    Editor editor;
    bool untouched;     /* it holds a value that typing replaces */
    const char *sought; /* what was typed, while the arrows go through the things that fit it */
} Blank;

typedef struct {
    Filling filling;
    VEC(Blank) blanks; /* one for each answer */
    int top;

    bool stale; /* `preview` is out of date */
    Preview preview;
} FormOverlay;

/* What the catalogue is searched for. */
const char *blank_sought(const Blank *blank);
void form_update_preview(App *app, Layer *layer);
void form_draw(App *app, Layer *layer, Rect area);

#endif
