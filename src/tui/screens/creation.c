/* The keys of creation. */
#include "creation.h"

const Query *focused_query(const CreationOverlay *creation)
{
    const Questionnaire *questionnaire = &creation->questionnaire;
    return &questionnaire->queries.items[questionnaire->first + creation->focus];
}

static void refresh(App *app, Layer *layer)
{
    CreationOverlay *creation = layer->state;
    Questionnaire *questionnaire = &creation->questionnaire;
    questionnaire_refresh(app_actor(app), questionnaire);
    creation->discarding = false;
    creation->focus =
        clamp_int(creation->focus, 0, questionnaire->queries.count - questionnaire->first - 1);
    const Reply *reply = focused_query(creation)->reply;
    if (reply != creation->edited)
        editor_set(&creation->editor, "");
    editor_follow(&creation->editor, text_string(&reply->typed));
    creation->edited = reply;
}

static void turn(App *app, Layer *layer, Action (*how)(const Actor *, Arena *, Questionnaire *))
{
    CreationOverlay *creation = layer->state;
    Step step = creation->questionnaire.step;
    Action action = how(app_actor(app), &app->scratch, &creation->questionnaire);
    if (creation->questionnaire.step != step)
        creation->focus = creation->top = 0;
    app_take(app, action, layer);
}

static void go_back(App *app, Layer *layer)
{
    CreationOverlay *creation = layer->state;
    Questionnaire *questionnaire = &creation->questionnaire;
    if (questionnaire_go_back(questionnaire)) {
        creation->focus = creation->top = 0;
        creation->touched = false;
        refresh(app, layer);
    } else if (creation->discarding || !*query_value(&app->scratch, questionnaire->queries.items)) {
        layer->closed = true;
    } else {
        creation->discarding = true;
        app_say(app, WARN "Press Esc again to throw this character away.");
    }
}

static void move(App *app, Layer *layer, int rows)
{
    CreationOverlay *creation = layer->state;
    const Query *query = focused_query(creation);
    if (query->choices.count > 0)
        query_move_choice(&app->scratch, query, rows);
    else
        creation->focus += rows;
    creation->touched = false;
    refresh(app, layer);
}

static void type(App *app, Layer *layer, Key key)
{
    CreationOverlay *creation = layer->state;
    const Query *query = focused_query(creation);
    if (query->dice && key.code == ' ') {
        Error error = {0};
        if (!query_roll(&app->scratch, query, &error))
            app_fail(app, &error);
        move(app, layer, 1);
        return;
    }
    bool replaces = (query->dice || query->counts_by || query->choices.count > 0) && key.text &&
                    !creation->touched;
    if (replaces)
        editor_set(&creation->editor, "");
    if (editor_press(&creation->editor, key) || replaces)
        query_answer(query, editor_text(&creation->editor));
    creation->touched = true;
    refresh(app, layer);
}

static void count(App *app, Layer *layer, int change)
{
    CreationOverlay *creation = layer->state;
    const Query *query = focused_query(creation);
    if (query->most_picks > 0)
        app_take(
            app,
            questionnaire_pick(app_actor(app), &app->scratch, &creation->questionnaire, change),
            layer);
    else
        query_count(&app->scratch, query, change);
}

static bool act(App *app, Layer *layer, Verb verb)
{
    CreationOverlay *creation = layer->state;
    switch (verb) {
    case DO_BACK:
        go_back(app, layer);
        return true;
    case DO_ACCEPT:
        turn(app, layer, questionnaire_go_on);
        break;
    case DO_MORE:
        turn(app, layer, questionnaire_skip);
        break;
    case DO_LAST:
        turn(app, layer, questionnaire_finish);
        break;
    case DO_LEFT:
    case DO_RIGHT:
        if (!focused_query(creation)->counts_by && !focused_query(creation)->most_picks) {
            type(app, layer, (Key){.code = verb == DO_LEFT ? PRESS_LEFT : PRESS_RIGHT});
            return true;
        }
        count(app, layer, verb == DO_LEFT ? -1 : 1);
        break;
    default:
        return false;
    }
    creation->touched = false;
    if (!layer->closed)
        refresh(app, layer);
    return true;
}

const LayerKind CREATION_OVERLAY = {
    .name = "Create a character",
    .state_size = sizeof(CreationOverlay),
    .draw = creation_draw,
    .step = move,
    .act = act,
    .type = type,
    .reload = refresh,
};

void creation_open(App *app)
{
    Layer *layer = overlay_open(app, &CREATION_OVERLAY);
    CreationOverlay *creation = layer->state;
    creation->questionnaire = (Questionnaire){.arena = &layer->arena, .cache = &layer->cache};
    creation->editor.text.arena = &layer->arena;
    refresh(app, layer);
}
