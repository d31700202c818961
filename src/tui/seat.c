/* Where a seat's screen goes. */
#include "seat.h"

#include "tui/screens/skirmish.h"

void app_turn_to(App *app, const LayerKind *screen)
{
    if (screen == &SHEET_SCREEN && app_own(app))
        app_select(app, app_own(app)->id);
    app_show(app, screen);
}

const LayerKind *app_home(const App *app)
{
    if (app_own(app))
        return &SHEET_SCREEN;
    if (app->party.round > 0)
        return &FIGHT_SCREEN;
    bool watches = app->console->seat == SEAT_SPECTATOR && app_has_skirmish(app);
    return watches ? &SKIRMISH_SCREEN : &PARTY_SCREEN;
}

void app_go_home(App *app)
{
    if (app->state)
        app_turn_to(app, app_home(app));
}
