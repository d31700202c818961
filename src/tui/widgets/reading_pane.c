#include "reading_pane.h"

#include <string.h>

Words pane_lines(Arena *arena, const char *printed, int width)
{
    Words lines = {0};
    char *rest = arena_text(arena, printed);
    while (rest && *rest) {
        const char *line = strsep(&rest, "\n");
        if (shown_width(line) <= width)
            VEC_PUSH(arena, &lines, line);
        else
            add_wrapped(arena, &lines, line, width);
    }
    return lines;
}

void draw_reading_pane(Arena *arena, Rect area, Words lines, int *top)
{
    Rect foot = cut_bottom(&area, lines.count > area.height);
    *top = clamp_int(*top, 0, lines.count - area.height);
    draw_right(foot, arena_printf(arena, DIM "%d-%d of %d; PgUp, PgDn", *top + 1,
                                  *top + area.height, lines.count));
    for (int i = *top; i < lines.count && area.height > 0; i++)
        draw_text(cut_top(&area, 1), lines.items[i]);
}
