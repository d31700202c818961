/* A character's sheet: its head, the tabs of its pages, and the page that is open. */
#include "panels.h"
#include "sheet_layout.h"
#include "tui/seat.h"

static const char *const PAGE_NAMES[SHEET_PAGE_COUNT] = {
    [SHEET_PAGE_FIGHT] = "Combat",  [SHEET_PAGE_GEAR] = "Gear",
    [SHEET_PAGE_SKILLS] = "Skills", [SHEET_PAGE_HISTORY] = "History",
    [SHEET_PAGE_SPELLS] = "Spells",
};

/* The last of that row's lines, or -1. */
static int line_of(SheetLines lines, int row)
{
    int line = row < 0 ? -1 : lines.count - 1;
    while (line >= 0 && lines.items[line].row != row)
        line--;
    return line;
}

/* The first of the columns that are shown together with that row. */
static int first_column(const SheetLayout *layout, int row)
{
    for (int column = 0; column < layout->columns.count; column++)
        if (line_of(layout->columns.items[column], row) >= 0)
            return column - column % layout->side_by_side;
    return 0;
}

/* Names the sections from that column on, if there are any. */
static void draw_more(Arena *arena, Rect area, const SheetLayout *layout, int column)
{
    if (column >= layout->columns.count)
        return;
    Text titles = {.arena = arena};
    for (; column < layout->columns.count; column++)
        for (int i = 0; i < layout->columns.items[column].count; i++)
            if (layout->columns.items[column].items[i].heading)
                text_join(&titles, ", ", "%s", layout->columns.items[column].items[i].heading);
    draw_text(area, arena_printf(arena, DIM "%s %s", symbol("  more ↓", "  more:"),
                                 text_string(&titles)));
}

static bool has_spells(const SheetView *sheet)
{
    for (int i = 0; i < sheet->sections.count; i++)
        if (sheet->sections.items[i].page == SHEET_PAGE_SPELLS)
            return true;
    return false;
}

/* Cuts the room that they take off the left of the row. */
static void draw_page_tabs(App *app, Rect *row, const SheetView *sheet, SheetPage open)
{
    cut_left(row, 1);
    for (SheetPage page = 0; page < SHEET_PAGE_COUNT; page++) {
        if (page == SHEET_PAGE_SPELLS && page != open && !has_spells(sheet))
            continue;
        int key = key_of_page(page);
        const char *label =
            arena_printf(&app->scratch, DIM " %c " PLAIN "%s ", key, PAGE_NAMES[page]);
        Rect tab = cut_left(row, shown_width(label));
        draw_text(tab, label);
        if (page == open)
            draw_highlight(tab);
        app_hotspot(app, (Hotspot){tab, .key = key});
    }
}

static void draw_line(App *app, Rect area, const SheetLine *line, int selected)
{
    if (line->heading) {
        cut_right(&area, SHEET_GUTTER);
        draw_heading(area, line->heading);
        return;
    }
    bool chosen = line->label && line->row == selected;
    if (line->label && selected >= 0)
        app_hotspot(app, (Hotspot){area, .rows = line->row - selected});
    draw_text(cut_left(&area, SHEET_POINTER_WIDTH), pointer(chosen));
    if (line->rule)
        draw_right(area, arena_printf(&app->scratch, DIM "%s ", line->rule));
    Rect label = cut_left(&area, line->indent);
    label.width = min_int(label.width, line->indent - 2);
    if (line->label)
        draw_text(label, line->label);
    if (chosen)
        draw_highlight(label);
    draw_text(area, line->text);
}

static void draw_head(Arena *arena, Rect *area, const SheetView *sheet)
{
    const PartyRow *head = &sheet->head;
    draw_text(cut_top(area, 1), arena_printf(arena, STRONG "  %s  " PLAIN "%s  " PLAIN "%s",
                                             head->name, sheet->subtitle, head->tags));
    if (head->condition)
        return;
    int cells = clamp_int((area->width - 40) / 3, 2, 24);
    Text gauges = {.arena = arena};
    text_add(&gauges, DIM "  HP %s %s", hp_gauge(arena, head, cells), hp_figures(arena, head));
    if (head->has_life)
        text_add(&gauges, DIM "  LIFE %s %s", life_gauge(arena, head, cells),
                 life_figures(arena, head));
    text_add(&gauges, DIM "  LUCK " LUCK "%d %s", head->luck, luck_gauge(arena, head, cells));
    draw_text(cut_top(area, 1), text_string(&gauges));
}

/* If they are too many, they scroll under their heading. */
static void draw_across(App *app, Rect area, SheetLines lines, int selected)
{
    if (lines.count == 0)
        return;
    Rect heading = cut_top(&area, 1);
    draw_line(app, heading, &lines.items[0], selected);
    int first = max_int(1, line_of(lines, selected) + 1 - area.height);
    int below = lines.items[lines.count - 1].row -
                lines.items[min_int(first + area.height, lines.count) - 1].row;
    if (below > 0)
        draw_right(rect_inset(heading, 2, 0), arena_printf(&app->scratch, DIM " %d more ", below));
    for (int i = first; i < lines.count && area.height > 0; i++)
        draw_line(app, cut_top(&area, 1), &lines.items[i], selected);
}

static void draw_columns(App *app, Rect area, const SheetLayout *layout, int first, int selected)
{
    int end = min_int(first + layout->side_by_side, layout->columns.count);
    for (int column = first; column < end; column++) {
        Rect rows = cut_left(&area, layout->width);
        cut_left(&area, SHEET_GUTTER);
        const SheetLines *lines = &layout->columns.items[column];
        for (int i = 0; i < lines->count && rows.height > 0; i++)
            draw_line(app, cut_top(&rows, 1), &lines->items[i], selected);
    }
}

void draw_sheet(App *app, Rect *area, const SheetView *sheet, const SheetCursor *cursor, int below)
{
    if (sheet->head.id == app_seat(app).character)
        draw_banner(app, area, sheet);
    else
        draw_head(&app->scratch, area, sheet);
    SheetPage page = cursor ? cursor->page : SHEET_PAGE_FIGHT;
    int selected = cursor ? sheet_place(sheet, cursor) : -1;
    cut_top(area, gap_for(*area));
    Rect tabs = cut_top(area, 1);
    Rect room = *area;
    int spare = room.height - sheet_least_height(sheet, page);
    cut_bottom(&room, clamp_int(spare, min_int(below, 1), below));
    SheetLayout layout = sheet_lay_out(&app->scratch, sheet, page, room);
    int first = first_column(&layout, selected);
    if (!layout.whole)
        draw_page_tabs(app, &tabs, sheet, page);
    draw_more(&app->scratch, tabs, &layout, first + layout.side_by_side);
    draw_across(app, cut_top(area, layout.across_height), layout.across, selected);
    Rect body = cut_top(area, layout.height);
    if (layout.across.count == 0 && layout.columns.items[0].count == 0)
        draw_text(rect_inset(body, 2, 0), DIM "Nothing is written on this page.");
    draw_columns(app, body, &layout, first, selected);
}

int explanation_rows(Rect area)
{
    enum { ROWS_FOR_EACH = 6, MOST_ROWS = 3 };
    return clamp_int(area.height / ROWS_FOR_EACH, 1, MOST_ROWS);
}

void draw_explanation(App *app, Rect *area, const SheetRow *row)
{
    if (!row->label)
        return;
    SheetRow brief = *row;
    if (row->edit == EDIT_ATTACK) /* a weapon's reasons repeat its figures */
        brief.value = "";
    Words lines = shown_lines(view_explanation(&app->scratch, &brief), area->width - 4);
    draw_lines(rect_inset(cut_top(area, lines.count), 2, 0), lines);
}
