/* The DM's preparation: a shelf that narrows as he types, and beside it the selected row in full.
 * Each shelf is a kind of layer, since each has keys of its own. */
#include "preparation.h"
#include "luckbook/action/paste.h"
#include "luckbook/action/shelves.h"
#include "tui/term/capture.h"
#include "tui/widgets/editor.h"
#include "tui/widgets/reading_pane.h"

enum { NARROWEST_LIST = 16, WIDEST_LIST = 44, GUTTER = 2 };

static const struct {
    const LayerKind *kind;
    const char *advice; /* for when it is empty */
} SHELVES[SHELF_COUNT] = {
    [SHELF_ENCOUNTERS] = {&ENCOUNTERS_OVERLAY,
                          "No encounters yet. Paste a module's rooms here: each heading with stat "
                          "lines under it becomes one, with its treasure and notes."},
    [SHELF_BESTIARY] = {&BESTIARY_OVERLAY, "No monsters yet. Paste their stat blocks here."},
    [SHELF_TABLES] = {&RANDOM_TABLES_OVERLAY,
                      "No random tables yet. Paste one here as it is printed, with rows such as "
                      "01-15 3d4 giant rats."},
};

typedef struct {
    Shelf shelf;
    ShelfRows rows; /* in the layer's cache */
    Editor search;
    int cursor, top;
    int detail_top;
} Preparation;

static ShelfRows found_rows(App *app, const Preparation *prep)
{
    return shelf_search(&app->scratch, prep->rows, editor_text(&prep->search));
}

/* NULL if nothing is listed. */
static const char *selected_name(App *app, const Preparation *prep)
{
    ShelfRows found = found_rows(app, prep);
    return prep->cursor < found.count ? arena_text(&app->scratch, found.items[prep->cursor].name)
                                      : NULL;
}

/* The cursor keeps to its row, so that Enter never runs one that has just taken its place. */
static void preparation_reload(App *app, Layer *layer)
{
    Preparation *prep = layer->state;
    const char *selected = selected_name(app, prep);
    arena_free(&layer->cache);
    Error error = {0};
    if (!view_shelf(app->console->book, &layer->cache, prep->shelf, &prep->rows, &error))
        app_fail(app, &error);
    ShelfRows found = found_rows(app, prep);
    prep->cursor = clamp_int(prep->cursor, 0, found.count - 1);
    for (int i = 0; i < found.count; i++)
        if (text_equal(found.items[i].name, selected))
            prep->cursor = i;
}

void preparation_turn_to(App *app, Layer *layer, Shelf shelf, const char *sought)
{
    Preparation *prep = layer->state;
    *prep = (Preparation){.shelf = shelf, .search = prep->search};
    editor_set(&prep->search, sought);
    layer->kind = SHELVES[shelf].kind;
    preparation_reload(app, layer);
}

void preparation_open(App *app)
{
    Layer *layer = overlay_open(app, &ENCOUNTERS_OVERLAY);
    ((Preparation *)layer->state)->search.text.arena = &layer->arena;
    preparation_turn_to(app, layer, SHELF_ENCOUNTERS, "");
}

static void preparation_step(App *app, Layer *layer, int rows)
{
    Preparation *prep = layer->state;
    prep->cursor = clamp_int(prep->cursor + rows, 0, found_rows(app, prep).count - 1);
    prep->detail_top = 0;
}

static void preparation_type(App *app, Layer *layer, Key key)
{
    Preparation *prep = layer->state;
    if (paste_is_block(key.pasted))
        paste_open(app, key.pasted, paste_likeliest_shelf(app_actor(app), key.pasted, prep->shelf),
                   layer);
    else if (editor_press(&prep->search, key))
        preparation_step(app, layer, -ALL_THE_WAY);
}

/* Whatever brings monsters into play leaves the shelves, and all else comes back to them. */
static void act_on_row(App *app, Layer *layer, Verb verb)
{
    const Preparation *prep = layer->state;
    Shelf shelf = prep->shelf;
    Arena *arena = &app->scratch;
    const char *name = selected_name(app, prep);
    if (!name)
        app_complain_for_now(app, "Nothing is selected.");
    else if (verb == DO_ACCEPT)
        app_take(app, action_to_use(app_actor(app), arena, shelf, name),
                 shelf == SHELF_TABLES ? NULL : layer);
    else if (verb == DO_OTHER_USE)
        app_take(app, action_to_use_otherwise(arena, shelf, name),
                 shelf == SHELF_ENCOUNTERS ? layer : NULL);
    else if (verb == DO_CHANGE)
        app_take(app, action_to_amend(arena, shelf, name), NULL);
    else
        app_take(app, action_to_drop(arena, shelf, name), NULL);
    if (layer->closed && shelf == SHELF_ENCOUNTERS)
        app_show(app, &FIGHT_SCREEN);
}

static bool preparation_act(App *app, Layer *layer, Verb verb)
{
    Preparation *prep = layer->state;
    switch (verb) {
    case DO_LEFT:
    case DO_RIGHT: {
        int next = (int)prep->shelf + (verb == DO_RIGHT ? 1 : SHELF_COUNT - 1);
        preparation_turn_to(app, layer, (Shelf)(next % SHELF_COUNT), "");
        return true;
    }
    case DO_PAGE_UP:
    case DO_PAGE_DOWN:
        prep->detail_top += verb == DO_PAGE_DOWN ? app->page : -app->page;
        return true;
    case DO_NEW:
        if (prep->shelf == SHELF_ENCOUNTERS)
            form_open(app, "encounter-add");
        else
            paste_open(app, "", prep->shelf, layer);
        return true;
    case DO_IMPORT:
        app_take(app, action_to_import(prep->shelf), NULL);
        return true;
    case DO_ACCEPT:
    case DO_OTHER_USE:
    case DO_CHANGE:
    case DO_ERASE:
        act_on_row(app, layer, verb);
        return true;
    default:
        return false;
    }
}

void draw_shelf_names(App *app, Rect *row, const char *const names[SHELF_COUNT], Shelf open)
{
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const char *label =
            arena_printf(&app->scratch, shelf == open ? STRONG "[%s]" : DIM " %s ", names[shelf]);
        draw_text(cut_left(row, shown_width(label) + 1), label);
    }
}

static void draw_search(App *app, const Preparation *prep, int found, Rect row)
{
    Arena *arena = &app->scratch;
    const char *count = found == prep->rows.count
                            ? arena_printf(arena, DIM " %d", found)
                            : arena_printf(arena, DIM " %d of %d", found, prep->rows.count);
    draw_text(cut_right(&row, shown_width(count)), count);
    draw_text(cut_left(&row, 2), TITLE "/");
    editor_draw(&prep->search, arena, row);
    if (prep->search.text.length == 0)
        draw_text(row, DIM "type to search, or paste from a module");
}

static void draw_list(App *app, Preparation *prep, ShelfRows found, Rect area)
{
    prep->top = scroll_to(prep->top, prep->cursor, found.count, area.height);
    for (int i = prep->top; i < found.count && area.height > 0; i++) {
        Rect row = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){row, .rows = i - prep->cursor});
        draw_text(cut_left(&row, 2), pointer(i == prep->cursor));
        const char *badge = arena_printf(&app->scratch, DIM " %s", found.items[i].badge);
        if (shown_width(badge) <= row.width / 2)
            draw_text(cut_right(&row, shown_width(badge)), badge);
        draw_text(row, found.items[i].name);
        if (i == prep->cursor)
            draw_highlight(row);
    }
}

static void draw_detail(App *app, Preparation *prep, const char *name, Rect area)
{
    Arena *arena = &app->scratch;
    const char *shown =
        capture_command(app->console, arena, words_to_show(arena, prep->shelf, name), area.width);
    draw_reading_pane(arena, area, pane_lines(arena, shown, area.width), &prep->detail_top);
}

static void preparation_draw(App *app, Layer *layer, Rect area)
{
    Preparation *prep = layer->state;
    Rect inside = draw_box(area, "Preparation");
    const char *names[SHELF_COUNT];
    for (int i = 0; i < SHELF_COUNT; i++)
        names[i] = SHELVES[i].kind->name;
    Rect tabs = cut_top(&inside, 1);
    draw_shelf_names(app, &tabs, names, prep->shelf);
    ShelfRows found = found_rows(app, prep);
    draw_search(app, prep, found.count, cut_top(&inside, 1));
    draw_heading(cut_top(&inside, 1), "");
    if (found.count == 0) {
        const char *why = prep->rows.count > 0 ? "Nothing matches." : SHELVES[prep->shelf].advice;
        draw_lines(inside, shown_lines(why, inside.width));
        return;
    }
    int width = clamp_int(inside.width * 2 / 5, NARROWEST_LIST, WIDEST_LIST);
    draw_list(app, prep, found, cut_left(&inside, width));
    cut_left(&inside, GUTTER);
    draw_detail(app, prep, found.items[prep->cursor].name, inside);
}

#define SHELF_OVERLAY(title)                                                          \
    {                                                                                 \
        .name = (title), .state_size = sizeof(Preparation), .draw = preparation_draw, \
        .step = preparation_step, .act = preparation_act, .type = preparation_type,   \
        .reload = preparation_reload,                                                 \
    }

const LayerKind ENCOUNTERS_OVERLAY = SHELF_OVERLAY("Encounters");
const LayerKind BESTIARY_OVERLAY = SHELF_OVERLAY("Bestiary");
const LayerKind RANDOM_TABLES_OVERLAY = SHELF_OVERLAY("Tables");
