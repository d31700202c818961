/* Where a seat's screen goes, and what it asks first. */
#include "seat.h"
#include "tui/overlays/overlays.h"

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

static int life_at_stake(App *app, const Character *own, Words words)
{
    Outcome outcome = {0};
    Error error = {0};
    if (!command_preview(app->console, &app->scratch,
                         words_with_option(&app->scratch, words, "--yes"), &outcome, &error) ||
        !outcome.state)
        return 0;
    if (outcome.request)
        return outcome.request->burn;
    const Character *after = state_character(outcome.state, own->id);
    return view_party_row(&app->scratch, app->state, own).life -
           view_party_row(&app->scratch, outcome.state, after).life;
}

bool asks_before_burning(App *app, Words words, Layer *origin)
{
    int yes = words_index(words, "--yes");
    int fence = words_index(words, "--");
    if (!app_own(app) || (yes >= 0 && (fence < 0 || yes < fence)))
        return false;
    int burn = life_at_stake(app, app_own(app), words);
    if (burn > 0)
        question_open(app, arena_printf(&app->scratch, "Burn %d Life, for good?", burn), words,
                      origin);
    return burn > 0;
}
