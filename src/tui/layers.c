/* The screens, and the stack of overlays above them. */
#include "app.h"
#include "tui/errands/errands.h"

const LayerKind *const TABS[TAB_COUNT] = {EVERY_TAB};

static Layer *layer_new(const LayerKind *kind)
{
    Arena arena = {0};
    Layer *layer = arena_alloc(&arena, sizeof *layer);
    layer->kind = kind;
    layer->state = arena_alloc(&arena, kind->state_size);
    layer->arena = arena;
    return layer;
}

static void layer_free(Layer *layer)
{
    arena_free(&layer->cache);
    Arena arena = layer->arena; /* the layer itself is in it */
    arena_free(&arena);
}

void layers_start(App *app)
{
    app->welcome = layer_new(&WELCOME_SCREEN);
    for (int i = 0; i < TAB_COUNT; i++)
        app->tabs[i] = layer_new(TABS[i]);
}

void layers_end(App *app)
{
    for (Layer *layer = app->overlay; layer; layer = layer->below)
        layer->closed = true;
    overlays_sweep(app);
    layer_free(app->welcome);
    for (int i = 0; i < TAB_COUNT; i++)
        layer_free(app->tabs[i]);
}

Layer *app_screen(const App *app)
{
    return app->state ? app->tabs[app->tab] : app->welcome;
}

Layer *app_front(const App *app)
{
    return app->overlay ? app->overlay : app_screen(app);
}

bool tab_is_hidden(const App *app, int tab)
{
    return TABS[tab]->is_hidden && TABS[tab]->is_hidden(app);
}

void app_show(App *app, const LayerKind *screen)
{
    for (int i = 0; i < TAB_COUNT; i++)
        if (TABS[i] == screen)
            app->tab = i;
    if (screen->reload)
        screen->reload(app, app_screen(app));
}

Layer *overlay_open(App *app, const LayerKind *kind)
{
    Layer *layer = layer_new(kind);
    layer->below = app->overlay;
    app->overlay = layer;
    return layer;
}

void overlays_sweep(App *app)
{
    Layer **link = &app->overlay;
    while (*link) {
        Layer *layer = *link;
        if (layer->closed) {
            *link = layer->below;
            errand_stop_for(app, layer);
            layer_free(layer);
        } else {
            link = &layer->below;
        }
    }
}

static bool work(App *app, Layer *layer)
{
    bool busy = layer->kind->is_busy && layer->kind->is_busy(layer);
    if (busy)
        layer->kind->work(app, layer);
    arena_free(&app->scratch);
    return busy;
}

bool layers_work(App *app)
{
    return work(app, app_front(app)) || work(app, app_screen(app));
}
