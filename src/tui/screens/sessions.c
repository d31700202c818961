/* The sessions of play, with the recap of the selected one. */
#include <string.h>

#include "ledger.h"
#include "luckbook/io/real_time.h"
#include "luckbook/view/report.h"
#include "tui/errands/errands.h"
#include "tui/overlays/overlays.h"
#include "tui/term/capture.h"
#include "tui/widgets/panels.h"

enum { ROOM_FOR_TWO = 150, ROOM_FOR_HEADLINES = 72, GUTTER = 3 };

typedef struct {
    int count;
    Session *sessions; /* each is read when it is first in sight */
    int cursor, top;
    /* As it was last asked for; 0 for `of` if it must be read again. */
    struct {
        int of, width;
        const char *text;
    } recap;
} SessionsScreen;

static const Session *session_at(App *app, Layer *layer, int place)
{
    Session *session = &((SessionsScreen *)layer->state)->sessions[place];
    Error error = {0};
    if (!session->number &&
        !book_session(app->console->book, &layer->cache, place + 1, session, &error)) {
        *session = (Session){.number = place + 1};
        app_fail(app, &error);
    }
    return session;
}

static void sessions_reload(App *app, Layer *layer)
{
    SessionsScreen *screen = layer->state;
    bool following = screen->cursor >= screen->count - 1;
    arena_free(&layer->cache);
    screen->count = app->state->campaign.sessions_started;
    screen->sessions = arena_alloc(&layer->cache, (size_t)screen->count * sizeof(Session));
    screen->cursor = clamp_int(following ? ALL_THE_WAY : screen->cursor, 0, screen->count - 1);
    screen->recap.of = 0;
}

static void sessions_step(App *app, Layer *layer, int rows)
{
    (void)app;
    SessionsScreen *screen = layer->state;
    screen->cursor = clamp_int(screen->cursor + rows, 0, screen->count - 1);
}

typedef struct {
    int session; /* 0 for the campaign */
    int width;
} RecapOrder;

/* Inked, with a line feed after each line. */
static void write_recap_text(Console *console, const void *order, Text *answer, Error *error)
{
    const RecapOrder *wanted = order;
    Recap recap;
    if (!view_recap(answer->arena, console->book, wanted->session, &recap, error))
        return;
    Capture capture;
    print_recap(capture_start(&capture, wanted->width), answer->arena, &recap);
    pack_text(answer, capture_end(&capture, answer->arena));
}

static void take_recap(App *app, const Errand *errand, Parcel *answer, const Error *error)
{
    Arena *cache = &errand->owner->cache;
    ((SessionsScreen *)errand->owner->state)->recap.text =
        failed(error)
            ? arena_printf(cache, BAD "! " PLAIN "%s", actor_error_text(app_actor(app), error))
            : unpack_text(answer, cache);
}

static bool lacks_recap(const Layer *layer)
{
    const SessionsScreen *screen = layer->state;
    return screen->count > 0 && screen->recap.width > 0 && screen->recap.of != screen->cursor + 1;
}

/* On a long ledger it comes after the frame, so that the cursor has moved already. */
static void ask_for_recap(App *app, Layer *layer)
{
    SessionsScreen *screen = layer->state;
    screen->recap.of = screen->cursor + 1;
    screen->recap.text = "";
    errand_start(app, (Errand){write_recap_text, take_recap, .owner = layer},
                 &(RecapOrder){screen->recap.of, screen->recap.width});
}

static void draw_recap(App *app, Layer *layer, Rect area)
{
    SessionsScreen *screen = layer->state;
    draw_heading(cut_top(&area, 1), "Recap");
    area = rect_inset(area, 2, 0);
    if (screen->recap.width != area.width)
        screen->recap.of = 0;
    screen->recap.width = area.width;
    if (lacks_recap(layer) && !errands_take_long(app))
        ask_for_recap(app, layer);
    if (lacks_recap(layer))
        return;
    Words lines = {0};
    for (char *rest = arena_text(&app->scratch, screen->recap.text); rest && *rest;) {
        const char *line = strsep(&rest, "\n");
        VEC_PUSH(&app->scratch, &lines, line);
    }
    draw_lines(area, lines);
}

enum { NUMBER, DATE, DAYS, NAME, HEADLINES, COLUMN_COUNT };

typedef struct {
    const char *cells[COLUMN_COUNT];
} Row;

static Row row_of(App *app, const Session *session)
{
    Arena *arena = &app->scratch;
    Text headlines = {.arena = arena};
    if (session->open)
        text_add(&headlines, GOOD "in play");
    for (int i = 0; i < session->headlines.count; i++) {
        const Headline *entry = &session->headlines.items[i];
        text_join(&headlines, DIM "; ", "%s%s", entry->kind == ENTRY_DEATH ? BAD : PLAIN,
                  entry->text);
    }
    return (Row){{
        arena_printf(arena, "%d", session->number),
        local_date_text(arena, session->started_at, DATE_IN_COLUMN),
        view_days(arena, app->state, session->start, session->end),
        arena_printf(arena, STRONG "%s", session->title ? session->title : DIM "untitled"),
        text_string(&headlines),
    }};
}

static void draw_row(Rect line, const Row *row, const int widths[COLUMN_COUNT], bool selected)
{
    draw_text(cut_left(&line, 2), pointer(selected));
    for (int i = 0; i < HEADLINES; i++) {
        Rect cell = next_cell(&line, widths[i]);
        (i == NUMBER ? draw_right : draw_text)(cell, row->cells[i]);
        if (selected && i == NAME)
            draw_highlight(cell);
    }
    draw_text(line, row->cells[HEADLINES]);
}

static void draw_list(App *app, Layer *layer, Rect area)
{
    SessionsScreen *screen = layer->state;
    static const Row TITLES = {{DIM "#", DIM "PLAYED", DIM "DAYS", DIM "TITLE", DIM "HEADLINES"}};
    int count = min_int(screen->count, area.height - 1);
    screen->top = scroll_to(screen->top, screen->cursor, screen->count, count);
    VEC(Row) rows = {0};
    VEC_PUSH(&app->scratch, &rows, TITLES);
    for (int i = 0; i < count; i++)
        VEC_PUSH(&app->scratch, &rows, row_of(app, session_at(app, layer, screen->top + i)));
    int widths[COLUMN_COUNT] = {0};
    for (int i = 0; i < rows.count; i++)
        for (int j = 0; j < HEADLINES; j++)
            widths[j] = max_int(widths[j], shown_width(rows.items[i].cells[j]));
    widths[NAME] =
        area.width < ROOM_FOR_HEADLINES ? area.width : min_int(widths[NAME], area.width / 3);
    draw_row(cut_top(&area, 1), &TITLES, widths, false);
    for (int i = 0; i < count; i++) {
        Rect line = cut_top(&area, 1);
        int distance = screen->top + i - screen->cursor;
        app_hotspot(app, (Hotspot){line, .rows = distance});
        draw_row(line, &rows.items[i + 1], widths, distance == 0);
    }
}

static void sessions_draw(App *app, Layer *layer, Rect area)
{
    SessionsScreen *screen = layer->state;
    if (screen->count == 0) {
        draw_text(rect_inset(area, 2, 1), app->console->seat == SEAT_DM
                                              ? "No sessions yet. Press " STRONG "s" PLAIN
                                                " to start one."
                                              : "No sessions yet.");
        return;
    }
    int gap = gap_for(area);
    cut_top(&area, gap);
    if (area.width >= ROOM_FOR_TWO && screen->count > area.height / 3) {
        draw_list(app, layer, cut_left(&area, area.width * 11 / 20));
        cut_left(&area, GUTTER);
    } else {
        draw_list(app, layer, cut_top(&area, 1 + min_int(screen->count, area.height * 2 / 5)));
        cut_top(&area, gap);
    }
    draw_recap(app, layer, area);
}

static void read_recap(App *app, int number)
{
    errand_start(app, (Errand){write_recap_text, show_answer, .title = "Recap"},
                 &(RecapOrder){number, pager_text_width(app)});
}

static bool sessions_act(App *app, Layer *layer, Verb verb)
{
    const SessionsScreen *screen = layer->state;
    const Session *session = screen->count > 0 ? session_at(app, layer, screen->cursor) : NULL;
    if (verb == DO_CAMPAIGN) {
        read_recap(app, 0);
    } else if (session && verb == DO_ACCEPT) {
        read_recap(app, session->number);
    } else if (session && verb == DO_CHARTS) {
        charts_open(app, session->number);
    } else if (session && verb == DO_BY_SESSION) {
        ledger_show_session(app, session->number);
    } else if (session && verb == DO_PAST) {
        ledger_show_session(app, session->number);
        past_open(app, session->last);
    } else {
        return false;
    }
    return true;
}

const LayerKind SESSIONS_SCREEN = {
    .name = "Sessions",
    .if_empty = "There has been no session yet. The DM starts one with s.",
    .state_size = sizeof(SessionsScreen),
    .draw = sessions_draw,
    .step = sessions_step,
    .act = sessions_act,
    .reload = sessions_reload,
    .is_busy = lacks_recap,
    .work = ask_for_recap,
};
