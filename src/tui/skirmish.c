#include "app.h"

static void skirmish_draw(App *app, Layer *layer, Rect area)
{
    (void)app, (void)layer, (void)area;
}

static bool is_hidden(const App *app)
{
    return app != NULL;
}

const LayerKind SKIRMISH_SCREEN = {
    .name = "Skirmish", .draw = skirmish_draw, .is_hidden = is_hidden};
const KeyGroup SKIRMISH_KEYS = {"Skirmish", {&SKIRMISH_SCREEN}, {NULL, 0}};
