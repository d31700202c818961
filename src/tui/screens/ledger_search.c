/* The line that narrows the ledger as it is typed. */
#include "ledger.h"
#include "tui/widgets/editor.h"

typedef struct {
    Editor editor;
    const char *before; /* what cancelling goes back to */
} Search;

void ledger_search_open(App *app)
{
    Layer *layer = overlay_open(app, &SEARCH_OVERLAY);
    *(Search *)layer->state =
        (Search){.editor.text.arena = &layer->arena, .before = ledger_sieve(app).search};
}

static void search_for(App *app, const char *text)
{
    Sieve sieve = ledger_sieve(app);
    sieve.search = text && *text ? text : NULL;
    ledger_sift(app, sieve);
}

static void search_for_typed(App *app, const Search *search)
{
    search_for(app, text_trim(&app->scratch, editor_text(&search->editor)));
}

static bool search_act(App *app, Layer *layer, Verb verb)
{
    const Search *search = layer->state;
    if (verb == DO_BACK)
        search_for(app, search->before);
    else if (verb != DO_ACCEPT)
        return false;
    else if (search->editor.text.length == 0)
        search_for(app, NULL);
    layer->closed = true;
    return true;
}

static void search_type(App *app, Layer *layer, Key key)
{
    Search *search = layer->state;
    if (editor_press(&search->editor, key))
        search_for_typed(app, search);
}

static void search_step(App *app, Layer *layer, int rows)
{
    (void)layer;
    LEDGER_SCREEN.step(app, app_screen(app), rows);
}

static void search_draw(App *app, Layer *layer, Rect area)
{
    const Search *search = layer->state;
    area = rect_inset(area, 1, 0);
    Rect line = cut_bottom(&area, 1);
    draw_text(cut_left(&line, 1), TITLE "/");
    editor_draw(&search->editor, &app->scratch, line);
    draw_heading(cut_bottom(&area, 1), "Search the ledger");
}

const LayerKind SEARCH_OVERLAY = {
    .name = "Search",
    .state_size = sizeof(Search),
    .draw = search_draw,
    .step = search_step,
    .act = search_act,
    .type = search_type,
};
