/* The order of a fight, one fighter a row. */
#include "tui/screens/fight.h"

enum {
    GAP = 2,
    INITIATIVE_WIDTH = 4,
    AC_WIDTH = 3,
    THAC0_WIDTH = 5,
    LUCK_WIDTH = 4,
    LEFT_WIDTH = 3,
    WIDEST_BAR = 14,
    ROOM_FOR_BAR = 60,
    ROOM_FOR_LIFE = 76,
    ROOM_FOR_ARMS = 110,
};

/* A column that there is no room for is 0 wide. */
typedef struct {
    int name, classes, bar, hp, life, luck, left, thac0, attacks;
} Columns;

typedef struct {
    const char *name, *classes, *bar, *hp, *ac, *life, *luck, *left, *thac0, *attacks, *notes;
    const char *condition; /* or NULL; it takes the place of all from the bar on */
} Cells;

static const Cells TITLES = {DIM "NAME",  DIM "CLASS", "",         DIM "HP",
                             DIM "AC",    DIM "LIFE",  DIM "LUCK", DIM "ATT",
                             DIM "THAC0", DIM "DEALS", "",         NULL};

static Columns measure(Arena *arena, const FightView *fight, int width)
{
    Columns most = {.name = 4, .classes = 5, .hp = 2, .life = 4, .attacks = 5};
    for (int i = 0; i < fight->rows.count; i++) {
        const FightRow *row = &fight->rows.items[i];
        most.name = max_int(most.name, shown_width(row->who.name));
        most.classes = max_int(most.classes, shown_width(row->who.classes));
        most.hp = max_int(most.hp, ink_width(hp_figures(arena, &row->who)));
        most.life = max_int(most.life, ink_width(life_figures(arena, &row->who)));
        most.attacks = max_int(most.attacks, shown_width(row->attacks));
    }
    bool arms = width >= ROOM_FOR_ARMS;
    return (Columns){
        .name = min_int(most.name, width / 5),
        .classes = arms ? min_int(most.classes, width / 8) : 0,
        .bar = width >= ROOM_FOR_BAR ? min_int(width / 12, WIDEST_BAR) : 0,
        .hp = most.hp,
        .life = width >= ROOM_FOR_LIFE ? most.life : 0,
        .luck = width >= ROOM_FOR_BAR ? LUCK_WIDTH : 0,
        .left = width >= ROOM_FOR_LIFE && fight->round > 0 ? LEFT_WIDTH : 0,
        .thac0 = arms ? THAC0_WIDTH : 0,
        .attacks = arms ? min_int(most.attacks, width / 6) : 0,
    };
}

/* Gives the name's cell. */
static Rect draw_cells(Arena *arena, Rect line, const Columns *columns, const Cells *cells)
{
    Rect name = next_cell(&line, columns->name);
    draw_text(name, cells->name);
    draw_text(next_cell(&line, columns->classes), cells->classes);
    if (cells->condition) {
        draw_text(line, cells->condition);
        return name;
    }
    draw_text(cut_left(&line, columns->bar + (columns->bar > 0)), cells->bar);
    draw_right(cut_left(&line, columns->hp), cells->hp);
    cut_left(&line, 1);
    draw_right(next_cell(&line, AC_WIDTH), cells->ac);
    draw_right(next_cell(&line, columns->life), cells->life);
    draw_right(next_cell(&line, columns->luck), cells->luck);
    draw_right(next_cell(&line, columns->left), cells->left);
    draw_right(next_cell(&line, columns->thac0), cells->thac0);
    draw_text(next_cell(&line, columns->attacks), cells->attacks);
    draw_text(line, tags_within(arena, cells->notes, line.width));
    return name;
}

static Cells cells_of(Arena *arena, const FightRow *row, int bar)
{
    const PartyRow *who = &row->who;
    bool idle = who->dead || row->turn == TURN_NONE;
    const char *ink = idle ? DIM : PLAIN;
    return (Cells){
        .name = arena_printf(arena, "%s%s", idle || who->npc ? ink : STRONG, who->name),
        .classes = arena_printf(arena, "%s%s", ink, who->classes),
        .bar = bar > 0 ? hp_gauge(arena, who, bar) : "",
        .hp = hp_figures(arena, who),
        .ac = arena_printf(arena, "%s%d", ink, row->armor_class),
        .life = life_figures(arena, who),
        .luck = who->has_luck ? arena_printf(arena, LUCK "%d", who->luck) : "",
        .left = row->attacks_left > 0 ? arena_printf(arena, "%s%d", ink, row->attacks_left) : "",
        .thac0 = arena_printf(arena, "%s%d", ink, row->thac0),
        .attacks = arena_printf(arena, "%s%s", ink, row->attacks),
        .notes = row->notes,
        .condition = who->condition ? condition_text(arena, who) : NULL,
    };
}

static const char *turn_sign(TurnState turn)
{
    switch (turn) {
    case TURN_NOW:
        return symbol(GOOD "►►", GOOD ">>");
    case TURN_OVER:
        return symbol(DIM " ✓", DIM " x");
    case TURN_PASSED_OVER:
        return DIM " -";
    default:
        return "";
    }
}

static void draw_row(App *app, Rect line, const Columns *columns, const FightView *fight,
                     const RosterLine *listed)
{
    const FightRow *row = &fight->rows.items[listed->row];
    const MonsterGroup *group = folded_group(listed);
    const FightRow *lead = group ? &fight->rows.items[group->lead] : row;
    bool selected = listed->id == app_selected(app)->id;
    draw_text(cut_left(&line, 1), selected ? symbol(TITLE "▸", TITLE ">") : "");
    draw_text(cut_left(&line, 1), mark_sign(app, listed));
    draw_text(cut_left(&line, GAP), turn_sign(lead->turn));
    draw_right(next_cell(&line, INITIATIVE_WIDTH), lead->initiative);
    if (group) {
        draw_group(app, line, group, selected ? &row->who : NULL);
        return;
    }
    Cells cells = cells_of(&app->scratch, row, columns->bar);
    Rect name = draw_cells(&app->scratch, line, columns, &cells);
    if (selected)
        draw_highlight(name);
}

void draw_fight_table(App *app, Rect area, const FightView *fight, const Roster *roster, int *top)
{
    Columns columns = measure(&app->scratch, fight, area.width);
    int count = roster->lines.count;
    Rect titles = cut_top(&area, 1);
    cut_left(&titles, 2 * GAP);
    draw_text(next_cell(&titles, INITIATIVE_WIDTH), DIM "INIT");
    draw_cells(&app->scratch, titles, &columns, &TITLES);
    if (count > area.height)
        draw_right(titles, arena_printf(&app->scratch, DIM " %d/%d", roster->cursor + 1, count));
    Places shown = roster_window(&app->scratch, roster, top, area.height);
    for (int i = 0; i < shown.count; i++) {
        Rect line = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){line, .rows = shown.items[i] - roster->cursor});
        draw_row(app, line, &columns, fight, &roster->lines.items[shown.items[i]]);
    }
}
