/* What the screen does differently for a player or a spectator. */
#ifndef LUCKBOOK_TUI_SEAT_H
#define LUCKBOOK_TUI_SEAT_H

#include "app.h"

/* seat.c */
/* A player's own sheet. For anyone else the fight; failing that, for a spectator the skirmish; and
 * otherwise the party. */
const LayerKind *app_home(const App *app);
void app_go_home(App *app);
/* As app_show, but a player's Sheet tab is always his own. */
void app_turn_to(App *app, const LayerKind *screen);

/* seat_requests.c: these do nothing for anyone but a player. */
/* Cuts the rows that it needs, if any, off the bottom of `area`. */
void own_requests_draw(App *app, Rect *area);
void own_answers_dismiss(App *app);

/* seat_banner.c */
/* The head of a player's own sheet, cut off the top of `area`. */
void draw_banner(App *app, Rect *area, const SheetView *sheet);

#endif
