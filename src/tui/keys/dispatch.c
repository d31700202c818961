/* From a key to what it does. */
#include "luckbook/action/exploring.h"
#include "luckbook/action/requests.h"
#include "tui/errands/errands.h"
#include "tui/overlays/overlays.h"
#include "tui/seat.h"
#include "tui/widgets/panels.h"
#include "tui/widgets/requests.h"

static int rows_for(const App *app, Verb verb)
{
    switch (verb) {
    case DO_UP:
        return -1;
    case DO_DOWN:
        return 1;
    case DO_PAGE_UP:
        return -app->page;
    case DO_PAGE_DOWN:
        return app->page;
    case DO_FIRST:
        return -ALL_THE_WAY;
    case DO_LAST:
        return ALL_THE_WAY;
    default:
        return 0;
    }
}

static void step(App *app, int rows)
{
    Layer *layer = app_front(app);
    if (rows != 0 && layer->kind->step)
        layer->kind->step(app, layer, rows);
}

static void back_out(App *app)
{
    if (app->overlay)
        app->overlay->closed = true;
    else
        app_show(app, &PARTY_SCREEN);
}

static void show_next_tab(App *app)
{
    int tab = app->tab;
    do
        tab = (tab + 1) % TAB_COUNT;
    while (tab_is_hidden(app, tab));
    app_turn_to(app, TABS[tab]);
}

static void app_do(App *app, const Binding *binding)
{
    switch (binding->verb) {
    case DO_BACK:
        back_out(app);
        break;
    case DO_FORM:
        form_open(app, binding->argument);
        break;
    case DO_COMMAND:
        app_send(app, words_cut(&app->scratch, binding->argument, ' '), NULL);
        break;
    case DO_SCREEN:
        if (tab_is_hidden(app, binding->keys[0] - '1'))
            app_complain_for_now(app, TABS[binding->keys[0] - '1']->if_empty);
        else
            app_turn_to(app, TABS[binding->keys[0] - '1']);
        break;
    case DO_NEXT_SCREEN:
        show_next_tab(app);
        break;
    case DO_SESSION:
        app_take(app, action_to_start_or_end_session(app_actor(app)), NULL);
        break;
    case DO_LUCK:
        luck_picker_open(app);
        break;
    case DO_WEAPON:
        weapon_picker_open(app);
        break;
    case DO_OFFER:
        offer_take_first(app);
        break;
    case DO_OFFERS:
        offers_open(app);
        break;
    case DO_ALLOW:
    case DO_ALLOW_AT_COST:
    case DO_DENY:
    case DO_NEXT_REQUEST:
    case DO_READ_REQUEST:
        requests_act(app, binding->verb);
        break;
    case DO_WITHDRAW:
        app_take(app, action_to_withdraw(app_actor(app), &app->scratch), NULL);
        break;
    case DO_HOME:
        app_go_home(app);
        break;
    case DO_CREATE:
        creation_open(app);
        break;
    case DO_LIGHT:
        app_take(app, action_to_light(app_actor(app), &app->scratch), NULL);
        break;
    case DO_PREPARE:
        preparation_open(app);
        break;
    case DO_PHONES:
        phones_open(app);
        break;
    case DO_MENU:
        menu_open(app);
        break;
    case DO_FIND:
        finder_open(app);
        break;
    case DO_CHARTS:
        charts_open(app, app->party.session);
        break;
    case DO_STATEMENT:
        statement_show(app);
        break;
    case DO_RULES:
        rules_browser_open(app);
        break;
    case DO_CITED_RULE:
        cited_rule_open(app);
        break;
    case DO_PROMPT:
        prompt_open(app);
        break;
    case DO_HELP:
        help_open(app);
        break;
    case DO_QUIT:
        app->quitting = true;
        break;
    default:
        if (rows_for(app, binding->verb) != 0)
            step(app, rows_for(app, binding->verb));
        else if (page_of_verb(binding->verb) >= 0)
            sheet_turn_to(app, (SheetPage)page_of_verb(binding->verb));
        else
            explain_unheeded(app);
    }
}

/* Gives the key that the click stands for, if it stands for one. */
static Key click(App *app, int x, int y)
{
    for (int i = 0; i < app->hotspots.count; i++) {
        Hotspot spot = app->hotspots.items[i];
        if (x >= spot.area.x && x < spot.area.x + spot.area.width && y >= spot.area.y &&
            y < spot.area.y + spot.area.height) {
            app->hotspots.count = 0; /* they describe a frame that is now out of date */
            step(app, spot.rows);
            return (Key){.code = spot.key};
        }
    }
    return (Key){.code = PRESS_NOTHING};
}

void app_press(App *app, Key key)
{
    if (key.code == PRESS_CLICK)
        key = click(app, key.x, key.y);
    if (key.code == PRESS_NOTHING)
        return;
    Layer *layer = app_front(app);
    const LayerKind *kind = layer->kind;
    const Binding *binding = binding_of(app_keyholder(app), kind, key.code);
    /* It goes by what the screen shows, and keys that come together get no frame between them. */
    if (binding && binding->verb == DO_CITED_RULE)
        app_draw(app);
    app_hush(app);
    if (key.code == PRESS_ESCAPE && errands_heed_escape(app))
        return;
    if (!app->overlay)
        own_answers_dismiss(app);
    if (!app->overlay && key.code == PRESS_ESCAPE)
        news_dismiss(app);
    if (!binding && kind->type)
        kind->type(app, layer, key);
    else if (!binding)
        explain_unbound(app, key);
    else if (!(kind->act && kind->act(app, layer, binding->verb)))
        app_do(app, binding);
    overlays_sweep(app);
}
