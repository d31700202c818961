/* Catching what would be printed, to show it on the screen. */
#ifndef LUCKBOOK_TUI_TERM_CAPTURE_H
#define LUCKBOOK_TUI_TERM_CAPTURE_H

#include "luckbook/view/output.h"

typedef struct {
    Output output;
    char *printed;
    size_t length;
} Capture;

/* Gives an inked output of that width. The capture must stay where it is until it ends. */
Output *capture_start(Capture *capture, int width);
const char *capture_end(Capture *capture, Arena *arena);

#endif
