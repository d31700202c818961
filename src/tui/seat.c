/* Where a seat's screen goes. */
#include "seat.h"

void app_turn_to(App *app, const LayerKind *screen)
{
    if (screen == &SHEET_SCREEN && app_own(app))
        app_select(app, app_own(app)->id);
    app_show(app, screen);
}

void app_go_home(App *app)
{
    if (app_own(app))
        app_turn_to(app, &SHEET_SCREEN);
    else if (app->state)
        app_show(app, app->party.round > 0 ? &FIGHT_SCREEN : &PARTY_SCREEN);
}
