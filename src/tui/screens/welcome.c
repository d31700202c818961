/* The first run: there is no campaign yet. */
#include "tui/overlays/overlays.h"

enum { WELCOME_WIDTH = 64, WELCOME_HEIGHT = 14, TITLE_WIDTH = 22 };

static const struct {
    int key;
    const char *title, *about;
} OFFERS[] = {
    {'n', "Start a new campaign", "then type in your party"},
    {'d', "Look around the demo", "a party in mid-game; nothing is kept"},
    {'q', "Quit", ""},
};

typedef struct {
    int cursor;
} Welcome;

static void welcome_draw(App *app, Layer *layer, Rect area)
{
    Arena *arena = &app->scratch;
    const Welcome *welcome = layer->state;
    area = rect_centred(area, WELCOME_WIDTH, WELCOME_HEIGHT);
    draw_text(cut_top(&area, 1),
              arena_printf(arena, LUCK "%s " TITLE "luckbook", symbol("◆", "*")));
    draw_text(cut_top(&area, 1), "Life, Luck and the ledger of your table");
    draw_heading(cut_top(&area, 2), "");
    for (int i = 0; i < COUNT_OF(OFFERS); i++) {
        Rect row = cut_top(&area, 1);
        app_hotspot(app, (Hotspot){row, .key = OFFERS[i].key});
        draw_text(cut_left(&row, 5), arena_printf(arena, "%s" STRONG "%c",
                                                  pointer(i == welcome->cursor), OFFERS[i].key));
        draw_text(cut_left(&row, TITLE_WIDTH), OFFERS[i].title);
        draw_text(row, arena_printf(arena, DIM "%s", OFFERS[i].about));
    }
    cut_top(&area, 1);
    const char *place =
        arena_printf(arena, DIM "A new campaign will be kept in %s", app->console->path);
    draw_lines(area, shown_lines(place, area.width));
}

static void welcome_step(App *app, Layer *layer, int rows)
{
    (void)app;
    Welcome *welcome = layer->state;
    welcome->cursor = clamp_int(welcome->cursor + rows, 0, COUNT_OF(OFFERS) - 1);
}

static void open_demo(App *app)
{
    Error error = {0};
    if (!console_use_scratch_demo(app->console, &error) || !app_reload(app, &error))
        app_fail(app, &error);
}

static bool welcome_act(App *app, Layer *layer, Verb verb)
{
    const Welcome *welcome = layer->state;
    if (verb == DO_ACCEPT)
        app_press(app, (Key){.code = OFFERS[welcome->cursor].key});
    else if (verb == DO_DEMO)
        open_demo(app);
    return verb == DO_ACCEPT || verb == DO_DEMO;
}

const LayerKind WELCOME_SCREEN = {
    .name = "Welcome",
    .state_size = sizeof(Welcome),
    .draw = welcome_draw,
    .step = welcome_step,
    .act = welcome_act,
};
