/* A character's statement of one balance, with the newest row at the bottom. */
#include "luckbook/view/statement.h"
#include "luckbook/view/recap.h"
#include "tui/errands/errands.h"
#include "tui/overlays/overlays.h"
#include "tui/widgets/panels.h"

enum { ROOM_FOR_SESSION = 60, SESSION_WIDTH = 4, DAY_WIDTH = 5, FIGURE_WIDTH = 7, WIDEST = 130 };

/* All that is kept of a StatementRow, since there may be a hundred thousand. */
typedef struct {
    const char *session, *day, *what, *change, *balance, *cure;
} Row;

typedef struct {
    EntityId character;
    Measure measure;
    Statement statement; /* its title and closing line */
    VEC(Row) rows;
    int hidden_below; /* the rows that are scrolled off the bottom */
} StatementPage;

static void read_rows(Console *console, const void *order, Text *answer, Error *error)
{
    Statement statement = *(const Statement *)order;
    if (!statement_open(&statement, answer->arena, console->book, statement.state,
                        statement.character, statement.cursor.measure, error))
        return;
    while (!statement.cursor.finished) {
        Arena scratch = {0};
        StatementRows read = statement_next(&statement, &scratch, console->book, error);
        for (int i = 0; i < read.count; i++) {
            const StatementRow *row = &read.items[i];
            const char *cells[] = {row->session, arena_printf(&scratch, "%d", row->day),
                                   row->what,    row->change,
                                   row->balance, row->cure};
            for (int cell = 0; cell < COUNT_OF(cells); cell++)
                pack_text(answer, cells[cell]);
        }
        arena_free(&scratch);
    }
}

static void take_rows(App *app, const Errand *errand, Parcel *answer, const Error *error)
{
    Layer *layer = errand->owner;
    StatementPage *page = layer->state;
    if (failed(error)) {
        app_fail(app, error);
        layer->closed = true;
    }
    while (!failed(error) && !parcel_is_empty(answer)) {
        Row row;
        const char **cells[] = {&row.session, &row.day,     &row.what,
                                &row.change,  &row.balance, &row.cure};
        for (int cell = 0; cell < COUNT_OF(cells); cell++)
            *cells[cell] = unpack_text(answer, &layer->cache);
        VEC_PUSH(&layer->cache, &page->rows, row);
    }
}

static void statement_reload(App *app, Layer *layer)
{
    StatementPage *page = layer->state;
    const Character *character = state_character(app->state, page->character);
    arena_free(&layer->cache);
    *page = (StatementPage){page->character, page->measure, .hidden_below = page->hidden_below};
    layer->closed = !character;
    if (!character)
        return;
    if (page->measure == MEASURE_LIFE && !character->life.has)
        page->measure = MEASURE_LUCK;
    page->statement = statement_unread(&layer->cache, app->state, character, page->measure);
    errand_start(app, (Errand){read_rows, take_rows, .owner = layer}, &page->statement);
}

void statement_show(App *app)
{
    if (!app_needs_someone(app))
        return;
    Layer *layer = overlay_open(app, &STATEMENT_OVERLAY);
    ((StatementPage *)layer->state)->character = app_selected(app)->id;
    statement_reload(app, layer);
}

static void statement_step(App *app, Layer *layer, int rows)
{
    (void)app;
    StatementPage *page = layer->state;
    page->hidden_below = clamp_int(page->hidden_below - rows, 0, page->rows.count);
}

/* The other coins have a page only while he holds some. */
static bool has_page(const StatementPage *page, Measure measure)
{
    return measure <= MEASURE_GOLD || measure == page->statement.cursor.measure ||
           measure_of(page->statement.character, measure) > 0;
}

static bool statement_act(App *app, Layer *layer, Verb verb)
{
    StatementPage *page = layer->state;
    if (verb != DO_LEFT && verb != DO_RIGHT)
        return false;
    Measure by = verb == DO_LEFT ? MEASURE_COUNT - 1 : 1;
    do
        page->measure = (page->measure + by) % MEASURE_COUNT;
    while (!has_page(page, page->measure) ||
           (page->measure == MEASURE_LIFE && !page->statement.character->life.has));
    page->hidden_below = 0;
    statement_reload(app, layer);
    return true;
}

/* Draws the figures, and gives the room for the words. */
static Rect draw_figures(Rect area, const Row *row)
{
    if (area.width >= ROOM_FOR_SESSION)
        draw_right(next_cell(&area, SESSION_WIDTH), row->session);
    draw_right(next_cell(&area, DAY_WIDTH), row->day);
    draw_right(cut_right(&area, FIGURE_WIDTH + 1), row->balance);
    draw_right(cut_right(&area, FIGURE_WIDTH), row->change);
    return area;
}

static Words words_of(Arena *arena, const Row *row, int width)
{
    Words lines = shown_lines(row->what, width);
    Words cure = *row->cure ? shown_lines(row->cure, width - 2) : (Words){0};
    for (int i = 0; i < cure.count; i++)
        VEC_PUSH(arena, &lines, arena_printf(arena, "  %s", cure.items[i]));
    return lines;
}

static void draw_rows(App *app, StatementPage *page, Rect area)
{
    static const Row TITLES = {DIM "SESS", DIM "DAY", DIM "WHAT", DIM "CHANGE", DIM "BALANCE", ""};
    Rect heading = draw_figures(cut_top(&area, 1), &TITLES);
    draw_text(heading, TITLES.what);
    const Row *rows = page->rows.items;
    int first = page->rows.count - min_int(page->hidden_below, page->rows.count);
    int end = first;
    int room = area.height;
    for (; first > 0; first--) {
        int height = words_of(&app->scratch, &rows[first - 1], heading.width).count;
        if (height > room && first < end)
            break;
        room -= height;
    }
    /* At the top there may be room for more, which then no longer count as scrolled off. */
    for (; first == 0 && end < page->rows.count; end++, page->hidden_below--) {
        room -= words_of(&app->scratch, &rows[end], heading.width).count;
        if (room < 0 && end > 0)
            break;
    }
    for (int i = first; i < end; i++) {
        Words words = words_of(&app->scratch, &rows[i], heading.width);
        draw_lines(draw_figures(cut_top(&area, words.count), &rows[i]), words);
    }
}

static void draw_measures(App *app, const StatementPage *page, Rect row)
{
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (!has_page(page, measure))
            continue;
        const char *name = row.width < ROOM_FOR_SESSION || measure > MEASURE_GOLD
                               ? MEASURE_WORDS[measure]
                               : MEASURE_LABELS[measure];
        bool shown = measure == page->measure;
        const char *label = arena_printf(&app->scratch, shown ? "[%s]" : DIM " %s ", name);
        Rect place = {row.x, row.y, shown_width(label), 1};
        draw_text(place, label);
        if (shown)
            draw_highlight(place);
        row.x += place.width;
    }
}

static void statement_draw(App *app, Layer *layer, Rect area)
{
    StatementPage *page = layer->state;
    draw_clear(area);
    Rect inside = draw_box(rect_centred(area, WIDEST, area.height), page->statement.title);
    draw_measures(app, page, cut_top(&inside, 1));
    draw_right(cut_bottom(&inside, 1), page->statement.closing);
    if (errand_is_out_for(app, layer))
        draw_text(inside, DIM "Reading…");
    else if (page->rows.count == 0)
        draw_text(inside, DIM "It has never changed.");
    else
        draw_rows(app, page, inside);
}

const LayerKind STATEMENT_OVERLAY = {
    .name = "Statement",
    .state_size = sizeof(StatementPage),
    .draw = statement_draw,
    .step = statement_step,
    .act = statement_act,
    .reload = statement_reload,
};
