/* The sheet screen: one character, with a cursor for correcting him. */
#include "tui/forms/form.h"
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

static void correct_field(App *app, const SheetRow *row)
{
    if (!row->field) {
        app_complain(app, "That row follows from play, and can't be set. Press m for the actions.");
        return;
    }
    Layer *form = form_open(app, row->edit == EDIT_TEXT ? "write" : "set");
    form_fill(form, "What", row->field);
    form_fill(form, "Value", row->field_value ? row->field_value : "");
    form_focus(form, "Value");
}

static void edit_row(App *app, Layer *layer)
{
    static const struct {
        const char *form;
        const char *subject, *focus; /* the fields for what the row names, and for the cursor */
    } EDITS[] = {
        [EDIT_ADD_ITEM] = {.form = "item-add"},
        [EDIT_DROP_ITEM] = {"item-drop", "Item", "How many"},
        [EDIT_ADD_FEAT] = {.form = "feat-add"},
        [EDIT_DROP_FEAT] = {"feat-drop", "Feat", "Feat"},
        [EDIT_DAMAGE_ABILITY] = {"ability-damage", "Ability", "Points"},
        [EDIT_RESTORE_ABILITY] = {"ability-restore", "Ability", "Ability"},
        [EDIT_SPEND_MANA] = {.form = "mana-cast"},
        [EDIT_BUY] = {.form = "buy"},
        [EDIT_SENSE] = {.form = "field-sense"},
        [EDIT_STEALTH] = {.form = "field-stealth"},
        [EDIT_READ] = {.form = "field-read"},
        [EDIT_CHOOSE] = {.form = "adept-choose"},
        [EDIT_WORK_EFFECT] = {"adept-effect", "Effect level", "From allies"},
        [EDIT_BORROW] = {.form = "adept-effect"},
        [EDIT_SINK] = {.form = "adept-sink"},
        [EDIT_STEAL] = {.form = "adept-steal"},
        [EDIT_LEND] = {.form = "adept-lend"},
        [EDIT_HEAL_OR_DISRUPT] = {.form = "adept-heal"},
        [EDIT_POWER] = {"adept-power", "Power", "Cost"},
        [EDIT_MAKE_CHARM] = {.form = "charm-make"},
        [EDIT_USE_CHARM] = {"charm-use", "Charm", "Charm"},
    };
    SheetView sheet = selected_sheet(app);
    SheetRow row = sheet_settle(&sheet, layer->state);
    if (!EDITS[row.edit].form) {
        correct_field(app, &row);
        return;
    }
    Layer *form = form_open(app, EDITS[row.edit].form);
    if (EDITS[row.edit].subject) {
        form_fill(form, EDITS[row.edit].subject, row.field_value);
        form_focus(form, EDITS[row.edit].focus);
    }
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
