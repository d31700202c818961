/* The band in which deaths and ended timers stay, until Esc or until the clock moves on. An alarm
 * stays until Esc. */
#include "luckbook/action/news.h"
#include "panels.h"

enum { MOST_ROWS = 3, ROWS_FOR_EACH = 10, MARGINS = 10 };

static void mark_seen(App *app)
{
    if (app->recent.count > 0)
        app->news_seen = app->recent.items[app->recent.count - 1].id;
}

void news_dismiss(App *app)
{
    app->alarm = NULL;
    mark_seen(app);
}

void news_draw(App *app, Rect *area)
{
    if (!app->state)
        return;
    if (!app->news_seen) /* what happened before the screen opened is no news */
        mark_seen(app);
    Arena *arena = &app->scratch;
    Entries news = news_among(app_actor(app), arena, app->recent, app->news_seen);
    /* An overlay needs the room, and Esc is its key. */
    if ((news.count == 0 && !app->alarm) || app->overlay)
        return;
    Text text = {.arena = arena};
    if (app->alarm)
        text_add(&text, "%s", app->alarm);
    for (int i = 0; i < news.count; i++)
        text_join(&text, " · ", "%s", news.items[i].text);
    Words rows = shown_lines(text_string(&text), area->width - MARGINS);
    int most = clamp_int(area->height / ROWS_FOR_EACH, 1, MOST_ROWS);
    Rect band = cut_bottom(area, min_int(rows.count, most));
    app_hotspot(app, (Hotspot){band, .key = PRESS_ESCAPE});
    for (int i = 0; band.height > 0; i++) {
        Rect row = cut_top(&band, 1);
        draw_text(row, arena_printf(arena, "%s %s", i == 0 ? " !" : "  ", rows.items[i]));
        if (band.height == 0)
            draw_right(row, rows.count > most ? " … Esc " : " Esc ");
        draw_highlight(row);
    }
}
