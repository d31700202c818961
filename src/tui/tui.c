/* The one loop: draw, sleep, take what has come. */
#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "luckbook/action/offers.h"
#include "luckbook/io/progress.h"
#include "luckbook/io/real_time.h"
#include "luckbook/io/watch.h"
#include "luckbook/tui/tui.h"
#include "seat.h"
#include "tui/errands/errands.h"
#include "tui/overlays/overlays.h"
#include "tui/term/terminal.h"

/* Whatever takes long from here on says so, in place of the footer. */
static void start_timing(void)
{
    enum { NOTICE_AFTER_MS = 300 };
    progress_watch_with(draw_notice, NOTICE_AFTER_MS);
}

static void take_keys(App *app)
{
    Key key;
    while (!app->quitting && input_read(&app->scratch, &key)) {
        start_timing();
        app_press(app, key);
        arena_free(&app->scratch);
    }
}

/* Where one offer takes another's place, a finger may be on its way to `y` already. */
static void follow_change(App *app)
{
    const char *offered = first_offer_identity(app_actor(app), &app->scratch);
    if (app->message_lapses)
        app_hush(app);
    app_refresh(app);
    overlays_sweep(app);
    if (*offered && !text_equal(offered, first_offer_identity(app_actor(app), &app->scratch)))
        app->offer_reaction = reaction_start();
}

static bool key_is_waiting(void)
{
    int bytes = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &bytes) != 0 || bytes > 0;
}

/* True if there was work, and so there is a new frame to draw. */
static bool work_until_a_key(App *app)
{
    enum { FRAME_MS = 50 };
    int64_t next_frame = steady_milliseconds() + FRAME_MS;
    if (!layers_work(app))
        return false;
    while (steady_milliseconds() < next_frame && !key_is_waiting() && layers_work(app))
        continue;
    return true;
}

static void run_loop(App *app)
{
    Watch watch = WATCH_NOTHING;
    while (!app->quitting) {
        start_timing();
        Book *book = app->state ? app->console->book : NULL;
        bool newly_watched = book && !text_equal(watch.path, book_path(book));
        if (newly_watched)
            watch_follow(&watch, book_path(book));
        if (book && (watch_stirred(&watch) || newly_watched) && book_changed_elsewhere(book))
            follow_change(app);
        errands_collect(app);
        overlays_sweep(app);
        app_draw(app);
        arena_free(&app->scratch);
        bool busy = work_until_a_key(app);
        if (!terminal_wait(watch.events, busy ? 0 : errands_patience(app, watch_patience(&watch))))
            break;
        take_keys(app);
    }
    progress_stop();
    watch_end(&watch);
}

static bool is_first_run(const Console *console)
{
    return console->seat == SEAT_DM && !console->book && access(console->path, F_OK) != 0 &&
           errno == ENOENT;
}

bool tui_run(Console *console, Error *error)
{
    App app = {.console = console, .page = 1};
    layers_start(&app);
    bool ready = (is_first_run(console) || app_reload(&app, error)) && terminal_open(error);
    if (ready) {
        app_go_home(&app);
        own_answers_dismiss(&app);
        console->on_screen = true;
        input_start();
        draw_start();
        run_loop(&app);
        app_drop_snapshots(&app);
        terminal_close();
        console->on_screen = false;
    }
    attached_server_stop(&app.server);
    errands_end(&app);
    layers_end(&app);
    app_hush(&app);
    arena_free(&app.hotspot_arena);
    arena_free(&app.model);
    arena_free(&app.scratch);
    arena_free(&app.arena);
    return ready;
}
