/* The sheet screen: one character, with a cursor for correcting him. */
#include "luckbook/view/spells.h"
#include "tui/overlays/overlays.h"
#include "tui/seat.h"
#include "tui/widgets/panels.h"

enum { ROOMY_HEIGHT = 32, LEAST_HISTORY = 3 };

static SheetPage page_of_blank(const SheetRow *blank)
{
    if (blank->edit == EDIT_ADD_ITEM || blank->edit == EDIT_COINS ||
        text_equal(blank->field, "gold"))
        return SHEET_PAGE_GEAR;
    bool learned = blank->edit == EDIT_ADD_FEAT || blank->edit == EDIT_ADD_SKILL;
    return learned ? SHEET_PAGE_SKILLS : SHEET_PAGE_HISTORY;
}

static void add_blanks(Arena *arena, SheetView *sheet, const SheetSection *blanks, SheetPage page)
{
    static const char *const TITLES[SHEET_PAGE_COUNT] = {
        [SHEET_PAGE_GEAR] = "Add gear", [SHEET_PAGE_SKILLS] = "Learn"};
    SheetSection here = {.title = TITLES[page] ? TITLES[page] : blanks->title, .page = page};
    for (int i = 0; i < blanks->rows.count; i++)
        if (page_of_blank(&blanks->rows.items[i]) == page)
            VEC_PUSH(arena, &here.rows, blanks->rows.items[i]);
    if (here.rows.count > 0)
        VEC_PUSH(arena, &sheet->sections, here);
}

static void add_stash(Arena *arena, SheetView *sheet, const State *state)
{
    SheetSection stash = view_stash(arena, state);
    if (stash.rows.count > 0)
        VEC_PUSH(arena, &sheet->sections, stash);
}

/* For the DM, each page ends with what could still be written on it. */
static SheetView selected_sheet(App *app)
{
    Arena *arena = &app->scratch;
    SheetView written = view_sheet(arena, app->state, app_character(app));
    SheetSection blanks = {0};
    if (app->console->seat == SEAT_DM)
        blanks = view_sheet_blanks(arena, app->state, app_character(app));
    SheetView sheet = {written.head, .subtitle = written.subtitle};
    for (SheetPage page = 0; page < SHEET_PAGE_COUNT; page++) {
        for (int i = 0; i < written.sections.count; i++)
            if (written.sections.items[i].page == page)
                VEC_PUSH(arena, &sheet.sections, written.sections.items[i]);
        add_blanks(arena, &sheet, &blanks, page);
        if (page == SHEET_PAGE_GEAR && !written.head.npc)
            add_stash(arena, &sheet, app->state);
    }
    return sheet;
}

/* Spells' figures are read from the file, so only while the cursor is among them. */
static SheetView sheet_with_reasons(App *app, const SheetCursor *cursor)
{
    SheetView sheet = selected_sheet(app);
    if (cursor->page == SHEET_PAGE_SPELLS)
        view_add_spell_summaries(&app->scratch, app->console->book, app->state, &sheet);
    return sheet;
}

void sheet_turn_to(App *app, SheetPage page)
{
    if (app_screen(app)->kind != &SHEET_SCREEN || page == SHEET_PAGE_FIGHT)
        app_turn_to(app, &SHEET_SCREEN);
    SheetCursor *cursor = app_screen(app)->state;
    if (cursor->page != page)
        *cursor = (SheetCursor){.page = page};
}

static void draw_history(App *app, Rect area)
{
    Entries own = {0};
    for (int i = 0; i < app->recent.count; i++)
        if (app->recent.items[i].subject == app_selected(app)->id)
            VEC_PUSH(&app->scratch, &own, app->recent.items[i]);
    cut_top(&area, 1);
    if (area.height >= LEAST_HISTORY)
        draw_latest_entries(app, area, "Lately", own);
}

static void sheet_draw(App *app, Layer *layer, Rect area)
{
    if (!app_selected(app)) {
        draw_text(rect_inset(area, 2, 1), app->console->seat == SEAT_DM
                                              ? "No sheets yet. Press " STRONG "a" PLAIN
                                                " to add one."
                                              : "No sheets yet.");
        return;
    }
    SheetView sheet = sheet_with_reasons(app, layer->state);
    SheetRow row = sheet_settle(&sheet, layer->state);
    app_cite(app, row.rule);
    app->deed = deed_of_row(&row);
    int gap = area.height >= ROOMY_HEIGHT;
    cut_top(&area, gap);
    int reasons = explanation_rows(area);
    draw_sheet(app, &area, &sheet, layer->state, gap + reasons);
    cut_top(&area, area.height > reasons + 1);
    Rect explanation = area;
    draw_explanation(app, &explanation, &row);
    cut_top(&area, max_int(area.height - explanation.height, reasons - 1));
    draw_history(app, area);
}

static void sheet_step(App *app, Layer *layer, int rows)
{
    if (!app_selected(app))
        return;
    SheetCursor *cursor = layer->state;
    SheetView sheet = selected_sheet(app);
    cursor->moved = rows;
    sheet_settle(&sheet, cursor);
}

static void edit_row(App *app, Layer *layer)
{
    SheetView sheet = selected_sheet(app);
    SheetRow row = sheet_settle(&sheet, layer->state);
    if (!row.label) {
        explain_unheeded(app);
        return;
    }
    Action action = action_to_edit(app_actor(app), &app->scratch, &row);
    if (action.kind == ACTION_FILL &&
        !form_is_open_to(&app->scratch, form_named(action.opening.form), app->console->seat))
        action = (Action){ACTION_REFUSED, .text = "Only the DM can change that row."};
    if (action.kind == ACTION_REFUSED)
        action.text = arena_printf(&app->scratch, "%s Press m for the actions.", action.text);
    app_take(app, action, NULL);
}

/* With a line for each clause. */
static void explain_row(App *app, Layer *layer)
{
    SheetView sheet = sheet_with_reasons(app, layer->state);
    SheetRow row = sheet_settle(&sheet, layer->state);
    if (!row.label) {
        explain_unheeded(app);
        return;
    }
    Text text = {.arena = &app->scratch};
    text_add(&text, STRONG "%s\n", text_trim(text.arena, ink_strip(text.arena, row.value)));
    Words clauses = words_cut(text.arena, row.why ? row.why : "", ';');
    for (int i = 0; i < clauses.count; i++)
        text_add(&text, "%s\n", text_trim(text.arena, clauses.items[i]));
    if (row.rule)
        text_add(&text, DIM "Rule %s\n", row.rule);
    pager_open(app, row.label, text_string(&text));
}

static bool sheet_act(App *app, Layer *layer, Verb verb)
{
    int count = app->party.rows.count;
    if (count == 0)
        return false;
    if (verb == DO_ACCEPT) {
        edit_row(app, layer);
        return true;
    }
    if (verb == DO_EXPLAIN) {
        explain_row(app, layer);
        return true;
    }
    if (verb == DO_LEFT || verb == DO_RIGHT) {
        app->selected = (app->selected + (verb == DO_LEFT ? count - 1 : 1)) % count;
        return true;
    }
    return false;
}

/* Marks can't be seen here, so they must not decide whom a key hurts. */
static void sheet_reload(App *app, Layer *layer)
{
    (void)layer;
    app->marked_count = 0;
}

const LayerKind SHEET_SCREEN = {
    .name = "Sheet",
    .state_size = sizeof(SheetCursor),
    .draw = sheet_draw,
    .step = sheet_step,
    .act = sheet_act,
    .reload = sheet_reload,
};
