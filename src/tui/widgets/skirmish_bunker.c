/* The bunker from above: four holds, each with a passage to the centre. */
#include "tui/screens/skirmish.h"

enum { LEAST_HEIGHT = 9 };

typedef struct {
    Arena *arena;
    const SkirmishView *view;
    int selected;
} Plan;

const char *side_sign(int side)
{
    static const char *const SIGNS[][2] = {
        {BAD "●", BAD "*"},   {TITLE "▲", TITLE "^"}, {GOOD "■", GOOD "#"},
        {LUCK "◆", LUCK "+"}, {LIFE "○", LIFE "o"},   {WARN "▼", WARN "v"},
    };
    const char *const *sign = SIGNS[side % COUNT_OF(SIGNS)];
    return symbol(sign[0], sign[1]);
}

static bool is_shown_in(const FigureRow *row, BunkerPlace place)
{
    return row->stands && (row->figure->place == place || row->figure->entering == place);
}

static Words occupants_by_name(const Plan *plan, BunkerPlace place)
{
    Words lines = {0};
    for (int i = 0; i < plan->view->rows.count; i++) {
        const FigureRow *row = &plan->view->rows.items[i];
        if (!is_shown_in(row, place))
            continue;
        const char *ink = i == plan->selected ? STRONG : PLAIN;
        VEC_PUSH(plan->arena, &lines,
                 arena_printf(plan->arena, "%s%s%s", side_sign(row->side),
                              row->figure->place == place ? arena_printf(plan->arena, " %s", ink)
                                                          : symbol(DIM "→", DIM ">"),
                              row->figure->name));
    }
    return lines;
}

/* For a crowd: how many of each side are inside, and how many are on their way. */
static const char *occupants_by_number(const Plan *plan, BunkerPlace place)
{
    Text tally = {.arena = plan->arena};
    for (int side = 0; side < plan->view->sides.count; side++) {
        int inside = 0;
        int entering = 0;
        for (int i = 0; i < plan->view->rows.count; i++) {
            const FigureRow *row = &plan->view->rows.items[i];
            if (row->side == side && is_shown_in(row, place)) {
                inside += row->figure->place == place;
                entering += row->figure->place != place;
            }
        }
        if (inside + entering > 0)
            text_join(&tally, " ", "%s" PLAIN "×%d", side_sign(side), inside);
        if (entering > 0)
            text_add(&tally, DIM "+%d", entering);
    }
    return text_string(&tally);
}

static void draw_room(const Plan *plan, Rect area, BunkerPlace place)
{
    Rect floor = draw_box(area, "");
    /* In the middle of the wall, clear of the doors. */
    const char *label = arena_printf(plan->arena, TITLE " %s ", view_place(place));
    draw_text(rect_centred(cut_top(&area, 1), shown_width(label), 1), label);
    Words lines = occupants_by_name(plan, place);
    if (lines.count > floor.height)
        lines = shown_lines(occupants_by_number(plan, place), floor.width);
    draw_lines(floor, lines);
}

/* From a door in the wall on row `top` to one on row `bottom`. */
static void draw_passage(int x, int top, int bottom)
{
    draw_text((Rect){x, top, 1, 1}, symbol(DIM "┬", DIM "+"));
    for (int y = top + 1; y < bottom; y++)
        draw_text((Rect){x, y, 1, 1}, symbol(DIM "│", DIM "|"));
    draw_text((Rect){x, bottom, 1, 1}, symbol(DIM "┴", DIM "+"));
}

void draw_bunker(Arena *arena, Rect area, const SkirmishView *view, int selected)
{
    if (area.height < LEAST_HEIGHT)
        return;
    Plan plan = {arena, view, selected};
    int passage = area.height >= 2 * LEAST_HEIGHT;
    int hold_height = (area.height - 2 * passage + 1) / 3;
    int hold_width = area.width / 2;

    Rect north = cut_top(&area, hold_height);
    Rect south = cut_bottom(&area, hold_height);
    Rect centre = rect_inset(area, area.width / 5, passage);

    draw_room(&plan, cut_left(&north, hold_width), PLACE_NW);
    draw_room(&plan, cut_right(&north, hold_width), PLACE_NE);
    draw_room(&plan, cut_left(&south, hold_width), PLACE_SW);
    draw_room(&plan, cut_right(&south, hold_width), PLACE_SE);
    draw_room(&plan, centre, PLACE_CENTRE);

    int from_side = area.width / 3;
    int doors[] = {area.x + from_side, area.x + area.width - 1 - from_side};
    for (int i = 0; i < COUNT_OF(doors); i++) {
        draw_passage(doors[i], area.y - 1, centre.y);
        draw_passage(doors[i], centre.y + centre.height - 1, south.y);
    }
}
