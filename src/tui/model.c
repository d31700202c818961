/* What the screen has read of the campaign, and who is selected and marked in it. */
#include "luckbook/action/latest.h"
#include "luckbook/action/offers.h"
#include "seat.h"
#include "tui/screens/skirmish.h"

enum { RECENT_ENTRIES = 120 };

const PartyRow *app_selected(const App *app)
{
    return app->party.rows.count > 0 ? &app->party.rows.items[app->selected] : NULL;
}

const Character *app_character(const App *app)
{
    const PartyRow *row = app_selected(app);
    return row ? state_character(app->state, row->id) : NULL;
}

Seat app_seat(const App *app)
{
    return app->console->book ? book_seat(app->console->book) : (Seat){0};
}

Keyholder app_keyholder(const App *app)
{
    if (!app->state)
        return (Keyholder){.seat = app->console->seat};
    return (Keyholder){app->console->seat, &app->state->tables, app->party.round == 0};
}

Bindings app_bindings(App *app, const LayerKind *layer)
{
    for (int i = 0; i < app->keys.count; i++)
        if (app->keys.items[i].layer == layer)
            return app->keys.items[i].bindings;
    LayerKeys keys = {layer, bindings_of(&app->model, app_keyholder(app), layer)};
    VEC_PUSH(&app->model, &app->keys, keys);
    return keys.bindings;
}

const Character *app_own(const App *app)
{
    return actor_own(&(Actor){.console = app->console, .state = app->state});
}

static int row_of(const App *app, EntityId id)
{
    for (int i = 0; i < app->party.rows.count; i++)
        if (app->party.rows.items[i].id == id)
            return i;
    return -1;
}

void app_select(App *app, EntityId id)
{
    int row = row_of(app, id);
    app->selected = clamp_int(row >= 0 ? row : app->selected, 0, app->party.rows.count - 1);
}

static int mark_of(const App *app, EntityId id)
{
    for (int i = 0; i < app->marked_count; i++)
        if (app->marked[i] == id)
            return i;
    return -1;
}

bool app_is_marked(const App *app, EntityId id)
{
    return mark_of(app, id) >= 0;
}

void app_toggle_mark(App *app, EntityId id)
{
    int mark = mark_of(app, id);
    if (mark >= 0)
        app->marked[mark] = app->marked[--app->marked_count];
    else if (app->marked_count < COUNT_OF(app->marked))
        app->marked[app->marked_count++] = id;
}

const Actor *app_actor(App *app)
{
    Actor actor = {
        .console = app->console,
        .state = app->state,
        .party = &app->party,
        .selected = app_selected(app),
        .marked = {app->marked, app->marked_count},
        .figure = app->state ? app_figure_name(app) : NULL,
    };
    return arena_copy(&app->scratch, &actor, sizeof actor);
}

static void unmark_the_departed(App *app)
{
    for (int i = app->marked_count - 1; i >= 0; i--)
        if (row_of(app, app->marked[i]) < 0)
            app_toggle_mark(app, app->marked[i]);
}

static void reload_layers(App *app)
{
    app_show(app, TABS[app->tab]);
    for (Layer *layer = app->overlay; layer; layer = layer->below)
        if (layer->kind->reload && !layer->closed)
            layer->kind->reload(app, layer);
}

static void tell_of_lost_entries(App *app, Book *book)
{
    if (book_lost_place(book)) {
        app->alarm = app->console->seat == SEAT_DM
                         ? "The file was replaced by an older or different copy: entries are "
                           "gone. Look for a sync folder's conflict copy, or a backup."
                         : "The file was replaced by an older or different copy: entries are "
                           "gone. Tell the DM.";
        app->news_seen = 0; /* the entries have other numbers now */
        if (app->overlay)   /* which hides the band */
            app_complain(app, app->alarm);
    }
    book_keep_place(book);
}

void app_drop_snapshots(App *app)
{
    snapshot_drop(&app->recent_drawn);
    snapshot_drop(&app->party_drawn.figures);
}

bool app_reload(App *app, Error *error)
{
    if (!app->console->book && !console_open(app->console, error))
        return false;
    Book *book = app->console->book;
    EntityId selected = app_selected(app) ? app_selected(app)->id : 0;
    const LayerKind *home = app_home(app);
    /* A state keeps its arena's address, so it is the old one that moves aside. */
    Arena old = app->model;
    app->model = (Arena){0};
    Entries recent = {0};
    Entries latest = {0};
    Seat seat = book_seat(book);
    const State *state = book_state(book, &app->model, error);
    if (!state ||
        !book_entries(book, &app->model, &(EntryFilter){0}, NEWEST, RECENT_ENTRIES, &recent,
                      error) ||
        (seat.kind == SEAT_PLAYER &&
         !latest_events(book, &app->model, seat.character, recent, &latest, error))) {
        arena_free(&app->model);
        app->model = old;
        return false;
    }
    arena_free(&old);
    app->state = state;
    app->recent = recent;
    app->latest = latest;
    app->keys = (LayersKeys){0};
    app->request_line.previewed = 0;
    app_drop_snapshots(app);
    app->party = view_party(&app->model, state);
    app_select(app, selected);
    unmark_the_departed(app);
    app->offers = offers_to(app_actor(app), &app->model);
    reload_layers(app);
    /* The past, a search or a filter that is open works on the ledger beneath it. */
    bool held = app->overlay && app_screen(app)->kind == &LEDGER_SCREEN;
    if (app->console->seat == SEAT_SPECTATOR && !held && home != app_home(app))
        app_go_home(app);
    tell_of_lost_entries(app, book);
    return true;
}

void app_refresh(App *app)
{
    Error error = {0};
    if (!app_reload(app, &error))
        app_fail(app, &error);
}

bool app_needs_someone(App *app)
{
    if (!app_selected(app))
        app_complain_for_now(app,
                             app->console->seat == SEAT_DM
                                 ? "Nobody is in play yet. On the party screen, a adds a character."
                                 : "Nobody is in play yet.");
    return app_selected(app) != NULL;
}
