/* The DM's side of players' requests: a line on every screen, and the keys that answer it. */
#ifndef LUCKBOOK_TUI_WIDGETS_REQUESTS_H
#define LUCKBOOK_TUI_WIDGETS_REQUESTS_H

#include "tui/app.h"

/* Cuts the rows that it needs, if any, off the bottom of `area`. */
void requests_draw(App *app, Rect *area);
void requests_act(App *app, Verb verb);
/* An answer is only an interruption, so whoever was marked stays marked. */
bool answers_request(Words words);

#endif
