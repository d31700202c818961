/* The sheet screen: one character, with a cursor for correcting him. */
#include "form.h"
#include "panels.h"

enum { ROOMY_HEIGHT = 32, LEAST_HISTORY = 3 };

static SheetView selected_sheet(App *app)
{
    return view_sheet(&app->scratch, app->state, app_character(app));
}

/* Brings the cursor onto the sheet, and gives its row. */
static SheetRow settle(const SheetView *sheet, SheetCursor *cursor)
{
    SheetRow found = {0};
    int count = 0;
    cursor->row = max_int(cursor->row, 0);
    for (int i = 0; i < sheet->sections.count; i++) {
        const SheetSection *section = &sheet->sections.items[i];
        for (int j = 0; j < section->rows.count && count <= cursor->row; j++, count++)
            found = section->rows.items[j];
    }
    cursor->row = count - 1;
    return found;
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
        draw_text(rect_inset(area, 2, 1), "No sheets yet. Press " STRONG "a" PLAIN " to add one.");
        return;
    }
    SheetView sheet = selected_sheet(app);
    settle(&sheet, layer->state);
    cut_top(&area, area.height >= ROOMY_HEIGHT);
    draw_sheet(app, &area, &sheet, layer->state);
    draw_history(app, area);
}

static void sheet_step(App *app, Layer *layer, int rows)
{
    if (!app_selected(app))
        return;
    SheetCursor *cursor = layer->state;
    SheetView sheet = selected_sheet(app);
    cursor->row += rows;
    settle(&sheet, cursor);
}

static void edit_row(App *app, Layer *layer)
{
    SheetView sheet = selected_sheet(app);
    SheetRow row = settle(&sheet, layer->state);
    if (!row.field) {
        app_complain(app, "That row follows from play, and can't be set. Press m for the actions.");
        return;
    }
    Layer *form = form_open(app, "set");
    form_fill(form, "What", row.field);
    form_fill(form, "Value", row.field_value ? row.field_value : "");
    form_focus(form, "Value");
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
