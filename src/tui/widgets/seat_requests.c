/* A player's own requests: those that wait, and what the DM has answered (K3). When no answer is
 * news, the last thing that happened to him stands in its place. */
#include "luckbook/action/requests.h"
#include "tui/overlays/overlays.h"
#include "tui/seat.h"

void own_answers_dismiss(App *app)
{
    if (app->recent.count > 0)
        app->answers_seen = app->recent.items[app->recent.count - 1].id;
}

/* NULL if the entry is no answer. */
static const char *answer_word(const Entry *entry)
{
    switch (entry->kind) {
    case ENTRY_ALLOW:
        return GOOD "ALLOWED";
    case ENTRY_DENY:
        return BAD "DENIED";
    case ENTRY_LAPSE:
        return WARN "LAPSED";
    default:
        return NULL;
    }
}

/* The latest answer that is news; what he was allowed comes with all that it brought about. */
static Words answer_lines(App *app, int width)
{
    Arena *arena = &app->scratch;
    const Entry *answer = NULL;
    for (int i = 0; i < app->recent.count; i++) {
        const Entry *entry = &app->recent.items[i];
        if (entry->id > app->answers_seen && entry->subject == app_own(app)->id &&
            answer_word(entry))
            answer = entry;
    }
    Words rows = {0};
    if (!answer)
        return rows;
    add_wrapped(arena, &rows,
                arena_printf(arena, "%s " PLAIN "%s", answer_word(answer),
                             view_entry(arena, app->state, answer).text),
                width);
    /* What was allowed is the command just before, unless that is kept from him. */
    bool has_outcome = answer->kind == ENTRY_ALLOW && answer > app->recent.items &&
                       answer[-1].id == answer->id - 1;
    for (const Entry *entry = app->recent.items; has_outcome && entry < answer; entry++)
        if (entry->command == answer[-1].command)
            add_wrapped(arena, &rows, view_entry(arena, app->state, entry).text, width);
    return rows;
}

static void draw_latest(App *app, Rect *area)
{
    enum { MOST_ROWS = 2 };
    Arena *arena = &app->scratch;
    Text text = {.arena = arena};
    for (int i = 0; i < app->latest.count; i++)
        text_join(&text, DIM " · " PLAIN, "%s",
                  view_entry(arena, app->state, &app->latest.items[i]).text);
    if (text.length == 0)
        return;
    const char *line = arena_printf(arena, DIM "Last: " PLAIN "%s", text_string(&text));
    Words rows = shown_lines(line, area->width);
    if (app->overlay || app->message.count > 0) /* which need the room */
        draw_text(cut_bottom(area, 1), line);
    else
        draw_lines(cut_bottom(area, min_int(rows.count, MOST_ROWS)), rows);
}

static void draw_waiting(App *app, Rect *area)
{
    Arena *arena = &app->scratch;
    OwnRequests requests = own_requests(app_actor(app), arena);
    int count = requests.count;
    if (count == 0)
        return;
    const Request *request = requests.items[count - 1];
    const char *key = app->overlay ? "" : STRONG " w" DIM " withdraw";
    const char *more = count > 1 ? arena_printf(arena, DIM " (and %d more)", count - 1) : "";
    Words rows = shown_lines(arena_printf(arena, WARN "Waiting for the DM: " PLAIN "%s%s",
                                          view_request(arena, app->state, request).what, more),
                             area->width - shown_width(key));
    Rect place = cut_bottom(area, min_int(rows.count, area->height / 3));
    Rect corner = cut_right(&place, shown_width(key));
    draw_lines(place, rows);
    draw_text(corner, key);
    app_hotspot(app, (Hotspot){corner, .key = 'w'});
}

void own_requests_draw(App *app, Rect *area)
{
    if (!app_own(app))
        return;
    draw_waiting(app, area);
    Words rows = answer_lines(app, area->width);
    if (rows.count > 0)
        draw_lines(cut_bottom(area, min_int(rows.count, area->height / 3)), rows);
    else
        draw_latest(app, area);
}
