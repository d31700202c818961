/* A long text to read: what a command printed, the keys, a whole entry. */
#include <string.h>

#include "overlays.h"

enum { WIDEST_PAGER = 130, BOX_MARGINS = 6, NARROWEST_TEXT = 34 };

typedef struct {
    const char *title;
    Words lines;
    Words rows; /* the lines, wrapped to `width` */
    int width, top;
} Pager;

int pager_text_width(const App *app)
{
    return max_int(NARROWEST_TEXT, min_int(app->width, WIDEST_PAGER) - BOX_MARGINS);
}

void pager_open(App *app, const char *title, const char *text)
{
    Layer *layer = overlay_open(app, &PAGER_OVERLAY);
    Pager *pager = layer->state;
    pager->title = arena_text(&layer->arena, title);
    char *rest = arena_text(&layer->arena, text);
    while (rest && *rest) {
        const char *line = strsep(&rest, "\n");
        VEC_PUSH(&layer->arena, &pager->lines, line);
    }
}

static void wrap(Layer *layer, int width)
{
    Pager *pager = layer->state;
    arena_free(&layer->cache);
    pager->rows = (Words){0};
    pager->width = width;
    for (int i = 0; i < pager->lines.count; i++) {
        const char *line = pager->lines.items[i];
        if (shown_width(line) <= width) {
            VEC_PUSH(&layer->cache, &pager->rows, line);
            continue;
        }
        Words parts = shown_lines(line, width);
        for (int j = 0; j < parts.count; j++)
            VEC_PUSH(&layer->cache, &pager->rows, arena_text(&layer->cache, parts.items[j]));
    }
}

static void pager_draw(App *app, Layer *layer, Rect area)
{
    Pager *pager = layer->state;
    if (pager->width != pager_text_width(app))
        wrap(layer, pager_text_width(app));
    int count = pager->rows.count;
    Rect box = rect_centred(area, pager->width + BOX_MARGINS, count + 2);
    Rect inside = draw_box(box, pager->title);
    pager->top = clamp_int(pager->top, 0, count - inside.height);
    if (count > inside.height)
        draw_right(rect_inset(cut_bottom(&box, 1), 3, 0),
                   arena_printf(&app->scratch, " %d-%d of %d ", pager->top + 1,
                                pager->top + inside.height, count));
    for (int i = pager->top; i < count && inside.height > 0; i++)
        draw_text(cut_top(&inside, 1), pager->rows.items[i]);
}

static void pager_step(App *app, Layer *layer, int rows)
{
    (void)app;
    Pager *pager = layer->state;
    pager->top = clamp_int(pager->top + rows, 0, max_int(pager->lines.count, pager->rows.count));
}

static bool pager_act(App *app, Layer *layer, Verb verb)
{
    (void)app;
    if (verb == DO_PROMPT)
        layer->closed = true;
    return false;
}

const LayerKind PAGER_OVERLAY = {
    .name = "Pager",
    .state_size = sizeof(Pager),
    .draw = pager_draw,
    .step = pager_step,
    .act = pager_act,
};
