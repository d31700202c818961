/* The fight screen. The selection follows the turn, and its keys act on whoever is selected. */
#include "fight.h"
#include "luckbook/action/melee.h"
#include "tui/overlays/overlays.h"

enum {
    LEAST_LEDGER = 3,
    ROOMY_LEDGER = 7,
    ROOM_FOR_UPCOMING = 10,
    ROOM_FOR_ARMS = 10,
    BRIEFING_MARGIN = 2,
    WIDEST_INVITATION = 76
};

typedef struct {
    FightView view;
    int top;
} FightScreen;

static void fight_reload(App *app, Layer *layer)
{
    FightScreen *screen = layer->state;
    FightView before = screen->view;
    arena_free(&layer->cache);
    screen->view = view_fight(&layer->cache, app->state);
    Roster roster = fight_roster(app, &screen->view);
    if (screen->view.turn != before.turn || screen->view.round != before.round) {
        app_select(app, view_turn_taker(&app->scratch, app->state, &screen->view, &roster));
        roster = fight_roster(app, &screen->view);
    }
    roster_pass_over_the_slain(app, &roster);
}

static void draw_invitation(Rect *area)
{
    Words lines = shown_lines(
        "No fight is running. " STRONG "N" PLAIN " runs a prepared encounter, and " STRONG "A" PLAIN
        " adds monsters. " STRONG "Enter" PLAIN
        " starts a fight among everyone alive, or those marked with " STRONG "Space" PLAIN
        ". Then " STRONG "n" PLAIN " goes from turn to turn or, if you keep "
        "no turns, " STRONG "r" PLAIN " from round to round.",
        min_int(area->width - 4, WIDEST_INVITATION));
    draw_lines(rect_inset(cut_top(area, lines.count + 2), 2, 1), lines);
}

static void draw_round(App *app, Rect row, const FightView *fight)
{
    Roster roster = fight_roster(app, fight);
    const char *headline = view_roster_headline(&app->scratch, app->state, fight, &roster);
    draw_heading(row, headline);
    const char *standing = arena_printf(&app->scratch, DIM " %s ", fight->standing);
    cut_left(&row, shown_width(headline) + 3);
    cut_right(&row, 1);
    if (shown_width(standing) < row.width)
        draw_right(row, standing);
}

/* The slain and those who stay out give way to the ledger, and the ledger to the party. */
static int table_rows(const FightView *fight, const Roster *roster, int height)
{
    int needed = 0;
    for (int i = 0; i < roster->lines.count; i++)
        needed += fight->round == 0 || roster->lines.items[i].row < fight->active_count;
    int wanted = clamp_int(height - ROOMY_LEDGER, max_int(needed, 1), roster->lines.count);
    int least = min_int(roster_least_rows(roster), height);
    return min_int(wanted, max_int(least, max_int(height - LEAST_LEDGER, height * 2 / 3)));
}

static const FightRow *selected_fighter(const FightView *fight, const Roster *roster)
{
    return &fight->rows.items[roster->lines.items[roster->cursor].row];
}

/* Cuts the order, and the selected fighter's briefing, off the top of `area`. */
static void draw_order(App *app, Rect *area, FightScreen *screen)
{
    const FightView *fight = &screen->view;
    Roster roster = fight_roster(app, fight);
    const FightRow *fighter = selected_fighter(fight, &roster);
    int gap = gap_for(*area);
    Words briefing = {0};
    if (fight->round > 0 && area->height >= ROOM_FOR_ARMS)
        briefing = briefing_lines(app, fighter, area->width - 2 * BRIEFING_MARGIN);
    int spare = area->height - 1 - roster_least_rows(&roster);
    int told = min_int(briefing.count, clamp_int(spare, 1, max_int(area->height / 3, 1)));
    int rows = table_rows(fight, &roster, area->height - 1 - told);
    draw_fight_table(app, cut_top(area, rows + 1), fight, &roster, &screen->top);
    cut_top(area, told > 0 ? gap : 0);
    draw_briefing(app, rect_inset(cut_top(area, told), BRIEFING_MARGIN, 0), fighter, briefing);
}

static void fight_draw(App *app, Layer *layer, Rect area)
{
    FightScreen *screen = layer->state;
    const FightView *fight = &screen->view;
    int gap = gap_for(area);
    cut_top(&area, gap);
    cue_draw(app, &area);
    draw_side_sheet(app, &area);
    if (fight->round > 0)
        draw_round(app, cut_top(&area, 1), fight);
    else if (app->console->seat == SEAT_DM)
        draw_invitation(&area);
    else
        draw_heading(cut_top(&area, 1), "No fight is running");
    if (fight->rows.count > 0)
        draw_order(app, &area, screen);
    int timers = app->party.upcoming.count;
    if (timers > 0 && area.height >= ROOM_FOR_UPCOMING) {
        cut_top(&area, gap);
        draw_upcoming(app, cut_top(&area, min_int(timers + 1, area.height / 3)));
    }
    cut_top(&area, gap);
    if (area.height > 1)
        draw_latest_entries(app, area, "Ledger", app->recent);
}

static void fight_step(App *app, Layer *layer, int rows)
{
    Roster roster = fight_roster(app, &((FightScreen *)layer->state)->view);
    roster_step(app, &roster, rows);
}

static bool fight_act(App *app, Layer *layer, Verb verb)
{
    const FightScreen *screen = layer->state;
    Roster roster = fight_roster(app, &screen->view);
    if (verb == DO_ACCEPT && screen->view.round == 0 && app->console->seat == SEAT_DM)
        form_open(app, "fight-start");
    else if (verb == DO_INITIATIVE)
        initiative_open(app);
    else if (verb == DO_REINFORCE)
        app_take(app, action_to_add_monsters(app_actor(app), &app->scratch), NULL);
    else if (verb == DO_BLOW)
        app_take(app, action_to_record_blow(app_actor(app), &app->scratch), NULL);
    else if (verb == DO_BLAST)
        app_take(app, action_to_blast(app_actor(app)), NULL);
    else if (verb == DO_ATTACK)
        app_take(app, action_to_attack(app_actor(app), &app->scratch, selected_fold(&roster)),
                 NULL);
    else if (verb == DO_NEXT_TURN)
        app_take(app, action_to_pass_turn(app_actor(app), &app->scratch, &screen->view, &roster),
                 NULL);
    else if (verb == DO_EXPLAIN && roster.lines.count > 0)
        briefing_open(app, selected_fighter(&screen->view, &roster));
    else
        return cue_act(app, &roster, verb) || roster_act(app, &roster, verb);
    return true;
}

const LayerKind FIGHT_SCREEN = {
    .name = "Fight",
    .state_size = sizeof(FightScreen),
    .draw = fight_draw,
    .step = fight_step,
    .act = fight_act,
    .reload = fight_reload,
};
