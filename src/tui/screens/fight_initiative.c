/* Going round the table for initiative: each player character, then each sort of foe. */
#include "fight.h"
#include "luckbook/view/fight.h"
#include "tui/overlays/overlays.h"
#include "tui/widgets/editor.h"

typedef struct {
    InitiativeGroups groups;
    int asked;
    Editor editor;
} RollCall;

void initiative_open(App *app)
{
    if (!app->party.turn) {
        app_complain(app, "Nobody in the fight can act. E ends it.");
        return;
    }
    Layer *layer = overlay_open(app, &INITIATIVE_OVERLAY);
    RollCall *call = layer->state;
    call->editor.text.arena = &layer->arena;
    call->groups = view_initiative_groups(&layer->arena, app->state);
    layer->closed = call->groups.count == 0;
}

static void initiative_draw(App *app, Layer *layer, Rect area)
{
    RollCall *call = layer->state;
    Words names = call->groups.items[call->asked].names;
    const char *title =
        arena_printf(&app->scratch, "Initiative, %d of %d", call->asked + 1, call->groups.count);
    Rect row = rect_inset(draw_box(cut_bottom(&area, 3), title), 1, 0);
    Text who = {.arena = &app->scratch};
    text_add(&who, STRONG "%s" PLAIN, names.items[0]);
    if (names.count > 1)
        text_add(&who, " and %d more", names.count - 1);
    text_add(&who, " rolled ");
    draw_text(cut_left(&row, shown_width(text_string(&who))), text_string(&who));
    editor_draw(&call->editor, &app->scratch, row);
}

static void initiative_step(App *app, Layer *layer, int rows)
{
    (void)app;
    RollCall *call = layer->state;
    editor_set(&call->editor, "");
    layer->closed = call->asked + rows >= call->groups.count;
    call->asked = clamp_int(call->asked + rows, 0, call->groups.count - 1);
}

/* app_take closes the layer to say that it has succeeded. */
static bool send_roll(App *app, Layer *layer, Words names, const char *roll)
{
    app_hush(app);
    layer->closed = false;
    app_take(app, action_to_set_initiative(&app->scratch, names, roll), layer);
    return layer->closed;
}

static bool initiative_act(App *app, Layer *layer, Verb verb)
{
    if (verb != DO_ACCEPT)
        return false;
    RollCall *call = layer->state;
    Words names = call->groups.items[call->asked].names;
    const char *roll = text_trim(&app->scratch, editor_text(&call->editor));
    if (!*roll || send_roll(app, layer, names, roll))
        initiative_step(app, layer, 1);
    return true;
}

static void initiative_type(App *app, Layer *layer, Key key)
{
    (void)app;
    editor_press(&((RollCall *)layer->state)->editor, key);
}

const LayerKind INITIATIVE_OVERLAY = {
    .name = "Initiative",
    .state_size = sizeof(RollCall),
    .draw = initiative_draw,
    .step = initiative_step,
    .act = initiative_act,
    .type = initiative_type,
};
