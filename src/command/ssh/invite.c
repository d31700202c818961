/* The line of authorized_keys that ties an SSH key to one seat. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "authorized_keys.h"
#include "command/call.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "luckbook/io/streams.h"
#include "public_key.h"

static bool absolute_path(Call *call, const char *path, const char *what, const char **absolute)
{
    *absolute = realpath(path, arena_alloc(call->arena, PATH_MAX));
    if (!*absolute)
        return bad_file(call->error, "The path of %s can't be found: %s.", what, strerror(errno));
    if (!text_is_utf8(*absolute) || text_has_controls(*absolute))
        return bad_input(call->error,
                         "The path of %s has a newline, or something else that isn't printable "
                         "text, so it can't go on one line of authorized_keys. Move or rename it.",
                         what);
    return true;
}

/* Inside an option's quotes, sshd reads \" as a quote and leaves every other backslash alone. The
 * text must therefore not end in one. */
static const char *quoted_for_sshd(Arena *arena, const char *text)
{
    Text escaped = {.arena = arena};
    for (; *text; text++)
        text_add(&escaped, "%s%c", *text == '"' ? "\\" : "", *text);
    return arena_printf(arena, "\"%s\"", text_string(&escaped));
}

static bool arg_key(Call *call, const char **key)
{
    const char *given = arg(call, "--key");
    if (!text_equal(given, "-"))
        return public_key_read(call->arena, given, key, call->error);
    if (call->console->on_screen || call->console->in_script)
        return refuse(
            call->error, NULL,
            "Standard input can't be read here. Paste the key in quotes, or name a file.");
    if (isatty(STDIN_FILENO))
        fputs("Paste the public key, then press Enter and Ctrl-D.\n", stderr);
    return public_key_receive(call->arena, stdin, key, call->error);
}

bool run_invite(Call *call)
{
    Arena *arena = call->arena;
    Character *character = NULL;
    const char *key = NULL;
    const char *program = NULL;
    const char *campaign = NULL;
    if (!arg_seat(call, "NAME", &character) || !arg_key(call, &key) ||
        !absolute_path(call, "/proc/self/exe", "this program", &program) ||
        !absolute_path(call, call->console->path, "the campaign", &campaign))
        return false;

    const char *words[] = {program, "-f", campaign, "--seat", character->name, "--remote", NULL};
    const char *command = words_quote(arena, words_from(arena, words));
    const char *line =
        arena_printf(arena, "restrict,pty,command=%s %s", quoted_for_sshd(arena, command), key);
    const char *path = arg(call, "--append");
    if (path && !(require_fit_for_output(call, path) &&
                  authorized_keys_add(arena, path, key, line, call->error)))
        return false;
    FILE *stream = call->output->stream;
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output, json_pack("{ss ss ss}", "character", character->name, "command",
                                            command, "line", line));
    else if (path)
        report_written(call, (Words){&path, 1, 1});
    else if (stream) /* byte for byte: output_line would wrap it, or make it ASCII */
        fprintf(stream, "%s%s\n", stream_ends_mid_line(stream) ? "\n" : "", line);
    return true;
}
