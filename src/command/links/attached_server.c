#include "luckbook/command/attached_server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "luckbook/io/system.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { READ_END, WRITE_END };

static bool private_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

/* Gives 0 or an errno. The child gets the signals that the screen blocks, and a process group of
 * its own, so that Ctrl-Z leaves the phones served. */
static int spawn(pid_t *process, char **arguments, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    int failure =
        posix_spawnp(process, arguments[0], &files, &attributes, arguments, system_environment());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

static char **command_line(Arena *arena, const Console *console, Words options)
{
    const char *const start[] = {console->program, "-f", console->path, "serve"};
    VEC(char *) line = {0};
    for (int i = 0; i < COUNT_OF(start); i++)
        VEC_PUSH(arena, &line, arena_text(arena, start[i]));
    for (int i = 0; i < options.count; i++)
        VEC_PUSH(arena, &line, arena_text(arena, options.items[i]));
    VEC_PUSH(arena, &line, NULL);
    return line.items;
}

/* A screen that is killed can't stop its server. So a keeper waits for the screen's end of a pipe
 * to close, and does it then. */
static bool start_keeper(AttachedServer *server)
{
    int ends[2];
    if (!private_pipe(ends))
        return false;
    server->keeper = fork();
    if (server->keeper == 0) {
        char nothing = 0;
        setpgid(0, 0);
        close(ends[WRITE_END]);
        while (read(ends[READ_END], &nothing, 1) < 0 && errno == EINTR)
            continue;
        kill(server->process, SIGTERM);
        _exit(EXIT_SUCCESS);
    }
    close(ends[READ_END]);
    server->lifeline = ends[WRITE_END];
    return server->keeper > 0;
}

static bool cannot_start(Error *error, int cause)
{
    return bad_file(error, "The server can't be started: %s. Run `luckbook serve` in a shell.",
                    strerror(cause));
}

static bool launch(AttachedServer *server, char **arguments, Error *error)
{
    int ends[2];
    if (!private_pipe(ends))
        return cannot_start(error, errno);
    pid_t process = 0;
    int failure = spawn(&process, arguments, ends[WRITE_END]);
    close(ends[WRITE_END]);
    if (failure) {
        close(ends[READ_END]);
        return cannot_start(error, failure);
    }
    *server = (AttachedServer){.process = process, .lifeline = -1, .said = ends[READ_END]};
    if (start_keeper(server))
        return true;
    cannot_start(error, errno);
    attached_server_stop(server);
    return false;
}

/* Its first line is its URL, or else why it has none. */
static bool await_listening(AttachedServer *server, Arena *arena, Error *error)
{
    char line[ERROR_MESSAGE_SIZE] = "";
    for (size_t length = 0; length + 1 < sizeof line; length++)
        if (read(server->said, &line[length], 1) != 1 || line[length] == '\n')
            break;
    if (text_starts_with(line, "http"))
        return true;
    attached_server_stop(server);
    if (!*line)
        return bad_file(error, "The server ended at once. Run `luckbook serve` to see why.");
    text_scrub(line);
    return bad_file(error, "%s", text_trim(arena, line));
}

static bool start_with(AttachedServer *server, const Console *console, Arena *arena, Words options,
                       Error *error)
{
    return launch(server, command_line(arena, console, options), error) &&
           await_listening(server, arena, error);
}

bool attached_server_start(AttachedServer *server, const Console *console, Arena *arena,
                           Error *error)
{
    attached_server_stop(server);
    if (!console->program)
        return refuse(error, NULL, "This screen can't serve. Run `luckbook serve` in a shell.");
    const char *setting = getenv("LUCKBOOK_SERVE");
    Words options = {0};
    if (setting && !words_split(arena, setting, &options, error)) {
        error_prefix(error, "LUCKBOOK_SERVE: ");
        return false;
    }
    /* The usual port keeps the players' bookmarks good, but any will do if it is taken. */
    if (!setting || !strstr(setting, "--port")) {
        if (start_with(server, console, arena, options, &(Error){0}))
            return true;
        VEC_PUSH(arena, &options, "--port=0");
    }
    return start_with(server, console, arena, options, error);
}

void attached_server_stop(AttachedServer *server)
{
    if (!server->process)
        return;
    close(server->lifeline);
    close(server->said);
    if (server->keeper > 0) /* first, while the id that it signals is still the server's */
        waitpid(server->keeper, NULL, 0);
    else
        kill(server->process, SIGTERM);
    waitpid(server->process, NULL, 0);
    *server = (AttachedServer){0};
}
