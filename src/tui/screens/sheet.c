/* The sheet screen: one character, with a cursor for correcting him. */
#include "tui/overlays/overlays.h"
#include "tui/widgets/panels.h"

enum { ROOMY_HEIGHT = 32, LEAST_HISTORY = 3 };

static SheetView selected_sheet(App *app)
{
    SheetView sheet = view_sheet(&app->scratch, app->state, app_character(app));
    if (app->console->seat == SEAT_DM)
        VEC_PUSH(&app->scratch, &sheet.sections,
                 view_sheet_blanks(&app->scratch, app->state, app_character(app)));
    return sheet;
}

SheetRow sheet_settle(const SheetView *sheet, SheetCursor *cursor)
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
        draw_text(rect_inset(area, 2, 1), app->console->seat == SEAT_DM
                                              ? "No sheets yet. Press " STRONG "a" PLAIN
                                                " to add one."
                                              : "No sheets yet.");
        return;
    }
    SheetView sheet = selected_sheet(app);
    SheetRow row = sheet_settle(&sheet, layer->state);
    app_cite(app, row.rule);
    int gap = area.height >= ROOMY_HEIGHT;
    cut_top(&area, gap);
    Rect kept = cut_bottom(&area, gap + 1); /* so that the sheet leaves room for the explanation */
    draw_sheet(app, &area, &sheet, layer->state);
    area.height += kept.height;
    cut_top(&area, gap);
    if (row.label)
        draw_text(rect_inset(cut_top(&area, 1), 2, 0), view_explanation(&app->scratch, &row));
    draw_history(app, area);
}

static void sheet_step(App *app, Layer *layer, int rows)
{
    if (!app_selected(app))
        return;
    SheetCursor *cursor = layer->state;
    SheetView sheet = selected_sheet(app);
    cursor->row += rows;
    sheet_settle(&sheet, cursor);
}

static void edit_row(App *app, Layer *layer)
{
    SheetView sheet = selected_sheet(app);
    SheetRow row = sheet_settle(&sheet, layer->state);
    Action action = action_to_edit(&app->scratch, &row);
    if (action.kind == ACTION_REFUSED)
        action.text = arena_printf(&app->scratch, "%s Press m for the actions.", action.text);
    app_take(app, action, NULL);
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
