/* A character's sheet, its sections flowing into as many columns as the width holds. */
#include "panels.h"

enum { NARROW_COLUMN = 37, WIDE_COLUMN = 60, MOST_COLUMNS = 4, GUTTER = 2, RULE_WIDTH = 4 };

typedef struct {
    const char *heading; /* or else: */
    const char *label, *text, *rule;
    int indent; /* of the text */
    int row;    /* the sheet's row that it is part of, or -1 */
} Line;

typedef VEC(Line) Lines;

static void add_text(Arena *arena, Lines *lines, Line line, const char *text, int width)
{
    Words parts = shown_lines(text, width - line.indent);
    for (int i = 0; i < max_int(parts.count, 1); i++) {
        line.text = i < parts.count ? parts.items[i] : "";
        VEC_PUSH(arena, lines, line);
        line.label = line.rule = NULL;
    }
}

/* The reason goes beside the value where there is room, and under the label where there isn't. */
static void add_row(Arena *arena, Lines *lines, const SheetRow *row, Line line, int width)
{
    line.label = row->label;
    line.rule = row->rule;
    const char *value = arena_printf(arena, STRONG "%s", row->value);
    const char *both = row->why ? arena_printf(arena, "%s  " DIM "%s", value, row->why) : value;
    if (!row->why || width >= WIDE_COLUMN / 4 * 3 || shown_width(both) <= width - line.indent) {
        add_text(arena, lines, line, both, width);
        return;
    }
    add_text(arena, lines, line, value, width);
    add_text(arena, lines, (Line){.indent = 2, .row = line.row},
             arena_printf(arena, DIM "%s", row->why), width + RULE_WIDTH);
}

static Lines section_lines(Arena *arena, const SheetSection *section, int first_row, int width)
{
    Lines lines = {0};
    VEC_PUSH(arena, &lines, (Line){.heading = section->title, .row = -1});
    int text_width = width - 2 - RULE_WIDTH;
    int labels = 0;
    for (int i = 0; i < section->rows.count; i++)
        labels = clamp_int(shown_width(section->rows.items[i].label), labels, text_width * 3 / 5);
    for (int i = 0; i < section->rows.count; i++)
        add_row(arena, &lines, &section->rows.items[i],
                (Line){.indent = labels + 2, .row = first_row + i}, text_width);
    return lines;
}

typedef struct {
    Lines columns[MOST_COLUMNS];
    int count, width, height;
} Layout;

/* Keeps the sections in order; false if they need more columns of that height than there are. */
static bool pour(Arena *arena, Layout *layout, const Lines *sections, int count, int height)
{
    *layout = (Layout){.count = layout->count, .width = layout->width, .height = height};
    int column = 0;
    for (int i = 0; i < count; i++) {
        int used = layout->columns[column].count;
        if (used > 0 && used + 1 + sections[i].count > height)
            column++;
        if (column == layout->count || sections[i].count > height)
            return false;
        Lines *lines = &layout->columns[column];
        if (lines->count > 0)
            VEC_PUSH(arena, lines, (Line){.text = "", .row = -1});
        for (int j = 0; j < sections[i].count; j++)
            VEC_PUSH(arena, lines, sections[i].items[j]);
    }
    return true;
}

static Layout lay_out(Arena *arena, const SheetView *sheet, int width, bool alone)
{
    int fewest = alone && width >= 2 * NARROW_COLUMN + GUTTER ? 2 : 1;
    Layout layout = {.count = clamp_int(width / WIDE_COLUMN, fewest, MOST_COLUMNS)};
    layout.width = (width + GUTTER) / layout.count - GUTTER;
    int count = sheet->sections.count;
    Lines *sections = arena_alloc(arena, sizeof *sections * (size_t)count);
    int rows = 0;
    int total = 0;
    for (int i = 0; i < count; i++) {
        sections[i] = section_lines(arena, &sheet->sections.items[i], rows, layout.width);
        rows += sheet->sections.items[i].rows.count;
        total += sections[i].count;
    }
    int height = total / layout.count;
    while (!pour(arena, &layout, sections, count, height))
        height++;
    return layout;
}

static void follow_cursor(const Layout *layout, SheetCursor *cursor, int height)
{
    for (int column = 0; column < layout->count; column++) {
        const Lines *lines = &layout->columns[column];
        for (int i = lines->count - 1; i > 0; i--)
            if (lines->items[i].row == cursor->row)
                cursor->top = scroll_to(min_int(cursor->top, i - 1), i, layout->height, height);
    }
}

static void draw_line(App *app, Rect area, const Line *line, int selected)
{
    if (line->heading) {
        draw_heading(area, line->heading);
        return;
    }
    bool chosen = line->label && line->row == selected;
    if (line->label && selected >= 0)
        app_hotspot(app, (Hotspot){area, .rows = line->row - selected});
    draw_text(cut_left(&area, 2), pointer(chosen));
    if (line->rule)
        draw_right(area, arena_printf(&app->scratch, DIM "%s", line->rule));
    Rect label = cut_left(&area, line->indent);
    cut_right(&label, 2);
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
    int cells = clamp_int((area->width - 40) / 3, 2, 24);
    Text gauges = {.arena = arena};
    text_add(&gauges, DIM "  HP %s %s", hp_gauge(arena, head, cells), hp_figures(arena, head));
    if (head->has_life)
        text_add(&gauges, DIM "  LIFE %s %s", life_gauge(arena, head, cells),
                 life_figures(arena, head));
    text_add(&gauges, DIM "  LUCK " LUCK "%d %s", head->luck, luck_gauge(arena, head, cells));
    draw_text(cut_top(area, 1), text_string(&gauges));
}

void draw_sheet(App *app, Rect *area, const SheetView *sheet, SheetCursor *cursor)
{
    draw_head(&app->scratch, area, sheet);
    Layout layout = lay_out(&app->scratch, sheet, area->width, cursor->row >= 0);
    cut_top(area, layout.height < area->height);
    bool overflows = layout.height > area->height;
    Rect more = cut_bottom(area, overflows);
    Rect body = cut_top(area, layout.height);
    if (cursor->row >= 0)
        follow_cursor(&layout, cursor, body.height);
    if (cursor->top + body.height < layout.height)
        draw_right(more, symbol(DIM "more ↓", DIM "more below"));
    for (int column = 0; column < layout.count; column++) {
        Rect rows = cut_left(&body, layout.width);
        cut_left(&body, GUTTER);
        const Lines *lines = &layout.columns[column];
        for (int i = max_int(cursor->top, 0); i < lines->count && rows.height > 0; i++)
            draw_line(app, cut_top(&rows, 1), &lines->items[i], cursor->row);
    }
}
