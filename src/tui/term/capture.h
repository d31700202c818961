/* Catching what would be printed, to show it on the screen. */
#ifndef LUCKBOOK_TUI_TERM_CAPTURE_H
#define LUCKBOOK_TUI_TERM_CAPTURE_H

#include "luckbook/command/command.h"

typedef struct {
    Output output;
    char *printed;
    size_t length;
} Capture;

/* Gives an inked output of that width. The capture must stay where it is until it ends. */
Output *capture_start(Capture *capture, int width);
const char *capture_end(Capture *capture, Arena *arena);
/* All that a command which only reads would print, or else why it can't. */
const char *capture_command(Console *console, Arena *arena, Words words, int width);

#endif
