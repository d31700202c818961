/* The shell's way in: the options that come before any command, and the exit code. */
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "luckbook/tui.h"

typedef struct {
    const char *path;
    bool json, version;
    SeatKind seat;
    const char *seat_name;
    Words words;
} Invocation;

static Output output_to(FILE *stream)
{
    Output output = {.stream = stream};
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0)
        return output;
    const char *no_colour = getenv("NO_COLOR");
    output.style = (no_colour && *no_colour) || text_equal(getenv("TERM"), "dumb") ? OUTPUT_PLAIN
                                                                                   : OUTPUT_COLOUR;
    output.ascii = !text_equal(nl_langinfo(CODESET), "UTF-8");
    output.width = size.ws_col;
    return output;
}

/* These options may stand anywhere before a "--". The rest of the words are the command's, and only
 * its usage can tell its options from values such as -5, so getopt has no part here. */
static Invocation read_invocation(Arena *arena, char **argv, Error *error)
{
    Invocation invocation = {0};
    bool options_over = false;
    for (char **word = argv + 1; *word; word++) {
        const char *option = options_over ? NULL : *word;
        if (text_equal(option, "--json")) {
            invocation.json = true;
        } else if (text_equal(option, "--version")) {
            invocation.version = true;
        } else if (text_equal(option, "-f") || text_equal(option, "--file")) {
            if (word[1] && *word[1])
                invocation.path = *++word;
            else
                error_set(error, ERROR_INPUT, NULL, "%s needs the campaign's file after it.",
                          option);
        } else if (text_equal(option, "--seat") || text_equal(option, "--spectator")) {
            if (invocation.seat != SEAT_DM)
                bad_input(error, "Give one --seat, or --spectator, but no more.");
            invocation.seat = text_equal(option, "--seat") ? SEAT_PLAYER : SEAT_SPECTATOR;
            if (invocation.seat == SEAT_PLAYER && word[1] && *word[1])
                invocation.seat_name = *++word;
            else if (invocation.seat == SEAT_PLAYER)
                bad_input(error, "--seat needs a player character's name after it.");
        } else {
            options_over |= text_equal(option, "--");
            VEC_PUSH(arena, &invocation.words, *word);
        }
    }
    return invocation;
}

static void print_version(const Output *output)
{
    if (output->style == OUTPUT_JSON)
        output_json(output, json_pack("{ss}", "version", LUCKBOOK_VERSION));
    else
        output_line(output, "luckbook " LUCKBOOK_VERSION);
}

static bool run(Console *console, Arena *arena, const Invocation *invocation, Error *error)
{
    if (invocation->version) {
        print_version(&console->output);
        return true;
    }
    if (invocation->words.count > 0)
        return command_run(console, arena, invocation->words, NULL, error) &&
               (!console->wants_screen || tui_run(console, error));
    if (!console->can_open_screen)
        return bad_input(error, "The screen needs a terminal, and no --json. Give a command "
                                "instead, such as show or help.");
    return tui_run(console, error);
}

int main(int argc, char **argv)
{
    (void)argc;
    setlocale(LC_CTYPE, "");
    /* A change is committed before it is printed, so a closed pipe mustn't look like a failure. */
    signal(SIGPIPE, SIG_IGN);

    Arena arena = {0};
    Error error = {0};
    Invocation invocation = read_invocation(&arena, argv, &error);
    Console console = {
        .path = invocation.path,
        .path_is_option = invocation.path != NULL,
        .output = invocation.json ? (Output){stdout, OUTPUT_JSON, false, 0} : output_to(stdout),
        .can_open_screen = !invocation.json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
        .seat = invocation.seat,
        .seat_name = invocation.seat_name,
        .key_table = tui_key_table,
    };
    if (!console.path)
        console_use_default_path(&console, &arena);

    Output messages = output_to(stderr);
    Output answers = console.output;
    if (failed(&error) || !run(&console, &arena, &invocation, &error))
        output_error(&answers, &messages, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE)
        fprintf(stderr,
                "The answer could not be written: %s. Any change was recorded all the same.\n",
                strerror(errno));
    session_close(console.session);
    arena_free(&arena);
    return (int)error.kind;
}
