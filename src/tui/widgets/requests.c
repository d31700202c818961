#include "requests.h"

#include "luckbook/action/requests.h"
#include "tui/overlays/overlays.h"

enum { INDENT = 2 };

/* Control keys, so that they work in the middle of typing. */
static const Binding KEYS[] = {
    {{CONTROL('Y')}, DO_ALLOW, NULL, "allow the player's request that is shown", NULL, 0},
    {{CONTROL('O')}, DO_ALLOW_AT_COST, NULL, "allow it at another cost", NULL, 0},
    {{CONTROL('X')}, DO_DENY, NULL, "deny it", NULL, 0},
    {{CONTROL('T')}, DO_NEXT_REQUEST, NULL, "show the next request that waits", NULL, 0},
    {{CONTROL('L')}, DO_READ_REQUEST, NULL, "list all of its outcome, if that is long", NULL, 0},
};

const KeyGroup REQUEST_KEYS = {
    "Requests",
    {EVERY_TAB, &FORM_OVERLAY, &PICKER_OVERLAY, &PROMPT_OVERLAY, &PAGER_OVERLAY, &QUESTION_OVERLAY,
     &SEARCH_OVERLAY, &CREATION_OVERLAY, &INITIATIVE_OVERLAY, &PAST_OVERLAY, &CHARTS_OVERLAY,
     &STATEMENT_OVERLAY, &DAILY_LIST_OVERLAY, &ENCOUNTERS_OVERLAY, &BESTIARY_OVERLAY,
     &RANDOM_TABLES_OVERLAY, &PASTE_OVERLAY},
    LIST_OF(KEYS)};

static int waiting_count(const App *app)
{
    bool for_dm = app->state && app_seat(app).kind == SEAT_DM;
    return for_dm ? app->state->requests.waiting.count : 0;
}

/* The one that is shown stays while it waits, whatever else arrives; then comes the oldest. */
static const Request *request_to_show(App *app)
{
    RequestLine *line = &app->request_line;
    const Request *request = NULL;
    if (waiting_count(app) > 0) {
        request = request_numbered(app->state, line->wanted);
        if (!request)
            request = app->state->requests.waiting.items;
    }
    if (line->shown && line->shown != line->answered && !request_numbered(app->state, line->shown))
        line->reaction = reaction_start();
    line->shown = line->wanted = request ? request->id : 0;
    return request;
}

static int place_of(const App *app, const Request *request)
{
    return (int)(request - app->state->requests.waiting.items);
}

/* The key that lists the outcome is named where that is cut short. */
static bool is_worth_a_hint(Verb verb, const Request *request, int waiting)
{
    if (verb == DO_ALLOW_AT_COST)
        return request->cost > 0;
    return verb == DO_NEXT_REQUEST ? waiting > 1 : verb != DO_READ_REQUEST;
}

static void draw_keys(App *app, Rect row, const Request *request)
{
    enum { WIDTH_FOR_KEY_NAMES = 72 };
    Arena *arena = &app->scratch;
    int count = waiting_count(app);
    bool roomy = row.width >= WIDTH_FOR_KEY_NAMES;
    const char *labels[] = {"allow", roomy ? "other cost" : "cost", "deny",
                            arena_printf(arena, roomy ? "next (%d of %d)" : "%d/%d",
                                         place_of(app, request) + 1, count)};
    cut_left(&row, roomy ? 2 : 0);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (!is_worth_a_hint(KEYS[i].verb, request, count))
            continue;
        int key = KEYS[i].keys[0];
        const char *hint = arena_printf(arena, STRONG "%s%c" DIM " %s", roomy ? "Ctrl-" : "^",
                                        key - CONTROL('A') + 'A', labels[i]);
        Rect place = cut_left(&row, shown_width(hint) + 2);
        draw_text(place, hint);
        app_hotspot(app, (Hotspot){place, .key = key});
    }
}

/* Trying the request reads the file, so that is not done for every frame. */
static const Preview *outcome_of(App *app, const Request *request)
{
    RequestLine *line = &app->request_line;
    if (line->previewed != request->id)
        line->outcome = request_outcome(app_actor(app), &app->model, request);
    line->previewed = request->id;
    return &line->outcome;
}

static Words request_lines(App *app, const Request *request, int width)
{
    Arena *arena = &app->scratch;
    const char *plea = request_plea(app_actor(app), arena, request);
    Words rows = shown_lines(arena_printf(arena, WARN "? %s", plea), width);
    Words outcome = preview_lines(app, outcome_of(app, request), width - INDENT);
    for (int i = 0; i < outcome.count; i++)
        VEC_PUSH(arena, &rows, arena_printf(arena, "%*s%s", INDENT, "", outcome.items[i]));
    return rows;
}

void requests_draw(App *app, Rect *area)
{
    enum { LEAST_ROWS = 2 };
    const Request *request = request_to_show(app);
    if (!request)
        return;
    draw_keys(app, cut_bottom(area, 1), request);
    Words rows = request_lines(app, request, area->width);
    int most = max_int(area->height / (app->overlay ? 4 : 3), LEAST_ROWS);
    Rect place = cut_bottom(area, min_int(rows.count, most));
    if (rows.count > most) {
        Rect last = cut_bottom(&place, 1);
        draw_text(rect_inset(last, INDENT, 0),
                  arena_printf(&app->scratch, STRONG "Ctrl-L" WARN " lists %d more lines",
                               rows.count - place.height));
        app_hotspot(app, (Hotspot){last, .key = CONTROL('L')});
        rows.count = place.height;
    }
    draw_lines(place, rows);
}

static void read_whole(App *app, const Request *request)
{
    Arena *arena = &app->scratch;
    Words rows = request_lines(app, request, pager_text_width(app));
    pager_open(app, arena_printf(arena, "Request %d", request->id),
               arena_printf(arena, "%s\n", words_join(arena, rows, "\n")));
}

static void show_next(App *app)
{
    RequestLine *line = &app->request_line;
    const Request *request = request_numbered(app->state, line->wanted);
    int next = request ? (place_of(app, request) + 1) % app->state->requests.waiting.count : 0;
    line->wanted = app->state->requests.waiting.items[next].id;
}

bool answers_request(Words words)
{
    return text_equal(words.items[0], "approve") || text_equal(words.items[0], "deny");
}

static void send_answer(App *app, const Request *request, bool allows)
{
    Arena *arena = &app->scratch;
    int id = request->id;
    app_take(app, allows ? action_to_allow(arena, request) : action_to_deny(arena, request), NULL);
    if (!request_numbered(app->state, id))
        app->request_line.answered = id;
}

void requests_act(App *app, Verb verb)
{
    RequestLine *line = &app->request_line;
    if (waiting_count(app) == 0) {
        app_complain_for_now(app, "No request is waiting for your answer.");
        return;
    }
    const Request *request = request_numbered(app->state, line->shown);
    if (verb == DO_NEXT_REQUEST)
        show_next(app);
    else if (verb == DO_READ_REQUEST && request)
        read_whole(app, request);
    else if (!request || line->wanted != line->shown || !reaction_is_over(line->reaction))
        app_complain(app, "The request has just changed. Read it, and press the key again.");
    else if (verb == DO_ALLOW_AT_COST)
        app_take(app, action_to_allow_at_cost(app_actor(app), &app->scratch, request), NULL);
    else
        send_answer(app, request, verb == DO_ALLOW);
}
