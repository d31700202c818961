/* The party screen: everyone at a glance, what is coming, and what has just happened. */
#include "tui/widgets/panels.h"

enum { ROOM_FOR_SHEET = 162, ROOMY_HEIGHT = 32, LEAST_LEDGER = 4, GUTTER = 3 };

typedef struct {
    int top;
} PartyScreen;

int gap_for(Rect area)
{
    return area.height >= ROOMY_HEIGHT;
}

void draw_upcoming(App *app, Rect area)
{
    Upcomings upcoming = app->party.upcoming;
    Rect heading = cut_top(&area, 1);
    int shown = min_int(upcoming.count, area.height);
    draw_heading(heading, "Coming up");
    if (shown < upcoming.count)
        draw_right(rect_inset(heading, 1, 0),
                   arena_printf(&app->scratch, DIM " %d more later ", upcoming.count - shown));
    int when = 0;
    for (int i = 0; i < shown; i++)
        when = max_int(when, shown_width(upcoming.items[i].when));
    cut_left(&area, 2);
    for (int i = 0; i < shown; i++) {
        Rect row = cut_top(&area, 1);
        draw_text(cut_left(&row, when + 2), upcoming.items[i].when);
        draw_text(row, upcoming.items[i].what);
    }
}

static void draw_invitation(const App *app, Rect area)
{
    area = rect_inset(area, 2, 1);
    if (app->console->seat != SEAT_DM) {
        draw_text(area, "Nobody is in play yet.");
        return;
    }
    draw_lines(area, shown_lines("Nobody is in play yet. Press " STRONG "a" PLAIN
                                 " to add a character from his sheet, or " STRONG "C" PLAIN
                                 " to create one, then " STRONG "s" PLAIN
                                 " to start the session. " STRONG "m" PLAIN " lists every action.",
                                 area.width));
}

void draw_side_sheet(App *app, Rect *screen)
{
    if (!app_selected(app) || screen->width < ROOM_FOR_SHEET ||
        app->console->seat == SEAT_SPECTATOR)
        return;
    Rect area = cut_right(screen, screen->width / 3);
    cut_left(&area, GUTTER);
    SheetView sheet =
        view_sheet(&app->scratch, app->state, app_own(app) ? app_own(app) : app_character(app));
    draw_sheet(app, &area, &sheet, NULL, 0);
}

/* They are half the work of a frame, and no movement changes them. */
static void draw_recent_entries(App *app, Rect area)
{
    if (snapshot_draw(&app->recent_drawn, area))
        return;
    draw_latest_entries(app, area, "Ledger", app->recent);
    snapshot_take(&app->recent_drawn, area);
}

/* Cuts a row for it off the top of `area`, unless it is empty. */
static void draw_stash(App *app, Rect *area)
{
    enum { MOST_NAMED = 20 };
    SheetSection stash = view_stash(&app->scratch, app->state);
    if (stash.rows.count == 0)
        return;
    Text held = {.arena = &app->scratch};
    for (int i = 0; i < min_int(stash.rows.count, MOST_NAMED); i++) {
        const SheetRow *row = &stash.rows.items[i];
        text_join(&held, ", ", "%s" PLAIN, row->edit == EDIT_COINS ? row->value : row->label);
    }
    int key = key_of_page(SHEET_PAGE_GEAR);
    Rect row = rect_inset(cut_top(area, 1), 1, 0);
    app_hotspot(app, (Hotspot){row, .key = key});
    const char *way_in = arena_printf(&app->scratch, STRONG "  %c " DIM "opens it", key);
    draw_text(cut_right(&row, shown_width(way_in)), way_in);
    draw_text(row, arena_printf(&app->scratch, DIM "  Stash  " PLAIN "%s", text_string(&held)));
}

static void party_draw(App *app, Layer *layer, Rect area)
{
    PartyScreen *screen = layer->state;
    Roster roster = party_roster(app, &app->folds);
    int count = roster.lines.count;
    int gap = gap_for(area);
    cut_top(&area, gap);
    cue_draw(app, &area);
    draw_side_sheet(app, &area);

    int timers = app->party.upcoming.count;
    int upcoming = timers > 0 ? 1 + clamp_int(timers, 1, area.height / 5) : 0;
    if (count == 0 && app->console->seat != SEAT_DM) {
        draw_text(rect_inset(cut_top(&area, 3), 2, 1), "Nobody is in play yet.");
    } else if (count == 0) {
        draw_invitation(app, cut_top(&area, 6));
    } else {
        int room = area.height - 1 - upcoming - LEAST_LEDGER - 2 * gap;
        int rows = min_int(count, max_int(room, area.height / 2));
        draw_party_table(app, cut_top(&area, rows + 1), &roster, &screen->top, &app->party_drawn);
        draw_stash(app, &area);
    }
    if (timers > 0) {
        cut_top(&area, gap);
        draw_upcoming(app, cut_top(&area, clamp_int(area.height * 2 / 5, upcoming, timers + 1)));
    }
    cut_top(&area, gap);
    draw_recent_entries(app, area);
}

static void party_step(App *app, Layer *layer, int rows)
{
    (void)layer;
    Roster roster = party_roster(app, &app->folds);
    roster_step(app, &roster, rows);
}

static bool party_act(App *app, Layer *layer, Verb verb)
{
    (void)layer;
    Roster roster = party_roster(app, &app->folds);
    return cue_act(app, &roster, verb) || roster_act(app, &roster, verb);
}

static void party_reload(App *app, Layer *layer)
{
    (void)layer;
    Roster roster = party_roster(app, &app->folds);
    roster_pass_over_the_slain(app, &roster);
}

const LayerKind PARTY_SCREEN = {
    .name = "Party",
    .state_size = sizeof(PartyScreen),
    .draw = party_draw,
    .step = party_step,
    .act = party_act,
    .reload = party_reload,
};
