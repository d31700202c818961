/* The head of a player's own sheet: his Luck in large figures, beside how he stands. */
#include <string.h>

#include "panels.h"
#include "tui/seat.h"

enum {
    DOTS_WIDE = 3,
    DOTS_HIGH = 5,
    ROOM_FOR_TALL = 24,
    LABEL_WIDTH = 5,
    WIDEST_BAR = 24,
    GAP = 2
};

static const char FIGURES[DOTS_HIGH][41] = {
    "###  #  ### ### # # ### ### ### ### ### ", "# # ##    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ", "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
};

static bool has_dot(char digit, int row, int column)
{
    return row < DOTS_HIGH && FIGURES[row][(digit - '0') * (DOTS_WIDE + 1) + column] == '#';
}

/* A dot is two cells if they are tall, and otherwise half of one. */
static Words large_figures(Arena *arena, int number, bool tall)
{
    static const char *const HALVES[2][2] = {{" ", "▄"}, {"▀", "█"}};
    const char *digits = arena_printf(arena, "%d", max_int(number, 0));
    Words lines = {0};
    for (int row = 0; row < DOTS_HIGH; row += tall ? 1 : 2) {
        Text line = {.arena = arena};
        text_add(&line, LUCK);
        for (const char *digit = digits; *digit; digit++) {
            for (int column = 0; column <= DOTS_WIDE; column++) {
                bool dot = has_dot(*digit, row, column);
                const char *whole = dot ? symbol("██", "##") : "  ";
                text_add(&line, "%s", tall ? whole : HALVES[dot][has_dot(*digit, row + 1, column)]);
            }
        }
        VEC_PUSH(arena, &lines, text_string(&line));
    }
    return lines;
}

static void draw_gauge(Rect row, const char *label, const char *gauge, const char *figures)
{
    draw_text(cut_left(&row, LABEL_WIDTH), label);
    draw_text(cut_left(&row, shown_width(gauge) + 1), gauge);
    draw_text(row, figures);
}

static const char *turn_text(App *app)
{
    const Character *holder = state_character(app->state, app->party.turn);
    if (!holder)
        return "";
    return holder == app_own(app)
               ? GOOD "YOUR TURN" PLAIN "  "
               : arena_printf(&app->scratch, DIM "%s's turn" PLAIN "  ", holder->name);
}

void draw_banner(App *app, Rect *area, const SheetView *sheet)
{
    Arena *arena = &app->scratch;
    const PartyRow *head = &sheet->head;
    bool has_halves = *symbol("▀", "");
    bool tall = !has_halves ||
                (area->height >= ROOM_FOR_TALL &&
                 shown_width(large_figures(arena, head->luck, true).items[0]) <= area->width / 3);
    Words figures = large_figures(arena, head->luck, tall);
    Rect banner = rect_inset(cut_top(area, figures.count + 1), 1, 0);

    Rect luck =
        cut_left(&banner, max_int(shown_width(figures.items[0]), (int)strlen("l LUCK")) + GAP);
    app_hotspot(app, (Hotspot){luck, .key = 'l'});
    draw_text(cut_top(&luck, 1), STRONG "l " LUCK "LUCK");
    draw_lines(luck, figures);

    cut_top(&banner, tall);
    if (tall) {
        draw_text(cut_top(&banner, 1), arena_printf(arena, STRONG "%s", head->name));
        draw_text(cut_top(&banner, 1), arena_printf(arena, DIM "%s", sheet->subtitle));
    } else {
        draw_text(cut_top(&banner, 1),
                  arena_printf(arena, STRONG "%s  " DIM "%s", head->name, sheet->subtitle));
    }
    const char *hp = hp_figures(arena, head);
    if (head->hp_drained > 0)
        hp = arena_printf(arena, "%s" LIFE " of %d", hp, head->hp_max + head->hp_drained);
    int cells = clamp_int(banner.width - LABEL_WIDTH - 1 - shown_width(hp) - GAP, 2, WIDEST_BAR);
    draw_gauge(cut_top(&banner, 1), DIM "HP", hp_gauge(arena, head, cells), hp);
    if (head->has_life)
        draw_gauge(cut_top(&banner, 1), DIM "LIFE", life_gauge(arena, head, cells),
                   life_figures(arena, head));
    draw_text(banner, arena_printf(arena, "%s%s", turn_text(app), head->tags));
}
