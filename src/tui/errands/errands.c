#include "errands.h"

#include <unistd.h>

#include "tui/overlays/overlays.h"

/* Up to this many entries, all is read in a blink, and keys that are typed ahead find it done. */
enum { SHORT_LEDGER = 2000, LISTEN_EVERY_MS = 15 };

struct ErrandOut {
    Errand errand;
    Worker worker;
    bool stopped;
    Arena arena;
    ErrandOut *older;
};

/* A campaign that has been deleted can be read only through the connection that is open. */
bool errands_take_long(const App *app)
{
    Entries recent = app->recent;
    return recent.count > 0 && recent.items[recent.count - 1].id > SHORT_LEDGER &&
           access(app->console->path, F_OK) == 0;
}

static void discard(ErrandOut *out)
{
    Arena arena = out->arena; /* it is in there itself */
    arena_free(&arena);
}

static bool send_out(App *app, Errand errand, const void *order)
{
    Arena arena = {0};
    ErrandOut *out = arena_alloc(&arena, sizeof *out);
    errand.title = errand.title ? arena_text(&arena, errand.title) : NULL;
    *out = (ErrandOut){errand, .arena = arena, .older = app->errands};
    if (!worker_start(&out->worker, &out->arena, app->console, errand.work, order)) {
        discard(out);
        return false;
    }
    app->errands = out;
    return true;
}

static void do_at_once(App *app, const Errand *errand, const void *order)
{
    Arena arena = {0};
    Text answer = {.arena = &arena};
    Error error = {0};
    errand->work(app->console, order, &answer, &error);
    const char *bytes = text_string(&answer);
    errand->done(app, errand, &(Parcel){bytes, bytes + answer.length}, &error);
    arena_free(&arena);
}

void errand_start(App *app, Errand errand, const void *order)
{
    if (errand.owner)
        errand_stop_for(app, errand.owner);
    if (!errands_take_long(app) || !send_out(app, errand, order))
        do_at_once(app, &errand, order);
}

static ErrandOut *out_for(const App *app, const Layer *owner)
{
    ErrandOut *out = app->errands;
    while (out && (out->stopped || out->errand.owner != owner))
        out = out->older;
    return out;
}

bool errand_is_out_for(const App *app, const Layer *owner)
{
    return out_for(app, owner) != NULL;
}

/* It stays on the list until it has ended, since clearing a half-made file away takes a while. */
static void stop(ErrandOut *out)
{
    worker_stop(&out->worker);
    out->stopped = true;
}

void errand_stop_for(App *app, const Layer *owner)
{
    ErrandOut *out = out_for(app, owner);
    if (out)
        stop(out);
}

static bool is_in_frame(const ErrandOut *out)
{
    return !out->stopped && !out->errand.owner;
}

static ErrandOut *next_for_escape(const App *app)
{
    ErrandOut *out = app->overlay ? NULL : app->errands;
    while (out && (!is_in_frame(out) || out->errand.persistence == NEVER_STOPS))
        out = out->older;
    return out;
}

bool errands_heed_escape(App *app)
{
    ErrandOut *out = next_for_escape(app);
    if (out) {
        stop(out);
        app_say(app, arena_printf(&app->scratch, DIM "Stopped: " PLAIN "%s", out->errand.title));
    }
    return out != NULL;
}

/* An answer would take the keys from whatever is being typed or asked. */
static bool is_held_back(const App *app, const ErrandOut *out)
{
    return is_in_frame(out) && out->errand.persistence != NEVER_STOPS && app->overlay &&
           (app->overlay->kind->type || app->overlay->kind == &QUESTION_OVERLAY);
}

void errands_collect(App *app)
{
    for (ErrandOut **link = &app->errands; *link;) {
        ErrandOut *out = *link;
        if (!worker_listen(&out->worker, 0) || is_held_back(app, out)) {
            link = &out->older;
            continue;
        }
        *link = out->older;
        if (!out->stopped) {
            Error error = {0};
            Parcel answer = worker_answer(&out->worker, &error);
            out->errand.done(app, &out->errand, &answer, &error);
            overlays_sweep(app);
        }
        discard(out);
    }
}

int errands_patience(const App *app, int patience)
{
    for (const ErrandOut *out = app->errands; out; out = out->older)
        if (out->worker.process)
            return patience < 0 ? LISTEN_EVERY_MS : min_int(patience, LISTEN_EVERY_MS);
    return patience;
}

void errands_draw(App *app, Rect *area)
{
    const ErrandOut *out = next_for_escape(app);
    bool stoppable = out != NULL;
    for (const ErrandOut *other = app->errands; other && !out; other = other->older)
        out = is_in_frame(other) ? other : NULL;
    if (!out)
        return;
    Arena *arena = &app->scratch;
    const char *progress = out->worker.process ? worker_progress(&out->worker, arena) : "Ready";
    const char *state = arena_printf(arena, WARN "  %s%s", *progress ? progress : "Working...",
                                     stoppable ? STRONG "  Esc" DIM " stop" : "");
    Rect row = cut_bottom(area, 1);
    draw_text(cut_left(&row, min_int(shown_width(out->errand.title),
                                     max_int(0, row.width - shown_width(state)))),
              out->errand.title);
    draw_text(row, state);
}

static void see_through(App *app, ErrandOut *out)
{
    const Output shell = {.stream = stderr};
    if (!worker_listen(&out->worker, 0))
        output_line(&shell, arena_printf(&app->scratch, "Finishing: %s", out->errand.title));
    worker_listen(&out->worker, -1);
    Error error = {0};
    worker_answer(&out->worker, &error);
    if (failed(&error))
        output_line(&shell, arena_printf(&app->scratch, "%s failed. %s", out->errand.title,
                                         actor_error_text(app_actor(app), &error)));
}

void errands_end(App *app)
{
    for (ErrandOut *out = app->errands; out; out = out->older)
        if (out->errand.persistence == STOPS_AT_QUITTING)
            stop(out);
    while (app->errands) {
        ErrandOut *out = app->errands;
        app->errands = out->older;
        if (out->stopped)
            worker_listen(&out->worker, -1);
        else
            see_through(app, out);
        discard(out);
    }
}
