/* The demo campaign: examples/demo.txt, played into a new file. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "command/call.h"
#include "command/files/files.h"
#include "command/verbs.h"

static unsigned char demo_script[] = {
#include "examples/demo.txt.inc"
};

enum { WEEK = 7 * 24 * 60 * 60 };

/* Static, for the exit handler. */
static char scratch_folder[PATH_MAX];
static char scratch_path[PATH_MAX + sizeof "/demo.luckbook"];

/* Where the next session starts, or else the script's end. */
static size_t next_session(size_t from)
{
    static const char START[] = "\nsession start";
    const unsigned char *found =
        memmem(demo_script + from, sizeof demo_script - from, START, strlen(START));
    return found ? (size_t)(found - demo_script) + 1 : sizeof demo_script;
}

/* The party is made a week before it first plays, and the last session is today's. */
static int64_t founding_time(void)
{
    int64_t at = time(NULL);
    for (size_t from = next_session(0); from < sizeof demo_script; from = next_session(from))
        at -= WEEK;
    return at;
}

static bool play_demo(Book *book, Error *error)
{
    Console console = {.book = book, .in_script = true};
    int64_t at = founding_time();
    for (size_t from = 0; from < sizeof demo_script && !failed(error); from = next_session(from)) {
        FILE *part = fmemopen(demo_script + from, next_session(from) - from, "r");
        if (!part)
            out_of_memory();
        book_backdate(book, at);
        run_script_lines(&console, part, "the demo", (Words){0}, error);
        fclose(part);
        at += WEEK;
    }
    book_backdate(book, 0);
    return !failed(error);
}

static bool create_demo(Console *console, Error *error)
{
    NewCampaign demo = {"The Barrow of Ash", GAME_FALGORNA, .seeded = true, .seed = 1,
                        .at = founding_time()};
    return console_create(console, &demo, play_demo, error);
}

static void delete_scratch(void)
{
    unlink(scratch_path);
    rmdir(scratch_folder);
}

static bool create_in_scratch(Console *console, Error *error)
{
    const char *parent = getenv("TMPDIR");
    snprintf(scratch_folder, sizeof scratch_folder, "%s/luckbook-XXXXXX",
             parent && *parent ? parent : P_tmpdir);
    if (!mkdtemp(scratch_folder))
        return bad_file(
            error, "No scratch folder could be made for the demo: %s. Name a file for it with -f.",
            strerror(errno));
    snprintf(scratch_path, sizeof scratch_path, "%s/demo.luckbook", scratch_folder);
    book_close(console->book);
    console->book = NULL;
    console->path = scratch_path;
    console->path_is_default = false;
    return create_demo(console, error);
}

bool console_use_scratch_demo(Console *console, Error *error)
{
    atexit(delete_scratch);
    console->scratch = true;
    return create_in_scratch(console, error);
}

bool run_demo(Call *call)
{
    Console *console = call->console;
    bool in_place = console->path_is_option || console->on_screen || console->in_script;
    if (!in_place && console->can_open_screen) {
        console->wants_screen = true;
        return console_use_scratch_demo(console, call->error);
    }
    if (!(in_place ? create_demo(console, call->error) : create_in_scratch(console, call->error)))
        return false;
    return report_new_campaign(call);
}
