/* The keys of the daily list's editor. */
#include "luckbook/action/daily_list.h"
#include "tui/app.h"

static const Binding OPENING[] = {
    {{'P'}, DO_FORM, DAILY_LIST_FORM, "prepare spells: the daily list and the spellbook", NULL, 0},
};

const KeyGroup PREPARING_KEYS = {
    "Preparing spells", {&PARTY_SCREEN, &SHEET_SCREEN, &FIGHT_SCREEN}, LIST_OF(OPENING)};

#define OF DAILY_LIST_FORM /* so that they are listed only where the game has it */

static const Binding EDITOR[] = {
    {{PRESS_ENTER}, DO_ACCEPT, OF, "take what is typed; then record the list", "take, record", 1},
    {{PRESS_RIGHT}, DO_RIGHT, OF, "one more copy", "more", 1},
    {{PRESS_LEFT}, DO_LEFT, OF, "one fewer", "fewer", 1},
    {{PRESS_TAB}, DO_MORE, OF, "write it into his spellbook, or strike it out", "spellbook", 2},
    {{PRESS_UP}, DO_UP, OF, "up", NULL, 0},
    {{PRESS_DOWN}, DO_DOWN, OF, "down", NULL, 0},
    {{PRESS_PAGE_UP}, DO_PAGE_UP, OF, "a page up", NULL, 0},
    {{PRESS_PAGE_DOWN}, DO_PAGE_DOWN, OF, "a page down", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, OF, "clear what is typed, or leave the list as it was", "cancel", 1},
};

const KeyGroup DAILY_LIST_KEYS = {"The daily list", {&DAILY_LIST_OVERLAY}, LIST_OF(EDITOR)};
