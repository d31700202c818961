/* The skirmish as a view, as text and as JSON. */
#include "luckbook/rules/skirmish.h"
#include "luckbook/view/skirmish.h"
#include "view/json/json.h"

const char *view_place(BunkerPlace place)
{
    static const char *const LABELS[] = {"outside", "NW", "NE", "SE", "SW", "centre"};
    return LABELS[place];
}

static const char *whereabouts(Arena *arena, const Figure *figure)
{
    if (!figure_stands(figure))
        return figure->out ? BAD "OUT" : WARN "captive";
    if (figure->entering != PLACE_OUTSIDE)
        return arena_printf(arena, WARN "→ %s", view_place(figure->entering));
    if (figure->place == PLACE_OUTSIDE)
        return DIM "outside";
    return arena_printf(arena, GOOD "%s%s", view_place(figure->place),
                        figure->place == PLACE_CENTRE ? "" : " hold");
}

static FigureRow figure_row(Arena *arena, const State *state, const Figure *figure, int side)
{
    Text counters = {.arena = arena};
    for (int i = 0; i < COUNTER_COUNT; i++)
        if (figure->counters[i] > 0)
            text_join(&counters, ", ", "%s %d", COUNTER_WORDS[i], figure->counters[i]);
    int out_at = last_kill(state, figure);
    return (FigureRow){figure,
                       side,
                       figure_stands(figure),
                       arena_printf(arena, "%s%d" DIM "/%d", figure->kills > 0 ? WARN : PLAIN,
                                    figure->kills, out_at),
                       whereabouts(arena, figure),
                       text_string(&counters),
                       out_at};
}

static const char *holding(Arena *arena, Words sides)
{
    if (sides.count == 0)
        return DIM "Nobody holds the bunker";
    return sides.count == 1
               ? arena_printf(arena, GOOD "%s holds the bunker", sides.items[0])
               : arena_printf(arena, WARN "Contested by %s", words_join(arena, sides, " and "));
}

SkirmishView view_skirmish(Arena *arena, const State *state)
{
    const Skirmish *skirmish = &state->skirmish;
    Text title = {.arena = arena};
    text_add(&title, "Round %d", skirmish->round);
    if (skirmish->title)
        text_add(&title, " · %s", skirmish->title);
    Words inside = sides_in_bunker(arena, skirmish);
    SkirmishView view = {.title = text_string(&title),
                         .holding = holding(arena, inside),
                         .holder = inside.count == 1 ? inside.items[0] : NULL};

    Words sides = side_names(arena, skirmish);
    for (int i = 0; i < sides.count; i++)
        VEC_PUSH(arena, &view.sides, (SideRow){.name = sides.items[i]});
    for (int i = 0; i < skirmish->figures.count; i++) {
        const Figure *figure = &skirmish->figures.items[i];
        VEC_PUSH(arena, &view.rows,
                 figure_row(arena, state, figure, words_index(sides, figure->side)));
        SideRow *side = &view.sides.items[view.rows.items[i].side];
        side->figures++;
        side->standing += figure_stands(figure);
        side->points += figure->counters[COUNTER_POINTS];
    }
    return view;
}

static json_t *figure_json(const State *state, const FigureRow *row)
{
    const Figure *figure = row->figure;
    json_t *counters = json_object();
    for (int i = 0; i < COUNTER_COUNT; i++)
        json_object_set_new(counters, COUNTER_WORDS[i], json_integer(figure->counters[i]));
    const char *unless_out = figure->captive ? "captive" : "standing";
    return json_pack("{ss ss ss si si si ss ss ss? so}", "name", figure->name, "side", figure->side,
                     "rank", RANK_WORDS[figure->rank], "fight_dice",
                     fight_dice(&state->tables, figure->rank), "kills", figure->kills, "out_at",
                     row->out_at, "status", figure->out ? "out" : unless_out, "place",
                     PLACE_WORDS[figure->place], "entering",
                     figure->entering == PLACE_OUTSIDE ? NULL : PLACE_WORDS[figure->entering],
                     "counters", counters);
}

static json_t *skirmish_json(const State *state, const SkirmishView *view)
{
    const Skirmish *skirmish = &state->skirmish;
    json_t *sides = json_array();
    for (int i = 0; i < view->sides.count; i++)
        json_array_append_new(sides, json_string(view->sides.items[i].name));
    json_t *figures = json_array();
    for (int i = 0; i < view->rows.count; i++)
        json_array_append_new(figures, figure_json(state, &view->rows.items[i]));
    return json_pack("{ss? si sb so ss? so}", "title", skirmish->title, "round", skirmish->round,
                     "one_kill", skirmish->one_kill, "sides", sides, "holder", view->holder,
                     "figures", figures);
}

void print_skirmish(const Output *output, Arena *arena, const State *state)
{
    SkirmishView view = view_skirmish(arena, state);
    if (output->style == OUTPUT_JSON) {
        output_json(output, skirmish_json(state, &view));
        return;
    }
    output_line(output, arena_printf(arena, TITLE "%s" PLAIN " · %s", view.title, view.holding));
    output_line(output, "");
    Grid grid = {0};
    if (view.rows.count == 0)
        GRID_ROW(arena, &grid, "No figures yet. Start with: skirmish add Trooper Red --count 5");
    else
        GRID_ROW(arena, &grid, DIM "FIGURE", DIM "SIDE", DIM "RANK", DIM "KILLS", DIM "WHERE", "");
    for (int i = 0; i < view.rows.count; i++) {
        const FigureRow *row = &view.rows.items[i];
        GRID_ROW(arena, &grid, arena_printf(arena, STRONG "%s", row->figure->name),
                 row->figure->side, RANK_WORDS[row->figure->rank], row->kills, row->where,
                 row->counters);
    }
    output_grid(output, &grid);
}
