/* The commands that change nothing, and the backup after a session, as errands. */
#include "errands.h"
#include "tui/overlays/overlays.h"
#include "tui/term/capture.h"

/* A message goes with the next key, which may be on its way already. */
static void raise_alarm(App *app, const char *text)
{
    app->alarm = arena_text(&app->arena, text);
    app_complain(app, text);
}

void show_answer(App *app, const Errand *errand, Parcel *answer, const Error *error)
{
    const char *text = failed(error) ? "" : unpack_text(answer, &app->scratch);
    if (error->kind == ERROR_FILE)
        raise_alarm(app, actor_error_text(app_actor(app), error));
    else if (failed(error))
        app_fail(app, error);
    else if (*text)
        pager_open(app, errand->title, text);
}

typedef struct {
    Words words;
    int width;
} CommandOrder;

static void run_command(Console *console, const void *order, Text *answer, Error *error)
{
    const CommandOrder *command = order;
    Console own = *console;
    Capture capture;
    own.output = *capture_start(&capture, command->width);
    own.output.ascii = console->output.ascii;
    command_run(&own, answer->arena, command->words, NULL, error);
    pack_text(answer, capture_end(&capture, answer->arena));
}

bool send_as_errand(App *app, Words words, const char *title)
{
    LedgerUse use = errands_take_long(app) ? command_ledger_use(app->console, &app->scratch, words)
                                           : LEDGER_BARELY_READ;
    if (use == LEDGER_BARELY_READ)
        return false;
    errand_start(
        app,
        (Errand){run_command, show_answer, .title = title,
                 .persistence = use == LEDGER_COPIED ? STOPS_AT_ESCAPE : STOPS_AT_QUITTING},
        &(CommandOrder){words, pager_text_width(app)});
    return true;
}

static void back_up(Console *console, const void *order, Text *answer, Error *error)
{
    (void)answer;
    console_keep_backup(console, *(const int *)order, error);
}

static void tell_of_backup(App *app, const Errand *errand, Parcel *answer, const Error *error)
{
    (void)errand;
    (void)answer;
    if (failed(error))
        raise_alarm(app,
                    arena_printf(&app->scratch, "The session ended, but no backup was made: %s",
                                 actor_error_text(app_actor(app), error)));
}

void start_session_backup(App *app)
{
    int number = app->console->ended_session;
    app->console->ended_session = 0;
    if (number)
        errand_start(app,
                     (Errand){back_up, tell_of_backup,
                              .title = arena_printf(&app->scratch, "Session %d's backup", number),
                              .persistence = NEVER_STOPS},
                     &number);
}
