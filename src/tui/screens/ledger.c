/* The ledger screen. */
#include "ledger.h"
#include "luckbook/view/entry.h"
#include "tui/overlays/overlays.h"
#include "tui/widgets/ledger_window.h"

typedef struct {
    Sieve sieve;
    LedgerWindow window;
} Ledger;

static IdRange ids_to_read(App *app, int number)
{
    Entries recent = app->recent;
    IdRange all = {0, recent.count > 0 ? recent.items[recent.count - 1].id : 0};
    Session session;
    Error error = {0};
    if (number && book_session(app->console->book, &app->scratch, number, &session, &error))
        return (IdRange){session.first - 1, session.last};
    if (failed(&error))
        app_fail(app, &error);
    return all;
}

static void read_around(App *app, Layer *layer, EntryId anchor)
{
    Ledger *ledger = layer->state;
    const Sieve *sieve = &ledger->sieve;
    ledger->window.arena = &layer->cache;
    ledger->window.filter = (EntryFilter){.subject = sieve->character,
                                          .session = sieve->session,
                                          .kind = sieve->by_kind ? &sieve->kind : NULL,
                                          .search = sieve->search,
                                          .standing = !sieve->unfolded};
    ledger->window.all = ids_to_read(app, sieve->session);
    window_centre(app, &ledger->window, anchor);
}

/* A cursor on the newest entry follows the ledger as it grows. */
static void ledger_reload(App *app, Layer *layer)
{
    const LedgerWindow *window = &((Ledger *)layer->state)->window;
    bool following = window->list.cursor >= window->list.entries.count - 1;
    read_around(app, layer, following ? NEWEST_ID : window->anchor);
}

Sieve ledger_sieve(const App *app)
{
    return ((const Ledger *)app_screen(app)->state)->sieve;
}

/* A narrower ledger opens on its newest entry; a wider one keeps the place, to show what is near.
 */
void ledger_sift(App *app, Sieve sieve)
{
    Layer *layer = app_screen(app);
    Ledger *ledger = layer->state;
    bool narrower = (sieve.search && !text_equal(sieve.search, ledger->sieve.search)) ||
                    (sieve.character && sieve.character != ledger->sieve.character) ||
                    (sieve.session && sieve.session != ledger->sieve.session) ||
                    (sieve.by_kind && (!ledger->sieve.by_kind || sieve.kind != ledger->sieve.kind));
    const Entry *entry = window_entry(&ledger->window);
    ledger->sieve = sieve;
    ledger->sieve.name = sieve.name ? arena_text(&layer->arena, sieve.name) : NULL;
    ledger->sieve.search = sieve.search ? arena_text(&layer->arena, sieve.search) : NULL;
    read_around(app, layer, narrower || !entry ? NEWEST_ID : entry->id);
}

const Entry *ledger_selected(const App *app)
{
    return window_entry(&((const Ledger *)app_screen(app)->state)->window);
}

void ledger_show_session(App *app, int session)
{
    app_show(app, &LEDGER_SCREEN);
    ((Ledger *)app_screen(app)->state)->sieve = (Sieve){.session = session};
    read_around(app, app_screen(app), 0);
}

static void ledger_step(App *app, Layer *layer, int rows)
{
    window_step(app, &((Ledger *)layer->state)->window, rows);
}

const Entry *ledger_step_from(App *app, EntryId from, int rows)
{
    LedgerWindow *window = &((Ledger *)app_screen(app)->state)->window;
    if (!window_entry(window) || window_entry(window)->id != from)
        window_centre(app, window, from);
    window_step(app, window, rows);
    return window_entry(window);
}

static bool ledger_is_busy(const Layer *layer)
{
    return window_is_short(&((const Ledger *)layer->state)->window);
}

static void ledger_work(App *app, Layer *layer)
{
    window_read_on(app, &((Ledger *)layer->state)->window);
}

static void draw_progress(App *app, const LedgerWindow *window, Rect *row)
{
    long long percent =
        100 * (window->read.high - window->read.low) / (window->all.high - window->all.low);
    const char *text = arena_printf(&app->scratch, WARN " searching %lld%%", percent);
    draw_text(cut_right(row, shown_width(text)), text);
}

static void ledger_draw(App *app, Layer *layer, Rect area)
{
    LedgerWindow *window = &((Ledger *)layer->state)->window;
    EntryList *list = &window->list;
    Rect top = cut_top(&area, 1);
    if (window_is_short(window))
        draw_progress(app, window, &top);
    ledger_draw_sieve(app, top);
    if (app->overlay && app->overlay->kind == &SEARCH_OVERLAY)
        cut_bottom(&area, 2);
    if (list->entries.count == 0) {
        if (!window_is_short(window))
            draw_text(rect_inset(area, 2, 1),
                      "No entry matches. " STRONG "Esc" PLAIN " shows all.");
        return;
    }
    list->last = clamp_int(list->last, list->cursor,
                           min_int(list->cursor + area.height, list->entries.count - 1));
    while (list->last > list->cursor && entries_first_shown(app, list, area) > list->cursor)
        list->last--;
    draw_entries(app, list, area);
    app_cite(app, window_entry(window)->rule);
}

static void read_entry(App *app, const Entry *entry)
{
    Arena *arena = &app->scratch;
    Error error = {0};
    Facts facts = view_entry_facts(arena, app->console->book, app->state, entry, &error);
    if (failed(&error)) {
        app_fail(app, &error);
        return;
    }
    Text text = {.arena = arena};
    text_add(&text, "%s\n\n", view_entry(arena, app->state, entry).text);
    enum { LABEL_WIDTH = 9 };
    for (int f = 0; f < facts.count; f++) {
        const Fact *fact = &facts.items[f];
        Words lines = shown_lines(fact->text, pager_text_width(app) - LABEL_WIDTH);
        for (int i = 0; i < lines.count; i++)
            text_add(&text, DIM "%-*s" PLAIN "%s\n", LABEL_WIDTH, i == 0 ? fact->label : "",
                     lines.items[i]);
    }
    pager_open(app, arena_printf(arena, "Entry %lld", (long long)entry->id), text_string(&text));
}

static bool act_on_sieve(App *app, Sieve sieve, Verb verb)
{
    bool narrowed = sieve.character || sieve.by_kind || sieve.session || sieve.search;
    if (verb == DO_FIND) {
        ledger_search_open(app);
    } else if (verb == DO_BY_CHARACTER) {
        ledger_pick_character(app);
    } else if (verb == DO_BY_KIND) {
        ledger_pick_kind(app);
    } else if (verb == DO_BY_SESSION) {
        ledger_pick_session(app);
    } else if (verb == DO_UNFOLD) {
        sieve.unfolded = !sieve.unfolded;
        ledger_sift(app, sieve);
    } else if (narrowed && (verb == DO_BACK || verb == DO_HOME)) {
        ledger_sift(app, (Sieve){.unfolded = sieve.unfolded});
    } else {
        return false;
    }
    return true;
}

static bool ledger_act(App *app, Layer *layer, Verb verb)
{
    const Ledger *ledger = layer->state;
    const Entry *entry = window_entry(&ledger->window);
    if (entry && verb == DO_ACCEPT)
        read_entry(app, entry);
    else if (entry && verb == DO_TAKE_BACK)
        app_take(app, action_to_take_back(&app->scratch, entry->id), NULL);
    else if (entry && verb == DO_PAST)
        past_open(app, entry->id);
    else
        return act_on_sieve(app, ledger->sieve, verb);
    return true;
}

const LayerKind LEDGER_SCREEN = {
    .name = "Ledger",
    .if_empty = "No entry is shown. Esc lifts the filters.",
    .state_size = sizeof(Ledger),
    .draw = ledger_draw,
    .step = ledger_step,
    .act = ledger_act,
    .reload = ledger_reload,
    .is_busy = ledger_is_busy,
    .work = ledger_work,
};
