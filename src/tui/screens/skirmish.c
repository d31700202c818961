/* The skirmish screen: the figures by sides, beside a picture of the bunker. */
#include "skirmish.h"
#include "luckbook/model/games.h"
#include "tui/widgets/panels.h"

enum {
    ROOM_FOR_BUNKER = 74,
    BUNKER_WIDTH = 36,
    WIDEST_BUNKER = 80,
    BUNKER_HEIGHT = 14,
    TALLEST_BUNKER = 29,
    LEAST_LEDGER = 4,
    LEAST_NAME = 12,
    RANK_WIDTH = 10,
    KILLS_WIDTH = 7,
    WHERE_WIDTH = 7,
    ROOM_FOR_COUNTERS = 30,
    GUTTER = 2,
};

typedef struct {
    int selected, top;
} SkirmishScreen;

bool app_has_skirmish(const App *app)
{
    return app->state && app->state->skirmish.round > 0 && rule_in_play(&app->state->tables, "V1");
}

/* Figures can have gone while another tab was showing. */
static int selected_figure(const App *app, const SkirmishScreen *screen)
{
    return clamp_int(screen->selected, 0, app->state->skirmish.figures.count - 1);
}

const char *app_figure_name(const App *app)
{
    const Skirmish *skirmish = &app->state->skirmish;
    const Layer *layer = app_screen(app);
    if (layer->kind != &SKIRMISH_SCREEN || skirmish->figures.count == 0)
        return "";
    return skirmish->figures.items[selected_figure(app, layer->state)].name;
}

static void draw_side(Arena *arena, Rect line, const SkirmishView *view, int index)
{
    const SideRow *side = &view->sides.items[index];
    Text text = {.arena = arena};
    text_add(&text, "%s " STRONG "%s" DIM "  %d of %d standing", side_sign(index), side->name,
             side->standing, side->figures);
    if (side->points > 0)
        text_add(&text, ", %lld points", side->points);
    draw_text(line, text_string(&text));
}

/* Gives the room that is left on the line. */
static Rect draw_cells(Rect line, int name_width, const char *name, const char *rank,
                       const char *kills, const char *where)
{
    draw_text(cut_left(&line, name_width), name);
    cut_left(&line, 1);
    draw_text(cut_left(&line, RANK_WIDTH), rank);
    draw_text(cut_left(&line, KILLS_WIDTH), kills);
    draw_text(cut_left(&line, WHERE_WIDTH), where);
    cut_left(&line, GUTTER);
    return line;
}

static Rect draw_figure(Arena *arena, Rect line, int name_width, const FigureRow *row,
                        bool selected)
{
    const Figure *figure = row->figure;
    const char *ink = selected ? STRONG : PLAIN;
    return draw_cells(
        line, name_width,
        arena_printf(arena, "%s%s%s", pointer(selected), row->stands ? ink : DIM, figure->name),
        arena_printf(arena, DIM "%s", RANK_WORDS[figure->rank]), row->kills, row->where);
}

static int name_width_for(const SkirmishView *view, int width)
{
    int widest = LEAST_NAME;
    for (int i = 0; i < view->rows.count; i++)
        widest = max_int(widest, shown_width(view->rows.items[i].figure->name));
    return min_int(widest + shown_width(pointer(false)) + 1,
                   width - 1 - RANK_WIDTH - KILLS_WIDTH - WHERE_WIDTH);
}

/* Each side has a line of its own above its figures. */
static int line_of(const SkirmishView *view, int figure)
{
    return figure + view->rows.items[figure].side + 1;
}

static void draw_roster(App *app, SkirmishScreen *screen, Rect area, const SkirmishView *view)
{
    Arena *arena = &app->scratch;
    int selected = selected_figure(app, screen);
    int name_width = name_width_for(view, area.width);
    Rect rest = draw_cells(cut_top(&area, 1), name_width, DIM "  FIGURE", DIM "RANK", DIM "KILLS",
                           DIM "WHERE");
    bool counters_fit = rest.width >= ROOM_FOR_COUNTERS;
    if (counters_fit)
        draw_text(rest, DIM "COUNTERS");
    else
        draw_text(rect_inset(cut_bottom(&area, 1), GUTTER, 0),
                  arena_printf(arena, LIFE "%s", view->rows.items[selected].counters));

    int lines = view->rows.count + view->sides.count;
    screen->top = scroll_to(screen->top, line_of(view, selected) - 1, lines, area.height);
    screen->top = scroll_to(screen->top, line_of(view, selected), lines, area.height);
    for (int i = 0; i < view->rows.count; i++) {
        const FigureRow *row = &view->rows.items[i];
        int y = line_of(view, i) - screen->top;
        if ((i == 0 || row[-1].side != row->side) && y >= 1 && y <= area.height)
            draw_side(arena, (Rect){area.x, area.y + y - 1, area.width, 1}, view, row->side);
        if (y < 0 || y >= area.height)
            continue;
        Rect line = {area.x, area.y + y, area.width, 1};
        app_hotspot(app, (Hotspot){line, .rows = i - selected});
        rest = draw_figure(arena, line, name_width, row, i == selected);
        if (counters_fit)
            draw_text(rest, arena_printf(arena, LIFE "%s", row->counters));
    }
}

static void skirmish_draw(App *app, Layer *layer, Rect area)
{
    Arena *arena = &app->scratch;
    SkirmishView view = view_skirmish(arena, app->state);
    Rect heading = cut_top(&area, 1);
    const char *holding = arena_printf(arena, " %s ", view.holding);
    draw_heading(heading, view.title);
    draw_right(cut_right(&heading, heading.width * 2 / 3), holding);

    int picture = clamp_int(area.height * 3 / 5, BUNKER_HEIGHT, TALLEST_BUNKER);
    int roster = view.rows.count + view.sides.count + 2;
    Rect field = cut_top(&area, min_int(max_int(picture, roster), area.height - LEAST_LEDGER));
    if (field.width >= ROOM_FOR_BUNKER) {
        Rect bunker =
            cut_right(&field, clamp_int(field.width * 2 / 5, BUNKER_WIDTH, WIDEST_BUNKER));
        draw_bunker(arena, cut_top(&bunker, picture), &view, selected_figure(app, layer->state));
    }
    if (view.rows.count > 0)
        draw_roster(app, layer->state, field, &view);
    else
        draw_lines(rect_inset(field, GUTTER, 1),
                   shown_lines(app->console->seat == SEAT_DM
                                   ? "There are no figures yet. Press " STRONG "a" PLAIN
                                     " to add some to a side."
                                   : "There are no figures yet.",
                               field.width - 2 * GUTTER));
    draw_latest_entries(app, area, "Ledger", app->recent);
}

static void skirmish_step(App *app, Layer *layer, int rows)
{
    SkirmishScreen *screen = layer->state;
    screen->selected = selected_figure(app, screen) + rows;
    screen->selected = selected_figure(app, screen);
}

static void skirmish_reload(App *app, Layer *layer)
{
    if (app_has_skirmish(app))
        return;
    *(SkirmishScreen *)layer->state = (SkirmishScreen){0};
    app_show(app, &PARTY_SCREEN);
}

static bool skirmish_is_hidden(const App *app)
{
    return !app_has_skirmish(app);
}

const LayerKind SKIRMISH_SCREEN = {
    .name = "Skirmish",
    .if_empty = "There is no skirmish. The DM starts one from the menu, m.",
    .state_size = sizeof(SkirmishScreen),
    .draw = skirmish_draw,
    .step = skirmish_step,
    .reload = skirmish_reload,
    .is_hidden = skirmish_is_hidden,
};

/* The second keys hide those that would act on a character whom this screen doesn't show. */
static const Binding SKIRMISH[] = {
    {{'x', 'd'}, DO_FORM, "skirmish-kill", "score Kills on the selected figure", "kill", 1},
    {{'g', 'l'}, DO_FORM, "skirmish-grenade", "it launches a grenade", "grenade", 1},
    {{'e'}, DO_FORM, "skirmish-enter", "it enters the bunker", "enter", 1},
    {{'v', 'h'}, DO_FORM, "skirmish-move", "it moves inside, or leaves", "move", 1},
    {{'c'}, DO_FORM, "skirmish-capture", "take it captive", "capture", 2},
    {{'f'}, DO_FORM, "skirmish-free", "free it", "free", 4},
    {{'+', 't'}, DO_FORM, "skirmish-count", "change one of its counters", "counter", 3},
    {{'r'}, DO_COMMAND, "skirmish round", "the next round", "round", 1},
    {{'a'}, DO_FORM, "skirmish-add", "add figures", "add", 1},
    {{'R'}, DO_FORM, "skirmish-rename", "rename it", NULL, 0},
    {{'X', PRESS_DELETE}, DO_FORM, "skirmish-remove", "take it off the table", NULL, 0},
    {{'E'}, DO_FORM, "skirmish-end", "end the skirmish", "end", 3},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "back to the party", NULL, 0},
};

const KeyGroup SKIRMISH_KEYS = {"Skirmish", {&SKIRMISH_SCREEN}, LIST_OF(SKIRMISH)};
