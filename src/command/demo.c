/* The demo campaign: examples/demo.txt, played into a new file. */
#include "call.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static unsigned char demo_script[] = {
#include "examples/demo.txt.inc"
};

static const NewCampaign DEMO = {.name = "The Barrow of Ash", .seeded = true, .seed = 1};

/* Static, for the exit handler. */
static char scratch_folder[PATH_MAX];
static char scratch_path[PATH_MAX + sizeof "/demo.luckbook"];

static bool play_demo(Session *session, Error *error)
{
    FILE *script = fmemopen(demo_script, sizeof demo_script, "r");
    if (!script)
        out_of_memory();
    Console console = {.session = session, .in_script = true};
    run_script_lines(&console, script, "the demo", error);
    fclose(script);
    return !failed(error);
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
    session_close(console->session);
    console->session = NULL;
    console->path = scratch_path;
    console->path_is_default = false;
    return console_create(console, &DEMO, play_demo, error);
}

bool console_use_scratch_demo(Console *console, Error *error)
{
    atexit(delete_scratch);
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
    if (!(in_place ? console_create(console, &DEMO, play_demo, call->error)
                   : create_in_scratch(console, call->error)))
        return false;
    return report_new_campaign(call);
}
