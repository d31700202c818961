/* The party, one character a row, in columns that share out the width. */
#include "luckbook/view/readiness.h"
#include "panels.h"

enum { LEAD = 3, GAP = 2, LEAST_NAME = 8, LEAST_TAGS = 9, LEAST_BAR = 4, WIDEST_BAR = 16 };

/* The figures of a wide screen. The saves are in the sheet's order. */
static const char READINESS_TITLES[] = " AC THAC0  POI WND PET BRE SPL  MOVE";
enum { ROOM_FOR_READINESS = 108, READINESS_WIDTH = sizeof READINESS_TITLES - 1 };

typedef struct {
    int name, classes, hp, life, luck, readiness, tags;
    int bar, gems;
} Columns;

static Columns measure(App *app)
{
    Arena *arena = &app->scratch;
    Columns wanted = {.name = 4, .classes = 5, .hp = 5, .life = 5, .luck = 2, .tags = LEAST_TAGS};
    for (int i = 0; i < app->party.rows.count; i++) {
        const PartyRow *row = &app->party.rows.items[i];
        wanted.name = max_int(wanted.name, shown_width(row->name));
        wanted.classes = max_int(wanted.classes, shown_width(row->classes));
        wanted.hp = max_int(wanted.hp, ink_width(hp_figures(arena, row)));
        wanted.life = max_int(wanted.life, ink_width(life_figures(arena, row)));
        wanted.luck = max_int(wanted.luck, ink_width(arena_printf(arena, "%d", row->luck)));
        wanted.tags = max_int(wanted.tags, shown_width(row->tags));
    }
    return wanted;
}

/* Widens a column towards `wanted`, as far as the spare cells go. */
static void widen(int *column, int wanted, int *spare)
{
    int extra = clamp_int(wanted - *column, 0, *spare);
    *column += extra;
    *spare -= extra;
}

/* The numbers always show; the rest is handed out in order of need. */
static Columns fit(Columns wanted, int width)
{
    int readiness = width >= ROOM_FOR_READINESS ? READINESS_WIDTH : 0;
    width -= readiness > 0 ? readiness + GAP : 0;
    Columns got = {.name = min_int(wanted.name, LEAST_NAME),
                   .hp = wanted.hp,
                   .life = wanted.life,
                   .luck = max_int(wanted.luck, 4),
                   .readiness = readiness,
                   .tags = LEAST_TAGS};
    int spare = width - LEAD - got.name - got.hp - got.life - got.luck - got.tags - 4 * GAP;
    widen(&got.name, min_int(wanted.name, width / 5), &spare);
    if (spare >= LEAST_NAME + GAP) {
        spare -= GAP;
        widen(&got.classes, min_int(wanted.classes, width / 6), &spare);
    }
    if (spare >= 2 * (LEAST_BAR + 1)) {
        got.bar = clamp_int(min_int(spare / 2 - 1, width / 12), LEAST_BAR, WIDEST_BAR);
        spare -= 2 * (got.bar + 1);
    }
    widen(&got.tags, min_int(wanted.tags, width / 4), &spare);
    widen(&got.name, wanted.name, &spare);
    widen(&got.classes, got.classes > 0 ? wanted.classes : 0, &spare);
    widen(&got.luck, wanted.luck + 1 + width / 10, &spare);
    got.gems = got.luck - wanted.luck - 1;
    if (got.gems < LEAST_BAR)
        got.gems = 0;
    return got;
}

Rect next_cell(Rect *row, int width)
{
    Rect cell = cut_left(row, width);
    cut_left(row, width > 0 ? GAP : 0);
    return cell;
}

static int with_bar(const Columns *columns, int figures)
{
    return columns->bar > 0 ? columns->bar + 1 + figures : figures;
}

static void draw_titles(Arena *arena, Rect row, const Columns *columns)
{
    cut_left(&row, LEAD);
    draw_text(next_cell(&row, columns->name), DIM "NAME");
    draw_text(next_cell(&row, columns->classes), DIM "CLASS");
    draw_text(next_cell(&row, with_bar(columns, columns->hp)), DIM "HP");
    draw_text(next_cell(&row, with_bar(columns, columns->life)), DIM "LIFE");
    draw_text(next_cell(&row, columns->luck), DIM "LUCK");
    draw_text(next_cell(&row, columns->readiness), arena_printf(arena, DIM "%s", READINESS_TITLES));
}

static void draw_gauge(Rect cell, const char *gauge, const char *figures)
{
    draw_text(cell, gauge);
    draw_right(cell, figures);
}

static const char *readiness_text(App *app, const PartyRow *row)
{
    Readiness ready = view_readiness(app->state, state_character(app->state, row->id));
    Text text = {.arena = &app->scratch};
    text_add(&text, "%s%3d %5d ", row->dead ? DIM : PLAIN, ready.armor_class, ready.thac0);
    for (Save save = 0; save < SAVE_COUNT; save++)
        text_add(&text, " %3d", ready.saves[save]);
    text_add(&text, "  %4d", ready.move);
    return text_string(&text);
}

static void draw_row(App *app, Rect line, const Columns *columns, const PartyRow *row)
{
    Arena *arena = &app->scratch;
    cut_left(&line, LEAD);
    const char *ink = row->dead ? DIM : row->npc ? PLAIN : STRONG;
    draw_text(next_cell(&line, columns->name), arena_printf(arena, "%s%s", ink, row->name));
    draw_text(next_cell(&line, columns->classes), row->classes);
    if (row->condition) {
        draw_text(line, condition_text(arena, row));
        return;
    }
    int bar = columns->bar;
    draw_gauge(next_cell(&line, with_bar(columns, columns->hp)),
               bar > 0 ? hp_gauge(arena, row, bar) : "", hp_figures(arena, row));
    draw_gauge(next_cell(&line, with_bar(columns, columns->life)),
               bar > 0 ? life_gauge(arena, row, bar) : "", life_figures(arena, row));
    Rect luck = next_cell(&line, columns->luck);
    if (columns->gems > 0)
        draw_text(cut_right(&luck, columns->gems), luck_gauge(arena, row, columns->gems));
    cut_right(&luck, 1);
    if (row->has_luck)
        draw_right(luck, arena_printf(arena, LUCK "%d", row->luck));
    if (columns->readiness > 0)
        draw_text(next_cell(&line, columns->readiness), readiness_text(app, row));
    draw_text(line, tags_within(arena, row->tags, line.width));
}

/* All that moving and marking leave as it is. Gives the width of the names. */
static int draw_figures(App *app, Rect area, const Roster *roster, Places shown)
{
    Columns columns = fit(measure(app), area.width);
    draw_titles(&app->scratch, cut_top(&area, 1), &columns);
    for (int i = 0; i < shown.count; i++) {
        const RosterLine *listed = &roster->lines.items[shown.items[i]];
        Rect line = cut_top(&area, 1);
        if (!folded_group(listed))
            draw_row(app, line, &columns, &app->party.rows.items[listed->row]);
    }
    return columns.name;
}

static void draw_choice(App *app, Rect line, int name_width, const RosterLine *listed)
{
    const PartyRow *selected = listed->row == app->selected ? app_selected(app) : NULL;
    Rect lead = cut_left(&line, LEAD);
    draw_text(cut_left(&lead, 1), selected ? symbol(TITLE "▸", TITLE ">") : "");
    draw_text(lead, mark_sign(app, listed));
    if (folded_group(listed))
        draw_group(app, line, listed->group, selected);
    else if (selected)
        draw_highlight(cut_left(&line, name_width));
}

void draw_party_table(App *app, Rect area, const Roster *roster, int *top, DrawnTable *drawn)
{
    int count = roster->lines.count;
    Places shown = roster_window(&app->scratch, roster, top, max_int(0, area.height - 1));
    bool stands_still = drawn && shown.count == app->party.rows.count;
    bool kept = stands_still && snapshot_draw(&drawn->figures, area);
    int name_width = kept ? drawn->name_width : draw_figures(app, area, roster, shown);
    if (stands_still && !kept) {
        snapshot_take(&drawn->figures, area);
        drawn->name_width = name_width;
    }

    Rect titles = cut_top(&area, 1);
    if (count > area.height)
        draw_right(titles, arena_printf(&app->scratch, DIM "%d/%d", roster->cursor + 1, count));
    for (int i = 0; i < shown.count; i++) {
        Rect line = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){line, .rows = shown.items[i] - roster->cursor});
        draw_choice(app, line, name_width, &roster->lines.items[shown.items[i]]);
    }
}
