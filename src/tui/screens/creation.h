/* Creating a character, on the screen. */
#ifndef LUCKBOOK_TUI_SCREENS_CREATION_H
#define LUCKBOOK_TUI_SCREENS_CREATION_H

#include "luckbook/action/creation.h"
#include "tui/overlays/overlays.h"
#include "tui/widgets/editor.h"

typedef struct {
    Questionnaire questionnaire;
    int focus, top;      /* among the present step's questions */
    Editor editor;       /* holds the answer in focus */
    const Reply *edited; /* which that is */
    bool touched;        /* it has been typed in, so more typing adds to it */
    bool discarding;     /* one more Esc throws it all away */
} CreationOverlay;

const Query *focused_query(const CreationOverlay *creation);
void creation_draw(App *app, Layer *layer, Rect area);

#endif
