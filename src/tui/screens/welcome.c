/* The first run: there is no campaign yet, so it asks which game the table plays. */
#include "tui/overlays/overlays.h"

enum { WELCOME_WIDTH = 72, WELCOME_HEIGHT = 19, KEY_WIDTH = 5 };

/* Each game's key is its place, counted from 1. */
static const struct {
    int key;
    Game game;
    const char *title, *about;
} OFFERS[] = {
    {'1', GAME_FALGORNA, "AD&D 2nd edition, with Life and Luck",
     "THAC0, proficiencies, thieves' skills, turning and criticals"},
    {'2', GAME_LABYRINTH, "The Ability Scores variant",
     "seven scores, derived abilities, Mana, and Luck as an ability"},
    {'3', GAME_ALL, "Everything at once", "also the field adept, shield rolls and the skirmish"},
    {'d', .title = "Look around the demo", "a 2nd-edition party in mid-game; nothing is kept"},
    {'q', .title = "Quit"},
};

typedef struct {
    int cursor;
} Welcome;

static void draw_offer(App *app, Rect *area, int index, bool selected, bool roomy)
{
    Arena *arena = &app->scratch;
    Rect rows = cut_top(area, OFFERS[index].about && (roomy || selected) ? 2 : 1);
    app_hotspot(app, (Hotspot){rows, .key = OFFERS[index].key});
    draw_text(cut_left(&rows, KEY_WIDTH),
              arena_printf(arena, "%s" STRONG "%c", pointer(selected), OFFERS[index].key));
    const char *name = index < GAME_COUNT ? GAME_WORDS[OFFERS[index].game] : "";
    draw_text(cut_top(&rows, 1), arena_printf(arena, "%s  " DIM "%s", OFFERS[index].title, name));
    if (rows.height > 0)
        draw_text(rows, arena_printf(arena, DIM "%s", OFFERS[index].about));
}

static void welcome_draw(App *app, Layer *layer, Rect area)
{
    Arena *arena = &app->scratch;
    const Welcome *welcome = layer->state;
    area = rect_centred(area, WELCOME_WIDTH, WELCOME_HEIGHT);
    bool roomy = area.height == WELCOME_HEIGHT;
    draw_text(cut_top(&area, 1),
              arena_printf(arena, LUCK "%s " TITLE "luckbook", symbol("◆", "*")));
    draw_text(cut_top(&area, 1), "Life, Luck and the ledger of your table");
    draw_heading(cut_top(&area, 1), "");
    draw_text(cut_top(&area, 1 + roomy),
              STRONG "Start a new campaign." PLAIN " Which game does your table play?");
    for (int i = 0; i < COUNT_OF(OFFERS); i++) {
        cut_top(&area, roomy && i == GAME_COUNT);
        draw_offer(app, &area, i, i == welcome->cursor, roomy);
    }
    cut_top(&area, roomy);
    const char *place =
        arena_printf(arena, DIM "The game can be changed later. The campaign will be kept in %s",
                     app->console->path);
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

static void start_campaign(App *app, int offer)
{
    Preset game = {"Game", .value = GAME_WORDS[OFFERS[offer].game]};
    form_show(app, &(Opening){"init", .presets = {&game, 1, 1}});
}

static void welcome_type(App *app, Layer *layer, Key key)
{
    Welcome *welcome = layer->state;
    int offer = key.code - OFFERS[0].key;
    if (offer >= 0 && offer < GAME_COUNT)
        start_campaign(app, welcome->cursor = offer);
    else
        explain_unbound(app, key);
}

static bool welcome_act(App *app, Layer *layer, Verb verb)
{
    const Welcome *welcome = layer->state;
    if (verb == DO_ACCEPT)
        app_press(app, (Key){.code = OFFERS[welcome->cursor].key});
    else if (verb == DO_FORM)
        start_campaign(app, welcome->cursor < GAME_COUNT ? welcome->cursor : 0);
    else if (verb == DO_DEMO)
        open_demo(app);
    return verb == DO_ACCEPT || verb == DO_FORM || verb == DO_DEMO;
}

const LayerKind WELCOME_SCREEN = {
    .name = "Welcome",
    .state_size = sizeof(Welcome),
    .draw = welcome_draw,
    .step = welcome_step,
    .type = welcome_type,
    .act = welcome_act,
};
