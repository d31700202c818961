/* The keys of the sheet. */
#include "app.h"

static const Binding SHEET[] = {
    {{PRESS_ENTER, 'e'}, DO_ACCEPT, NULL, "correct the selected row", "edit", 1},
    {{PRESS_LEFT, '['}, DO_LEFT, NULL, "the previous character", "previous", 3},
    {{PRESS_RIGHT, ']'}, DO_RIGHT, NULL, "the next character", "next", 1},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "back to the party", NULL, 0},
};

const KeyGroup SHEET_KEYS = {"Sheet", {&SHEET_SCREEN}, LIST_OF(SHEET)};
