/* The line of turns, light and wandering checks, with the keys that act on it. */
#include "luckbook/view/exploration.h"
#include "panels.h"

/* At the right of `row`, if `needed` cells are then still left. */
static void offer_key(App *app, Rect *row, int needed, int key, const char *deed)
{
    const char *hint = arena_printf(&app->scratch, STRONG "  %c " DIM "%s", key, deed);
    if (!binding_of(app_keyholder(app), app_front(app)->kind, key) ||
        row->width - shown_width(hint) < needed)
        return;
    Rect place = cut_right(row, shown_width(hint));
    draw_text(place, hint);
    app_hotspot(app, (Hotspot){place, .key = key});
}

void exploring_draw(App *app, Rect *area)
{
    ExplorationView view = view_exploration(&app->scratch, app->state);
    if (!view.exploring)
        return;
    const char *line = exploration_line(&app->scratch, &view);
    Rect row = cut_top(area, 1);
    cut_left(&row, 1);
    if (view.found)
        offer_key(app, &row, row.width / 2, '!', "meet");
    offer_key(app, &row, shown_width(line), ',', "light");
    offer_key(app, &row, shown_width(line), '.', "turn");
    draw_text(row, line);
}
