/* A character's sheet, its sections flowing into columns, and on to more pages if need be. */
#include "panels.h"
#include "tui/seat.h"

enum {
    NARROW_COLUMN = 26,
    ROOM_FOR_TWO = 48, /* a phone */
    WIDE_COLUMN = 60,
    MOST_COLUMNS = 4,
    GUTTER = 1,
    POINTER_WIDTH = 2,
    RULE_WIDTH = 4
};

typedef struct {
    const char *heading; /* or else: */
    const char *label, *text, *rule;
    int indent; /* of the text */
    int row;    /* the sheet's row that it is part of, or -1 */
} Line;

typedef VEC(Line) Lines;

typedef struct {
    VEC(Lines) columns;
    int per_page, width, height;
    bool wide; /* every row has its reason and its rule beside it */
} Layout;

static void add_text(Arena *arena, Lines *lines, Line line, const char *text, int width)
{
    Words parts = shown_lines(text, width - line.indent);
    for (int i = 0; i < max_int(parts.count, 1); i++) {
        line.text = i < parts.count ? parts.items[i] : "";
        VEC_PUSH(arena, lines, line);
        line.label = line.rule = NULL;
    }
}

/* A label that has the column to itself, as an item or the notes do. */
static void add_long_label(Arena *arena, Lines *lines, Line line, int width)
{
    Words parts = shown_lines(line.label, width);
    for (int i = 0; i < parts.count; i++)
        VEC_PUSH(arena, lines,
                 (Line){.label = parts.items[i], .text = "", .indent = width + 2, .row = line.row});
}

/* What doesn't fit beside the label goes under it. */
static void add_row(Arena *arena, Lines *lines, const SheetRow *row, Line line,
                    const Layout *layout)
{
    int width = layout->width - POINTER_WIDTH - (layout->wide ? RULE_WIDTH : GUTTER);
    line.label = row->label;
    line.rule = layout->wide ? row->rule : NULL;
    Line below = {.indent = 1, .row = line.row};
    const char *value = arena_printf(arena, STRONG "%s", row->value);
    const char *why =
        row->why && (layout->wide || row->notable) ? arena_printf(arena, DIM "%s", row->why) : NULL;
    if (why && layout->wide) {
        const char *lead = *row->value ? arena_printf(arena, "%s  ", ink_pad(arena, value, 5)) : "";
        add_text(arena, lines, line, arena_printf(arena, "%s%s", lead, why), width);
        return;
    }
    if (*row->value && shown_width(row->label) < line.indent - 1 &&
        line.indent + shown_width(value) <= width) {
        add_text(arena, lines, line, value, width);
    } else {
        add_long_label(arena, lines, line, width);
        if (*row->value)
            add_text(arena, lines, below, value, width);
    }
    if (why)
        add_text(arena, lines, below, why, width);
}

static Lines section_lines(Arena *arena, const SheetSection *section, int first_row,
                           const Layout *layout)
{
    Lines lines = {0};
    VEC_PUSH(arena, &lines, (Line){.heading = section->title, .row = -1});
    int labels = 0;
    for (int i = 0; i < section->rows.count; i++) {
        const SheetRow *row = &section->rows.items[i];
        if (*row->value || row->why)
            labels = clamp_int(shown_width(row->label), labels, layout->width * 3 / 5);
    }
    for (int i = 0; i < section->rows.count; i++)
        add_row(arena, &lines, &section->rows.items[i],
                (Line){.indent = labels + 2, .row = first_row + i}, layout);
    return lines;
}

/* Keeps the sections in order, and breaks one only if it is longer than a column. */
static void pour(Arena *arena, Layout *layout, const Lines *sections, int count)
{
    layout->columns.count = 0;
    Lines column = {0};
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < sections[i].count; j++) {
            int needed = j == 0 ? 1 + sections[i].count : 1;
            if (column.count > 0 && column.count + needed > layout->height) {
                VEC_PUSH(arena, &layout->columns, column);
                column = (Lines){0};
            }
            if (j == 0 && column.count > 0)
                VEC_PUSH(arena, &column, (Line){.text = "", .row = -1});
            VEC_PUSH(arena, &column, sections[i].items[j]);
        }
    }
    VEC_PUSH(arena, &layout->columns, column);
}

/* The columns are as short as will hold it all on one page, or else as long as the room allows. */
static Layout lay_out(Arena *arena, const SheetView *sheet, Rect room)
{
    Layout layout = {.wide = room.width >= 3 * WIDE_COLUMN};
    layout.per_page = clamp_int(room.width / (layout.wide ? WIDE_COLUMN : NARROW_COLUMN),
                                room.width >= ROOM_FOR_TWO ? 2 : 1, MOST_COLUMNS);
    layout.width = (room.width + GUTTER) / layout.per_page - GUTTER;
    int count = sheet->sections.count;
    Lines *sections = arena_alloc(arena, sizeof *sections * (size_t)count);
    int rows = 0;
    int longest = 0;
    for (int i = 0; i < count; i++) {
        sections[i] = section_lines(arena, &sheet->sections.items[i], rows, &layout);
        rows += sheet->sections.items[i].rows.count;
        longest = max_int(longest, sections[i].count);
    }
    layout.height = max_int(1, min_int(longest, room.height));
    pour(arena, &layout, sections, count);
    while (layout.columns.count > layout.per_page && layout.height < room.height) {
        layout.height++;
        pour(arena, &layout, sections, count);
    }
    return layout;
}

static int page_of(const Layout *layout, int row)
{
    for (int column = 0; row >= 0 && column < layout->columns.count; column++)
        for (int i = 0; i < layout->columns.items[column].count; i++)
            if (layout->columns.items[column].items[i].row == row)
                return column / layout->per_page;
    return 0;
}

/* Names the sections from that column on, if there are any. */
static void draw_more(Arena *arena, Rect area, const Layout *layout, int column)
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

static void draw_line(App *app, Rect area, const Line *line, int selected)
{
    if (line->heading) {
        cut_right(&area, GUTTER);
        draw_heading(area, line->heading);
        return;
    }
    bool chosen = line->label && line->row == selected;
    if (line->label && selected >= 0)
        app_hotspot(app, (Hotspot){area, .rows = line->row - selected});
    draw_text(cut_left(&area, POINTER_WIDTH), pointer(chosen));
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

void draw_sheet(App *app, Rect *area, const SheetView *sheet, SheetCursor *cursor)
{
    if (sheet->head.id == app_seat(app).character)
        draw_banner(app, area, sheet);
    else
        draw_head(&app->scratch, area, sheet);
    Rect room = *area;
    cut_bottom(&room, 1);
    Layout layout = lay_out(&app->scratch, sheet, room);
    cut_top(area, layout.height < room.height);
    Rect body = cut_top(area, layout.height);
    int first = page_of(&layout, cursor->row) * layout.per_page;
    int end = min_int(first + layout.per_page, layout.columns.count);
    draw_more(&app->scratch, cut_top(area, layout.columns.count > layout.per_page), &layout, end);
    for (int column = first; column < end; column++) {
        Rect rows = cut_left(&body, layout.width);
        cut_left(&body, GUTTER);
        const Lines *lines = &layout.columns.items[column];
        for (int i = 0; i < lines->count && rows.height > 0; i++)
            draw_line(app, cut_top(&rows, 1), &lines->items[i], cursor->row);
    }
}
