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
#include "luckbook/io/system.h"
#include "public_key.h"

static bool require_fit_path(Call *call, bool found, const char *path, const char *what)
{
    if (!found)
        return bad_file(call->error, "The path of %s can't be found: %s.", what, strerror(errno));
    if (!text_is_utf8(path) || text_has_controls(path))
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
    char *program = arena_alloc(arena, PATH_MAX);
    char *campaign = arena_alloc(arena, PATH_MAX);
    if (!arg_seat(call, "NAME", &character) || !arg_key(call, &key) ||
        !require_fit_path(call, system_program_path(program), program, "this program") ||
        !require_fit_path(call, realpath(call->console->path, campaign), campaign, "the campaign"))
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
