/* The keys of creation: answering, rolling, and going from step to step. */
#include <stdlib.h>

#include "creation.h"
#include "tui/term/capture.h"

static Query *focused(const Questionnaire *questionnaire)
{
    return &questionnaire->queries.items[questionnaire->first + questionnaire->focus];
}

static void answer(Reply *reply, const char *text)
{
    editor_set(&reply->editor, text);
    reply->faces = NULL;
}

/* The answer of the `roll` command; NULL, with a message, if it failed. */
static json_t *send_roll(App *app, const char *dice)
{
    Capture capture;
    Console console = {.output = *capture_start(&capture, 0)};
    console.output.style = OUTPUT_JSON;
    Error error = {0};
    Words words = words_from(&app->scratch, (const char *const[]){"roll", dice, NULL});
    if (!command_run(&console, &app->scratch, words, NULL, &error))
        app_fail(app, &error);
    return json_loads(capture_end(&capture, &app->scratch), 0, NULL);
}

static void roll_for(App *app, Layer *layer, const Query *query)
{
    json_t *rolled = send_roll(app, query->dice);
    if (!rolled)
        return;
    const json_t *dice = json_object_get(rolled, "dice");
    Text faces = {.arena = &layer->arena};
    for (size_t i = 0; i < json_array_size(dice); i++)
        text_join(&faces, " ", "%d", (int)json_integer_value(json_array_get(dice, i)));
    int total = (int)json_integer_value(json_object_get(rolled, "total"));
    answer(query->reply, arena_printf(&app->scratch, "%d", total));
    query->reply->faces = text_string(&faces);
    json_decref(rolled);
}

static void roll_the_rest(App *app, Layer *layer)
{
    Questionnaire *questionnaire = layer->state;
    for (int i = questionnaire->first; i < questionnaire->queries.count; i++) {
        const Query *query = &questionnaire->queries.items[i];
        if (query->dice && !*query_value(&app->scratch, query))
            roll_for(app, layer, query);
    }
}

static void turn_page(Questionnaire *questionnaire, int direction)
{
    int step = (int)questionnaire->step + direction;
    while (questionnaire->skipped[step])
        step += direction;
    questionnaire->step = (Step)step;
    questionnaire->focus = 0;
    questionnaire->top = 0;
}

/* The words give every total as if typed, in the order in which the rules ask for them. */
static Rolls credited_rolls(App *app, const Questionnaire *questionnaire, Words words)
{
    Arena *arena = &app->scratch;
    Rolls credited = {0};
    Outcome outcome = {0};
    if (!command_preview(app->console, arena, words, &outcome, &(Error){0}))
        return credited;
    Rolls rolls = outcome.entries.items[0].rolls;
    for (int i = 0, next = 0; i < questionnaire->queries.count; i++) {
        const Query *query = &questionnaire->queries.items[i];
        while (next < rolls.count && rolls.items[next].by != ROLLED_BY_TABLE)
            next++;
        if (!query->dice || next == rolls.count)
            continue;
        const Roll *roll = &rolls.items[next++];
        VEC_PUSH(arena, &credited,
                 (Roll){.dice = arena_text(arena, roll->dice),
                        .total = roll->total,
                        .by = query->reply->faces ? ROLLED_BY_PROGRAM : ROLLED_BY_TABLE,
                        .purpose = arena_text(arena, roll->purpose)});
    }
    return credited;
}

static void record_character(App *app, Layer *layer)
{
    Words words = questionnaire_words(&app->scratch, layer->state, &app->state->tables);
    app->console->rolled = credited_rolls(app, layer->state, words);
    app_send(app, words, layer);
    app->console->rolled = (Rolls){0};
}

static void go_on(App *app, Layer *layer)
{
    Questionnaire *questionnaire = layer->state;
    if (questionnaire_unrolled(questionnaire) > 0)
        roll_the_rest(app, layer);
    else if (questionnaire->blocked)
        app_complain(app, questionnaire->failure);
    else if (questionnaire->step == STEP_AGE)
        record_character(app, layer);
    else
        turn_page(questionnaire, 1);
}

static void go_back(App *app, Layer *layer)
{
    Questionnaire *questionnaire = layer->state;
    if (questionnaire->step > STEP_NAME) {
        turn_page(questionnaire, -1);
        questionnaire->touched = false;
        questionnaire_refresh(app, layer);
    } else if (questionnaire->discarding ||
               !*query_value(&app->scratch, questionnaire->queries.items)) {
        layer->closed = true;
    } else {
        questionnaire->discarding = true;
        app_say(app, WARN "Press Esc again to throw this character away.");
    }
}

static void count(App *app, const Query *query, int change)
{
    int number = 0;
    const char *value = query_value(&app->scratch, query);
    if (!*value || text_to_int(value, query->label, 0, LIMIT_NUMBER, &number, &(Error){0}))
        answer(query->reply, arena_printf(&app->scratch, "%d", max_int(0, number + change)));
}

static void move(App *app, Layer *layer, int rows)
{
    Questionnaire *questionnaire = layer->state;
    const Query *query = focused(questionnaire);
    if (query->choices.count > 0) {
        int choice = query_choice(&app->scratch, query) + rows;
        answer(query->reply,
               query->choices.items[clamp_int(choice, 0, query->choices.count - 1)].name);
    } else {
        questionnaire->focus = clamp_int(questionnaire->focus + rows, 0,
                                         questionnaire->queries.count - questionnaire->first - 1);
    }
    questionnaire->touched = false;
    questionnaire_refresh(app, layer);
}

static void type(App *app, Layer *layer, Key key)
{
    Questionnaire *questionnaire = layer->state;
    const Query *query = focused(questionnaire);
    bool replaces = query->dice || query->counts || query->choices.count > 0;
    if (query->dice && key.code == ' ') {
        roll_for(app, layer, query);
        move(app, layer, 1);
        return;
    }
    if (replaces && key.text && !questionnaire->touched)
        answer(query->reply, "");
    if (editor_press(&query->reply->editor, key))
        query->reply->faces = NULL;
    questionnaire->touched = true;
    questionnaire_refresh(app, layer);
}

static bool act(App *app, Layer *layer, Verb verb)
{
    Questionnaire *questionnaire = layer->state;
    switch (verb) {
    case DO_BACK:
        go_back(app, layer);
        return true;
    case DO_ACCEPT:
        go_on(app, layer);
        break;
    case DO_LEFT:
    case DO_RIGHT:
        if (!focused(questionnaire)->counts) {
            type(app, layer, (Key){.code = verb == DO_LEFT ? PRESS_LEFT : PRESS_RIGHT});
            return true;
        }
        count(app, focused(questionnaire), verb == DO_LEFT ? -1 : 1);
        break;
    default:
        return false;
    }
    questionnaire->touched = false;
    if (!layer->closed)
        questionnaire_refresh(app, layer);
    return true;
}

const LayerKind CREATION_OVERLAY = {
    .name = "Create a character",
    .state_size = sizeof(Questionnaire),
    .draw = creation_draw,
    .step = move,
    .act = act,
    .type = type,
    .reload = questionnaire_refresh,
};

void creation_open(App *app)
{
    questionnaire_refresh(app, overlay_open(app, &CREATION_OVERLAY));
}
