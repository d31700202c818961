/* Thinning a balance's movements into the slices of a chart. */
#include "luckbook/view/charts.h"

int chart_slice_of(const Recap *recap, EntryId entry, int slices)
{
    int64_t slice = (entry - recap->first) * slices / (recap->last - recap->first + 1);
    return clamp_int((int)slice, 0, slices - 1);
}

/* Draws a chart from left to right. */
typedef struct {
    Chart chart;
    int at;
} Pen;

static ChartSlice level_at(int value)
{
    return (ChartSlice){true, value, value, value};
}

static void move_pen(Pen *pen, int slice, int value)
{
    ChartSlice *slices = pen->chart.slices;
    for (; pen->at < slice; pen->at++)
        slices[pen->at + 1] = level_at(slices[pen->at].last);
    ChartSlice *here = &slices[pen->at];
    *here = (ChartSlice){true, min_int(here->low, value), max_int(here->high, value), value};
    pen->chart.low = min_int(pen->chart.low, value);
    pen->chart.high = max_int(pen->chart.high, value);
}

static bool stands(const Entry *entry)
{
    return !entry->undone && entry->kind != ENTRY_UNDO && entry->kind != ENTRY_REDO;
}

Chart view_chart(Arena *arena, Book *book, const Recap *recap, const RecapRow *row, Measure measure,
                 int slices, Error *error)
{
    int opening = row->opening[measure];
    Pen pen = {{arena_alloc(arena, (size_t)slices * sizeof(ChartSlice)), slices, opening, opening},
               chart_slice_of(recap, row->first, slices)};
    pen.chart.slices[pen.at] = level_at(opening);
    MovementCursor cursor = {row->head.id, measure, .after = row->first, .before = row->last + 1};
    while (!cursor.finished) {
        Arena scratch = {0};
        Movements movements = book_movements(book, &scratch, &cursor, error);
        for (int i = 0; i < movements.count; i++) {
            const Movement *movement = &movements.items[i];
            if (stands(&movement->entry))
                move_pen(&pen, chart_slice_of(recap, movement->entry.id, slices),
                         movement->balance);
        }
        arena_free(&scratch);
    }
    int end = row->retired ? chart_slice_of(recap, row->last, slices) : slices - 1;
    move_pen(&pen, end, row->closing[measure]);
    return pen.chart;
}
