/* Finding words in the ledger, from its cursor backwards and then round from the newest entry. */
#include <string.h>

#include "editor.h"
#include "overlays.h"

enum { BATCH = 500 };

typedef struct {
    Editor editor;
    EntryId from;
} Search;

void ledger_search_open(App *app, EntryId from)
{
    Layer *layer = overlay_open(app, &SEARCH_OVERLAY);
    *(Search *)layer->state = (Search){.editor.text.arena = &layer->arena, .from = from};
}

static bool mentions(Arena *arena, const State *state, const Entry *entry, const char *folded)
{
    LedgerRow row = view_entry(arena, state, entry);
    const char *text = ink_strip(arena, arena_printf(arena, "%s %s", row.text, row.detail));
    return strstr(text_fold(arena, text), folded) != NULL;
}

/* 0 if there is none, or on failure. */
static EntryId newest_match(App *app, EntryFilter range, Error *error)
{
    const char *folded = text_fold(&app->scratch, app->sought);
    EntryId found = 0;
    for (bool more = true; more && !found;) {
        Arena arena = {0};
        Entries batch = {0};
        more =
            session_entries(app->console->session, &arena, &range, NEWEST, BATCH, &batch, error) &&
            batch.count > 0;
        for (int i = batch.count - 1; more && !found && i >= 0; i--) {
            range.before = batch.items[i].id;
            if (mentions(&arena, app->state, &batch.items[i], folded))
                found = batch.items[i].id;
        }
        arena_free(&arena);
    }
    return found;
}

static void find(App *app, EntryId before)
{
    Error error = {0};
    EntryId found = newest_match(app, (EntryFilter){.before = before}, &error);
    if (!found && !failed(&error))
        found = newest_match(app, (EntryFilter){.after = before - 1}, &error);
    if (found)
        ledger_go_to(app, found);
    else if (failed(&error))
        app_complain(app, error.message);
    else
        app_complain(app, arena_printf(&app->scratch, "No entry says \"%s\".", app->sought));
}

static bool search_act(App *app, Layer *layer, Verb verb)
{
    if (verb != DO_ACCEPT)
        return false;
    const Search *search = layer->state;
    const char *typed = text_trim(&app->scratch, editor_text(&search->editor));
    bool again = !*typed || text_equal(typed, app->sought);
    if (!again)
        app->sought = arena_text(&app->arena, typed);
    if (app->sought)
        find(app, again ? search->from : search->from + 1);
    layer->closed = true;
    return true;
}

static void search_type(App *app, Layer *layer, Key key)
{
    (void)app;
    Search *search = layer->state;
    editor_press(&search->editor, key);
}

static void search_draw(App *app, Layer *layer, Rect area)
{
    const Search *search = layer->state;
    area = rect_inset(area, 1, 0);
    Rect line = cut_bottom(&area, 1);
    draw_clear(line);
    draw_text(cut_left(&line, 1), TITLE "/");
    editor_draw(&search->editor, &app->scratch, line);
    if (app->sought && search->editor.text.length == 0)
        draw_text(line, arena_printf(&app->scratch, DIM "Enter finds \"%s\" again", app->sought));
    draw_heading(cut_bottom(&area, 1), "Search the ledger");
}

const LayerKind SEARCH_OVERLAY = {
    .name = "Search",
    .state_size = sizeof(Search),
    .draw = search_draw,
    .act = search_act,
    .type = search_type,
};
