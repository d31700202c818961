/* Charts as SVG. Their words are HTML beside them, so a chart can stretch to any width. */
#include "document.h"
#include "luckbook/view/charts.h"

enum { SLICES = 240, HEIGHT = 100, MOST_SESSION_MARKS = 20 };

/* The scale always takes in 0. */
static int height_of(const Chart *chart, int value)
{
    int64_t bottom = min_int(chart->low, 0);
    int64_t top = max_int(chart->high, 1);
    return (int)((top - value) * HEIGHT / (top - bottom));
}

/* Steps, with a stroke through the extremes of each slice. */
static const char *outline(Arena *arena, const Chart *chart, int opening, int *start)
{
    Text path = {.arena = arena};
    int end = 0;
    for (int x = 0; x < chart->count; x++) {
        const ChartSlice *slice = &chart->slices[x];
        if (!slice->present)
            continue;
        if (path.length == 0) {
            *start = x;
            text_add(&path, "M%d %d", x, height_of(chart, opening));
        }
        if (slice->low != slice->high)
            text_add(&path, "H%dV%dV%dV%d", x, height_of(chart, slice->high),
                     height_of(chart, slice->low), height_of(chart, slice->last));
        end = x + 1;
    }
    text_add(&path, "H%d", end);
    return text_string(&path);
}

static void put_chart(FILE *stream, Arena *arena, const Recap *recap, const RecapRow *row,
                      Measure measure, const Chart *chart)
{
    int start = 0;
    const char *path = outline(arena, chart, row->opening[measure], &start);
    fprintf(stream,
            "<figure class=%s><figcaption><b>%s</b> %d → %d <small>low %d, high %d</small>"
            "</figcaption><svg viewBox=\"0 0 %d %d\" preserveAspectRatio=none aria-hidden=true>",
            MEASURE_WORDS[measure], MEASURE_LABELS[measure], row->opening[measure],
            row->closing[measure], chart->low, chart->high, SLICES, HEIGHT);
    int every = recap->sessions.count / MOST_SESSION_MARKS + 1;
    fprintf(stream, "<path class=grid d=\"M0 %dH%d", height_of(chart, 0), SLICES);
    for (int i = 0; i < recap->sessions.count; i += every)
        fprintf(stream, "M%d 0V%d", chart_slice_of(recap, recap->sessions.items[i].first, SLICES),
                HEIGHT);
    fprintf(stream, "\"/><path class=area d=\"%sV%dH%dZ\"/><path class=line d=\"%s\"/>", path,
            height_of(chart, 0), start, path);
    fputs("</svg></figure>\n", stream);
}

void html_charts(Document *document, Book *book, const Recap *recap, Error *error)
{
    FILE *stream = document->output.stream;
    for (int i = 0; i < recap->rows.count; i++) {
        const RecapRow *row = &recap->rows.items[i];
        fputs("<div class=charts><h3>", stream);
        html_text(stream, row->head.name);
        fputs("</h3>\n", stream);
        for (Measure measure = row->head.has_life ? MEASURE_LIFE : MEASURE_LUCK;
             measure <= MEASURE_HP; measure++) {
            Arena arena = {0};
            Chart chart = view_chart(&arena, book, recap, row, measure, SLICES, error);
            put_chart(stream, &arena, recap, row, measure, &chart);
            arena_free(&arena);
        }
        fputs("</div>\n", stream);
    }
}

void html_luck_bars(Document *document, const Recap *recap)
{
    FILE *stream = document->output.stream;
    for (int i = 0; i < recap->luck_uses.count; i++) {
        const LuckTally *tally = &recap->luck_uses.items[i];
        fputs("<div class=bar><span>", stream);
        html_text(stream, tally->use);
        fprintf(stream,
                "</span><svg class=luck viewBox=\"0 0 %d 1\" preserveAspectRatio=none "
                "aria-hidden=true><rect width=%d height=1 /></svg><b>%d</b></div>\n",
                max_int(1, recap->luck_uses.items[0].points), tally->points, tally->points);
    }
}
