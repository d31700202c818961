/* Life, Luck and hit points over a session or the campaign, for as many characters as fit. */
#include "tui/errands/errands.h"
#include "tui/errands/outline.h"
#include "tui/overlays/overlays.h"
#include "tui/widgets/plot.h"

enum { CHARTED = MEASURE_HP + 1, SLICES = 480 };
enum { LEAST_COLUMN = 44, USES_WIDTH = 28, GUTTER = 2, LEAST_BAND = 24, ROOMY_HEIGHT = 24 };

typedef struct {
    int session; /* kept while the whole campaign is shown */
    bool whole;
    Recap recap; /* as much of it as is drawn; it has no heading until it is read */
    Chart
        *charts; /* CHARTED for each of the recap's rows; each is read when it is first in sight */
    EntityId first; /* the leftmost character */
    int in_sight;
    bool waiting;  /* for an errand */
    bool outdated; /* the campaign has changed since the recap was asked for */
} Charts;

static void read_outline(Console *console, const void *order, Text *answer, Error *error)
{
    Recap recap;
    if (view_recap(answer->arena, console->book, *(const int *)order, &recap, error))
        pack_outline(answer, &recap);
}

static void take_outline(App *app, const Errand *errand, Parcel *answer, const Error *error)
{
    Layer *layer = errand->owner;
    Charts *charts = layer->state;
    if (failed(error)) {
        app_fail(app, error);
        layer->closed = true;
        return;
    }
    arena_free(&layer->cache);
    charts->waiting = false;
    charts->recap = unpack_outline(answer, &layer->cache);
    charts->charts =
        arena_alloc(&layer->cache, (size_t)charts->recap.rows.count * CHARTED * sizeof(Chart));
}

static void ask_for_outline(App *app, Layer *layer)
{
    Charts *charts = layer->state;
    charts->waiting = true;
    charts->outdated = false;
    errand_start(app, (Errand){read_outline, take_outline, .owner = layer},
                 &(int){charts->whole ? 0 : charts->session});
}

/* What is being read is finished first, or a busy table would never see its charts. */
static void charts_reload(App *app, Layer *layer)
{
    (void)app;
    ((Charts *)layer->state)->outdated = true;
}

void charts_open(App *app, int session)
{
    Layer *layer = overlay_open(app, &CHARTS_OVERLAY);
    const Character *character = app_character(app);
    *(Charts *)layer->state =
        (Charts){.session = session, .whole = session == 0, .first = character ? character->id : 0};
    ask_for_outline(app, layer);
}

/* The recap's row for that column. They go round, so that any character can come first. */
static int row_in(const Charts *charts, int column)
{
    int count = charts->recap.rows.count;
    int first = 0;
    for (int i = 0; i < count; i++)
        first = charts->recap.rows.items[i].head.id == charts->first ? i : first;
    return (first + column + count) % count;
}

/* The place of the next chart that is in sight and unread, or -1. */
static int next_unread(const Charts *charts)
{
    for (int column = 0; column < min_int(charts->in_sight, charts->recap.rows.count); column++) {
        int start = row_in(charts, column) * CHARTED;
        for (int i = start; i < start + CHARTED; i++)
            if (charts->charts[i].count == 0)
                return i;
    }
    return -1;
}

static bool charts_is_busy(const Layer *layer)
{
    const Charts *charts = layer->state;
    return !charts->waiting && (charts->outdated || next_unread(charts) >= 0);
}

static void read_chart(Console *console, const void *order, Text *answer, Error *error)
{
    const Charts *charts = order;
    int place = next_unread(charts);
    Chart chart = view_chart(answer->arena, console->book, &charts->recap,
                             &charts->recap.rows.items[place / CHARTED], (Measure)(place % CHARTED),
                             SLICES, error);
    PACK(answer, place);
    PACK(answer, chart.low);
    PACK(answer, chart.high);
    pack_bytes(answer, chart.slices, SLICES * sizeof(ChartSlice));
}

static void take_chart(App *app, const Errand *errand, Parcel *answer, const Error *error)
{
    Layer *layer = errand->owner;
    Charts *charts = layer->state;
    if (failed(error)) {
        app_fail(app, error);
        layer->closed = true;
        return;
    }
    int place = 0;
    Chart chart = {arena_alloc(&layer->cache, SLICES * sizeof(ChartSlice)), .count = SLICES};
    UNPACK(answer, place);
    UNPACK(answer, chart.low);
    UNPACK(answer, chart.high);
    unpack_bytes(answer, chart.slices, SLICES * sizeof(ChartSlice));
    charts->charts[place] = chart;
    charts->waiting = false;
}

static void charts_work(App *app, Layer *layer)
{
    Charts *charts = layer->state;
    charts->waiting = true;
    if (next_unread(charts) >= 0)
        errand_start(app, (Errand){read_chart, take_chart, .owner = layer}, charts);
    else
        ask_for_outline(app, layer);
}

static void charts_step(App *app, Layer *layer, int rows)
{
    (void)app;
    Charts *charts = layer->state;
    if (charts->recap.rows.count > 0)
        charts->first = charts->recap.rows.items[row_in(charts, rows)].head.id;
}

static bool charts_act(App *app, Layer *layer, Verb verb)
{
    Charts *charts = layer->state;
    int last = app->state->campaign.sessions_started;
    if (verb != DO_CAMPAIGN && verb != DO_LEFT && verb != DO_RIGHT)
        return false;
    if (verb != DO_CAMPAIGN && !charts->whole)
        charts->session = clamp_int(charts->session + (verb == DO_LEFT ? -1 : 1), 1, last);
    if (charts->session == 0)
        charts->session = last;
    charts->whole = last == 0 || (verb == DO_CAMPAIGN && !charts->whole);
    charts->recap = (Recap){0};
    ask_for_outline(app, layer);
    return true;
}

/* Over the campaign, where each session starts. */
static void draw_axis(Arena *arena, Rect row, const Recap *recap)
{
    Rect label = cut_left(&row, SCALE_WIDTH);
    if (recap->session || recap->sessions.count == 0) {
        draw_text(row, arena_printf(arena, DIM "entry %lld", (long long)recap->first));
        draw_right(row, arena_printf(arena, DIM "%lld", (long long)recap->last));
        return;
    }
    draw_text(label, DIM "sess.");
    int free_from = 0;
    for (int i = 0; i < recap->sessions.count; i++) {
        const char *number = arena_printf(arena, DIM "%d", recap->sessions.items[i].number);
        int x = chart_slice_of(recap, recap->sessions.items[i].first, row.width);
        if (x < free_from || x + shown_width(number) > row.width)
            continue;
        draw_text((Rect){row.x + x, row.y, row.width - x, 1}, number);
        free_from = x + shown_width(number) + 3;
    }
}

static void draw_character(App *app, const Charts *charts, int index, Rect area)
{
    static const Ink INKS[CHARTED] = {INK_LIFE, INK_LUCK, INK_GOOD};
    Arena *arena = &app->scratch;
    const RecapRow *row = &charts->recap.rows.items[index];
    draw_heading(cut_top(&area, 1), row->head.name);
    draw_axis(arena, cut_bottom(&area, 1), &charts->recap);
    int gap = area.height >= ROOMY_HEIGHT;
    for (int measure = row->head.has_life ? 0 : MEASURE_LUCK; measure < CHARTED; measure++) {
        const Chart *chart = &charts->charts[(index * CHARTED) + measure];
        Rect plot = cut_top(&area, area.height / (CHARTED - measure));
        cut_top(&plot, gap);
        Rect title = cut_top(&plot, 1);
        cut_left(&title, SCALE_WIDTH);
        const char *least =
            chart->count > 0 ? arena_printf(arena, "lowest %d", chart->low) : "reading…";
        draw_text(title, arena_printf(arena, STRONG "%s" PLAIN " %d → %d" DIM ", %s",
                                      MEASURE_LABELS[measure], row->opening[measure],
                                      row->closing[measure], least));
        if (chart->count > 0)
            draw_plot(arena, plot, chart, INKS[measure]);
    }
}

static void draw_grid(App *app, Charts *charts, Rect area)
{
    int count = charts->recap.rows.count;
    int columns = clamp_int(area.width / LEAST_COLUMN, 1, count);
    int bands = clamp_int(area.height / LEAST_BAND, 1, (count + columns - 1) / columns);
    int width = ((area.width + GUTTER) / columns) - GUTTER;
    int height = (area.height + 1) / bands;
    charts->in_sight = min_int(columns * bands, count);
    for (int i = 0; i < charts->in_sight; i++)
        draw_character(app, charts, row_in(charts, i),
                       (Rect){area.x + (i % columns * (width + GUTTER)),
                              area.y + (i / columns * height), width, height - 1});
}

static void charts_draw(App *app, Layer *layer, Rect area)
{
    Charts *charts = layer->state;
    const Recap *recap = &charts->recap;
    draw_clear(area);
    area = rect_inset(area, 1, 0);
    if (!recap->heading) {
        draw_text(area, DIM "  Reading the ledger…");
        return;
    }
    draw_text(cut_top(&area, 1),
              arena_printf(&app->scratch, STRONG "  %s" DIM " · %s", recap->heading, recap->when));
    if (area.width >= LEAST_COLUMN + USES_WIDTH) {
        draw_luck_uses(&app->scratch, cut_right(&area, max_int(USES_WIDTH, area.width / 5)), recap);
        cut_right(&area, GUTTER);
    } else {
        int rows = min_int(1 + max_int(recap->luck_uses.count, 1), area.height / 4);
        draw_luck_uses(&app->scratch, cut_bottom(&area, rows), recap);
    }
    if (recap->rows.count == 0)
        draw_text(rect_inset(area, 2, 1), "No player character took part.");
    else
        draw_grid(app, charts, area);
}

const LayerKind CHARTS_OVERLAY = {
    .name = "Charts",
    .state_size = sizeof(Charts),
    .draw = charts_draw,
    .step = charts_step,
    .act = charts_act,
    .reload = charts_reload,
    .is_busy = charts_is_busy,
    .work = charts_work,
};
