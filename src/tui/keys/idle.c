/* Why a key did nothing. */
#include "tui/app.h"

/* Where else, or for whom else, it does something; NULL if nowhere. */
static const char *use_elsewhere(App *app, int key, const char *name)
{
    Arena *arena = &app->scratch;
    const LayerKind *front = app_front(app)->kind;
    Keyholder dm = app_keyholder(app);
    dm.seat = SEAT_DM;
    const Binding *binding = binding_of(dm, front, key);
    if (binding)
        return arena_printf(arena, "%s is the DM's key (%s).", name, binding->help);
    if (app->overlay || !app->state)
        return NULL;
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        binding = binding_of(app_keyholder(app), TABS[tab], key);
        if (binding && !tab_is_hidden(app, tab))
            return arena_printf(arena, "%s works on screen %d, %s (%s).", name, tab + 1,
                                TABS[tab]->name, binding->help);
    }
    return NULL;
}

void explain_unbound(App *app, Key key)
{
    Arena *arena = &app->scratch;
    const Binding *help = binding_of(app_keyholder(app), app_front(app)->kind, '?');
    const char *way_out =
        help && help->verb == DO_HELP ? "? lists the keys." : "The keys are on the bottom line.";
    if (key.code == PRESS_TEXT && text_code_points(key.text) != 1)
        return; /* a paste is no key */
    const char *name = key.code == PRESS_TEXT ? key.text : input_key_name(arena, key.code);
    const char *use = use_elsewhere(app, key.code, name);
    app_complain(app, use ? use : arena_printf(arena, "%s does nothing here. %s", name, way_out));
}

void explain_unheeded(App *app)
{
    const char *reason = app_front(app)->kind->if_empty;
    if (reason)
        app_complain_for_now(app, reason);
    else if (app_needs_someone(app))
        app_complain(app, "That key has nothing to act on here.");
}
