/* The shell's way in: a command or the screen, and the exit code. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "luckbook/action/glance.h"
#include "luckbook/book/book.h"
#include "luckbook/command/invocation.h"
#include "luckbook/io/progress.h"
#include "luckbook/io/streams.h"
#include "luckbook/tui/tui.h"
#include "luckbook/web/web.h"

static Output output_to(FILE *stream)
{
    Output output = {.stream = stream};
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0)
        return output;
    const char *no_colour = getenv("NO_COLOR");
    output.style = (no_colour && *no_colour) || text_equal(getenv("TERM"), "dumb") ? OUTPUT_PLAIN
                                                                                   : OUTPUT_COLOUR;
    output.ascii = !use_terminal_locale(); /* only for a terminal, since loading it takes time */
    output.width = size.ws_col;
    return output;
}

static void print_version(const Output *output)
{
    if (output->style == OUTPUT_JSON)
        output_json(output, json_pack("{ss}", "version", LUCKBOOK_VERSION));
    else
        output_line(output, "luckbook " LUCKBOOK_VERSION);
}

static bool run_remote_screen(Console *console, Error *error)
{
    if (!console->can_open_screen)
        return bad_input(error, "The screen needs a terminal, and no --json. Connect with ssh -t, "
                                "or give a command, such as show or help.");
    /* Ctrl-\ must not leave a core file, nor a missing campaign bring the offer to make one. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    return console_open(console, error) && tui_run(console, error);
}

static bool run_command(Console *console, Arena *arena, Words words, Error *error)
{
    /* Not for a job in the background, which would write over whatever is in front. */
    if (tcgetpgrp(STDERR_FILENO) == getpgrp())
        progress_watch(stderr, PROGRESS_DELAY_MS);
    bool done = command_run(console, arena, words, NULL, error);
    progress_stop();
    return done;
}

static bool run(Console *console, Arena *arena, const Invocation *invocation, Error *error)
{
    if (invocation->version) {
        print_version(&console->output);
        return true;
    }
    if (invocation->words.count > 0)
        return run_command(console, arena, invocation->words, error) &&
               (!console->wants_screen || tui_run(console, error));
    if (console->remote)
        return run_remote_screen(console, error);
    if (!console->can_open_screen)
        return bad_input(error, "The screen needs a terminal, and no --json. Give a command "
                                "instead, such as show or help.");
    return tui_run(console, error);
}

/* For the scripts in completion/: "files", or else "words" and then one on each line. */
static int print_completion(ShellLine line)
{
    Arena arena = {0};
    Console console = {0};
    Completion completion = shell_complete(&console, &arena, line);
    puts(completion.wants_file ? "files" : "words");
    for (int i = 0; i < completion.candidates.count; i++)
        puts(completion.candidates.items[i]);
    book_close(console.book);
    arena_free(&arena);
    return stream_delivered(stdout) ? EXIT_SUCCESS : ERROR_FILE;
}

/* A lost answer is a failure, unless that would have a recorded change given twice. */
static ErrorKind deliver_answer(const Console *console)
{
    if (stream_delivered(stdout))
        return ERROR_NONE;
    bool recorded = console->created || (console->book && book_has_recorded(console->book));
    fprintf(stderr, "The answer could not be written in full. %s\n",
            recorded ? "The change was recorded all the same."
                     : "Check where it goes, and whether that disk is full.");
    return recorded ? ERROR_NONE : ERROR_FILE;
}

int main(int argc, char **argv)
{
    /* A change is committed before it is printed, so a closed pipe mustn't look like a failure. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size gets a message */
    if (argc == 5 && text_equal(argv[1], "--complete"))
        return print_completion((ShellLine){argv[2], argv[3], argv[4]});

    Arena arena = {0};
    Error error = {0};
    Words words = {0};
    for (int i = 1; i < argc; i++)
        VEC_PUSH(&arena, &words, argv[i]);
    Invocation invocation = invocation_read(&arena, words, getenv("SSH_ORIGINAL_COMMAND"), &error);
    Console console = {
        .program = argv[0],
        .path = invocation.path,
        .path_is_option = invocation.path != NULL,
        .output = invocation.json ? (Output){stdout, OUTPUT_JSON, false, 0} : output_to(stdout),
        .can_open_screen = !invocation.json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
        .seat = invocation.seat,
        .seat_name = invocation.seat_name,
        .remote = invocation.remote,
        .key_table = tui_key_table,
        .guide = &SEAT_GUIDE,
        .serve = web_serve,
    };
    if (!console.path)
        console_use_default_path(&console, &arena);

    Output messages = output_to(stderr);
    Output answers = console.output;
    if (failed(&error) || !run(&console, &arena, &invocation, &error)) {
        Error told = error;
        if (console.remote)
            snprintf(told.message, sizeof told.message, "%s", error_remote_message(&error));
        output_error(&answers, &messages, &told);
    }
    ErrorKind status = failed(&error) ? error.kind : deliver_answer(&console);
    book_close(console.book);
    arena_free(&arena);
    return (int)status;
}
