#include "plot.h"

static ChartSlice column_of(const Chart *chart, int column, int columns)
{
    int first = column * chart->count / columns;
    int end = max_int((column + 1) * chart->count / columns, first + 1);
    ChartSlice all = {0};
    for (const ChartSlice *slice = chart->slices + first; slice < chart->slices + end; slice++) {
        if (!slice->present)
            continue;
        all.low = all.present ? min_int(all.low, slice->low) : slice->low;
        all.high = all.present ? max_int(all.high, slice->high) : slice->high;
        all.last = slice->last;
        all.present = true;
    }
    return all;
}

/* From 0 at the bottom. A balance that never moved runs through the middle. */
static int row_for(const Chart *chart, int rows, int value)
{
    int64_t span = (int64_t)chart->high - chart->low;
    if (span == 0)
        return rows / 2;
    return (int)(((((int64_t)value - chart->low) * (rows - 1)) + (span / 2)) / span);
}

/* The rows at which the line enters a column and leaves it, and those between which it swings. */
typedef struct {
    int in, out, low, high;
} Stroke;

static const char *glyph_of(Stroke stroke, int row)
{
    enum { WEST = 1, EAST = 2, NORTH = 4, SOUTH = 8 };
    static const char *const LINES[] = {" ", "╴", "╶", "─", "│", "╯", "╰", "┴",
                                        "│", "╮", "╭", "┬", "│", "┤", "├", "┼"};
    static const char *const LETTERS[] = {" ", "-", "-", "-", "|", "'", "'", "+",
                                          "|", ".", ".", "+", "|", "+", "+", "+"};

    int ways = (row == stroke.in ? WEST : 0) | (row == stroke.out ? EAST : 0) |
               (row < stroke.high ? NORTH : 0) | (row > stroke.low ? SOUTH : 0);
    return symbol(LINES[ways], LETTERS[ways]);
}

static void draw_scale(Arena *arena, Rect area, const Chart *chart)
{
    int rows = area.height;
    for (int row = rows - 1; row >= 0; row--) {
        bool is_high = row == row_for(chart, rows, chart->high);
        bool marked = is_high || row == row_for(chart, rows, chart->low);
        const char *figure = arena_printf(arena, "%d", is_high ? chart->high : chart->low);
        draw_right(cut_top(&area, 1), arena_printf(arena, DIM "%s %s", marked ? figure : "",
                                                   symbol(marked ? "┤" : "│", "|")));
    }
}

void draw_plot(Arena *arena, Rect area, const Chart *chart, Ink ink)
{
    int rows = area.height;
    draw_scale(arena, cut_left(&area, SCALE_WIDTH), chart);
    ChartSlice before = {0};
    for (int x = 0; x < area.width; x++) {
        ChartSlice column = column_of(chart, x, area.width);
        int entering = before.present ? before.last : column.last;
        Stroke stroke = {row_for(chart, rows, entering), row_for(chart, rows, column.last),
                         row_for(chart, rows, min_int(column.low, entering)),
                         row_for(chart, rows, max_int(column.high, entering))};
        for (int row = stroke.low; column.present && row <= stroke.high && rows > 0; row++)
            draw_text((Rect){area.x + x, area.y + rows - 1 - row, 1, 1},
                      arena_printf(arena, "%s%s", column.low < 0 ? BAD : ink_mark(ink),
                                   glyph_of(stroke, row)));
        before = column;
    }
}

void draw_luck_uses(Arena *arena, Rect area, const Recap *recap)
{
    int count = recap->luck_uses.count;
    const LuckTally *uses = recap->luck_uses.items;
    draw_heading(cut_top(&area, 1), "The party's Luck went on");
    cut_left(&area, 2);
    if (count == 0) {
        draw_text(area, DIM "nothing yet");
        return;
    }
    if (count > area.height) {
        draw_text(cut_bottom(&area, 1),
                  arena_printf(arena, DIM "and %d more", count - area.height + 1));
        count = area.height;
    }
    int names = 0;
    for (int i = 0; i < count; i++)
        names = clamp_int(shown_width(uses[i].use), names, area.width * 3 / 5);
    int most = max_int(uses[0].points, 1);
    int figures = shown_width(arena_printf(arena, "%d", most));
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&area, 1);
        draw_text(cut_left(&row, names), uses[i].use);
        draw_right(cut_left(&row, figures + 2), arena_printf(arena, STRONG "%d ", uses[i].points));
        int cells = (int)((((int64_t)uses[i].points * row.width) + most - 1) / most);
        draw_text(row, arena_printf(arena, LUCK "%s", repeated(symbol("■", "#"), cells)));
    }
}
