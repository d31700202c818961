#include "app.h"

static void fight_draw(App *app, Layer *layer, Rect area)
{
    (void)app, (void)layer, (void)area;
}

const LayerKind FIGHT_SCREEN = {.name = "Fight", .draw = fight_draw};
const KeyGroup FIGHT_KEYS = {"Fight", {&FIGHT_SCREEN}, {NULL, 0}};
