/* Bytes from the terminal, as keys. */
#ifndef LUCKBOOK_TUI_TERM_INPUT_H
#define LUCKBOOK_TUI_TERM_INPUT_H

#include "luckbook/base/text.h"

#define CONTROL(letter) ((letter) - 'A' + 1)

/* An ASCII character stands for itself. */
enum {
    PRESS_NOTHING = 0, /* a sequence that means nothing here */
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_TEXT, /* a paste, or a character beyond ASCII: never a command */
    PRESS_CLICK,
};

typedef struct {
    int code;
    const char *text;   /* what it types, in valid UTF-8 without controls; or NULL */
    const char *pasted; /* the same with its line feeds and tabs, if it is a paste; or NULL */
    int x, y;           /* of a click */
} Key;

/* Call once the terminal is open. */
void input_start(void);
/* False if no key is waiting. */
bool input_read(Arena *arena, Key *key);
/* "Enter", "Ctrl-R", "d". */
const char *input_key_name(Arena *arena, int code);

#endif
