/* The keys of the players' QR codes. */
#include "tui/app.h"

static const Binding PHONES[] = {
    {{PRESS_DOWN, 'j'}, DO_DOWN, NULL, "the next seat's code", "next seat", 1},
    {{PRESS_UP, 'k'}, DO_UP, NULL, "the previous seat's", NULL, 0},
    {{'r'}, DO_NEW, NULL, "revoke this link, and show a new one", "revoke", 2},
    {{'y'}, DO_ACCEPT, NULL, "agree to revoke it", NULL, 0},
    {{'s'}, DO_CHANGE, NULL, "stop serving, or start again", "stop/start", 2},
    {{'i'}, DO_OTHER_USE, NULL, "swap the code's black and white", "invert", 3},
    {{PRESS_ESCAPE, 'Q'}, DO_BACK, NULL, "close; the phones are still served", "close", 1},
    {{'?'}, DO_HELP, NULL, "these keys", NULL, 0},
};

const KeyGroup PHONE_KEYS = {"Phones", {&PHONES_OVERLAY}, LIST_OF(PHONES)};
