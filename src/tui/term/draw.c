#include "draw.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { TERMINAL_OWN = -1, LONGEST_STRETCH = 32 };

/* The shades are middle tones, which read on black and on white alike. */
static const struct {
    short shade, basic; /* of 256 colours, and of 8 */
    attr_t always, without_shades;
} PALETTE[INK_COUNT] = {
    [INK_PLAIN] = {TERMINAL_OWN, TERMINAL_OWN, A_NORMAL, A_NORMAL},
    [INK_STRONG] = {TERMINAL_OWN, TERMINAL_OWN, A_BOLD, A_NORMAL},
    [INK_DIM] = {244, TERMINAL_OWN, A_NORMAL, A_DIM},
    [INK_GOOD] = {34, COLOR_GREEN, A_NORMAL, A_NORMAL},
    [INK_WARN] = {166, COLOR_YELLOW, A_NORMAL, A_BOLD},
    [INK_BAD] = {196, COLOR_RED, A_BOLD, A_NORMAL},
    [INK_LIFE] = {134, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
    [INK_LUCK] = {136, COLOR_CYAN, A_NORMAL, A_NORMAL},
    [INK_TITLE] = {32, COLOR_BLUE, A_BOLD, A_NORMAL},
};

/* There is one screen, as there is one stdscr. */
static struct {
    bool unicode;
    attr_t inks[INK_COUNT];
    Arena *arena;
    Rect cursor;
} canvas;

void draw_start(void)
{
    canvas.unicode = text_equal(nl_langinfo(CODESET), "UTF-8");
    const char *no_colour = getenv("NO_COLOR");
    bool colour = !(no_colour && *no_colour) && has_colors() && start_color() == OK &&
                  use_default_colors() == OK;
    bool shades = colour && COLORS == 256;
    for (int ink = 0; ink < INK_COUNT; ink++) {
        canvas.inks[ink] = PALETTE[ink].always | (shades ? A_NORMAL : PALETTE[ink].without_shades);
        if (colour && ink != INK_PLAIN) {
            init_pair((short)ink, (short)(shades ? PALETTE[ink].shade : PALETTE[ink].basic),
                      TERMINAL_OWN);
            canvas.inks[ink] |= COLOR_PAIR(ink);
        }
    }
}

static bool is_empty(Rect area)
{
    return area.width <= 0 || area.height <= 0;
}

Rect draw_begin(Arena *arena)
{
    canvas.arena = arena;
    canvas.cursor = (Rect){0};
    erase();
    return (Rect){0, 0, COLS, LINES};
}

void draw_end(void)
{
    move(canvas.cursor.y, canvas.cursor.x);
    if (is_empty(canvas.cursor))
        curs_set(0);
    refresh();
    if (!is_empty(canvas.cursor))
        curs_set(1);
}

void draw_notice(const char *text)
{
    WINDOW *row = newwin(1, COLS, LINES - 1, 0);
    wattrset(row, (int)canvas.inks[INK_WARN]);
    mvwaddstr(row, 0, 1, text);
    wrefresh(row);
    delwin(row);
}

void draw_cursor(Rect area)
{
    canvas.cursor = area;
}

const char *symbol(const char *unicode, const char *ascii)
{
    return canvas.unicode ? unicode : ascii;
}

const char *pointer(bool selected)
{
    return selected ? symbol(TITLE "▸ " PLAIN, TITLE "> " PLAIN) : "  ";
}

const char *repeated(const char *text, int times)
{
    Text all = {.arena = canvas.arena};
    for (int i = 0; i < times; i++)
        text_add_bytes(&all, text, strlen(text));
    return text_string(&all);
}

/* An arrow is two cells in ASCII, so this comes before any measuring. */
static const char *as_shown(const char *inked)
{
    if (canvas.unicode)
        return inked;
    Text text = {.arena = canvas.arena};
    Glyph glyph = {.ink = INK_PLAIN};
    for (Ink ink = INK_PLAIN; ink_next(&inked, &glyph); ink = glyph.ink) {
        if (glyph.ink != ink)
            text_add(&text, "%s", ink_mark(glyph.ink));
        if (glyph.code < 0x80)
            text_add(&text, "%c", glyph.code);
        else if (glyph.cells > 0)
            text_add(&text, "%s", ink_ascii(glyph.code));
    }
    return text_string(&text);
}

int shown_width(const char *inked)
{
    return ink_width(as_shown(inked));
}

Words shown_lines(const char *inked, int cells)
{
    return ink_wrap(canvas.arena, as_shown(inked), max_int(cells, 2));
}

void add_wrapped(Arena *arena, Words *lines, const char *inked, int cells)
{
    Words wrapped = shown_lines(inked, cells);
    for (int i = 0; i < wrapped.count; i++)
        VEC_PUSH(arena, lines, wrapped.items[i]);
}

/* Each glyph is placed by itself, so one that ncurses measures otherwise can't shift the rest. */
static void put_glyph(int x, int y, Glyph glyph)
{
    wchar_t wide = (wchar_t)glyph.code;
    if (wcwidth(wide) != glyph.cells) {
        if (glyph.cells == 0)
            return;
        wide = L'?';
    }
    attrset((int)canvas.inks[glyph.ink]);
    mvaddnwstr(y, x, &wide, 1);
}

/* ASCII needs no such care, and ncurses takes a stretch of it many times faster. */
typedef struct {
    int x, y, length;
    chtype cells[LONGEST_STRETCH];
} Stretch;

static void put_stretch(Stretch *stretch)
{
    if (stretch->length > 0)
        mvaddchnstr(stretch->y, stretch->x, stretch->cells, stretch->length);
    stretch->x += stretch->length;
    stretch->length = 0;
}

void draw_text(Rect area, const char *inked)
{
    if (is_empty(area))
        return;
    const char *text = as_shown(ink_clip(canvas.arena, as_shown(inked), area.width));
    Stretch ascii = {.x = area.x, .y = area.y};
    for (Glyph glyph = {.ink = INK_PLAIN}; ink_next(&text, &glyph);) {
        if (glyph.code >= 0x80 || ascii.length == LONGEST_STRETCH)
            put_stretch(&ascii);
        if (glyph.code < 0x80) {
            ascii.cells[ascii.length++] = (chtype)glyph.code | canvas.inks[glyph.ink];
        } else if (ascii.x > area.x || glyph.cells > 0) {
            put_glyph(ascii.x, area.y, glyph);
            ascii.x += glyph.cells;
        }
    }
    put_stretch(&ascii);
}

void draw_right(Rect area, const char *inked)
{
    draw_text(cut_right(&area, shown_width(inked)), inked);
}

void draw_heading(Rect area, const char *title)
{
    const char *line = symbol("─", "-");
    draw_text(area, arena_printf(canvas.arena, DIM "%s", repeated(line, area.width)));
    if (*title)
        draw_text(rect_inset(area, 1, 0), arena_printf(canvas.arena, TITLE " %s ", title));
}

void draw_lines(Rect area, Words inked)
{
    for (int i = 0; i < inked.count && area.height > 0; i++) {
        bool cut = area.height == 1 && i + 1 < inked.count;
        draw_text(cut_top(&area, 1),
                  cut ? arena_printf(canvas.arena, "%s …", inked.items[i]) : inked.items[i]);
    }
}

void draw_clear(Rect area)
{
    const char *blank = repeated(" ", area.width);
    while (area.height > 0)
        draw_text(cut_top(&area, 1), blank);
}

void draw_highlight(Rect area)
{
    if (!is_empty(area))
        mvchgat(area.y, area.x, area.width, A_REVERSE | A_BOLD, 0, NULL);
}

static void draw_edges(Rect row, const char *left, const char *right)
{
    draw_text(row, left);
    draw_right(row, right);
}

Rect draw_box(Rect area, const char *title)
{
    draw_clear(area);
    area = rect_inset(area, 1, 0); /* a margin parts it from the text behind */
    Rect top = cut_top(&area, 1);
    Rect bottom = cut_bottom(&area, 1);
    draw_heading(rect_inset(top, 1, 0), title);
    draw_heading(bottom, "");
    draw_edges(top, symbol(DIM "╭", DIM "+"), symbol(DIM "╮", DIM "+"));
    draw_edges(bottom, symbol(DIM "╰", DIM "+"), symbol(DIM "╯", DIM "+"));
    const char *side = symbol(DIM "│", DIM "|");
    for (Rect rows = area; rows.height > 0;)
        draw_edges(cut_top(&rows, 1), side, side);
    return rect_inset(area, 2, 0);
}
