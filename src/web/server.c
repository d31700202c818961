/* Starting the server, its loop, and stopping it. */
#include "server.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/io/progress.h"
#include "luckbook/io/real_time.h"
#include "luckbook/web/web.h"

/* A signal is only noted here, so that a command under way is finished and answered. */
static int stop_pipe[2];

static void note_stop(int number)
{
    (void)number;
    int before = errno;
    ssize_t written = write(stop_pipe[1], "", 1);
    (void)written;
    errno = before;
}

static bool catch_signals(Error *error)
{
    if (pipe(stop_pipe) != 0)
        return bad_file(error, "The server can't start: %s.", strerror(errno));
    struct sigaction action = {.sa_handler = note_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    return true;
}

static enum MHD_Result admit(void *callers, const struct sockaddr *address, socklen_t size)
{
    (void)size;
    return callers_admit(callers, address_of(address)) ? MHD_YES : MHD_NO;
}

static void note_connection(void *callers, struct MHD_Connection *connection, void **caller,
                            enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        caller_remove(*caller);
        return;
    }
    Address address = address_of(
        mhd.get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    *caller = callers_add(
        callers, address,
        mhd.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
}

/* No path of ours has an escape, and a decoded %00 would cut one short. */
static size_t leave_escaped(void *context, struct MHD_Connection *connection, char *text)
{
    (void)context, (void)connection;
    return strlen(text);
}

static struct MHD_Daemon *start_daemon(Server *server, int listener)
{
    /* clang-format off */
    return mhd.start_daemon(MHD_ALLOW_SUSPEND_RESUME, 0, admit, &server->callers,
        server_take_request, server,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_NOTIFY_COMPLETED, server_end_request, server,
        MHD_OPTION_NOTIFY_CONNECTION, note_connection, &server->callers,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SECONDS_TO_READ,
        MHD_OPTION_END);
    /* clang-format on */
}

static void await_daemon(struct MHD_Daemon *daemon, Waiting *waiting)
{
    mhd.get_fdset2(daemon, &waiting->readable, &waiting->writable, &waiting->broken,
                   &waiting->highest, FD_SETSIZE);
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    if (mhd.get_timeout(daemon, &milliseconds) == MHD_YES)
        waiting_end_by(waiting, steady_milliseconds() + (int64_t)milliseconds);
}

static void run_until_stopped(Server *server, struct MHD_Daemon *daemon)
{
    for (;;) {
        Waiting waiting = waiting_for_nothing();
        waiting_add(&waiting, stop_pipe[0]);
        await_daemon(daemon, &waiting);
        server_await_changes(server, &waiting);
        callers_await(&server->callers, &waiting);
        streams_await(&server->streams, &waiting);
        waiting_sleep(&waiting);

        if (waiting_can_read(&waiting, stop_pipe[0]))
            return;
        callers_tend(&server->callers, &waiting);
        streams_tend(&server->streams, &waiting);
        server_catch_up(server);
        mhd.run(daemon);
    }
}

static bool announce(Server *server, const Serving *serving, int port, Error *error)
{
    const Output *output = &server->dm->output;
    const char *base = serving->base ? serving->base
                                     : address_url(&server->arena, server->callers.listening, port);
    if (!links_announce_server(&server->arena, server->dm->book, base, error))
        return false;
    if (output->style == OUTPUT_JSON)
        output_json(output, json_pack("{ss si}", "url", base, "port", port));
    else
        output_line(output, base);
    fflush(output->stream);
    return true;
}

static bool listen_and_serve(Server *server, const Serving *serving, Error *error)
{
    int port = serving->port;
    int listener = address_listen(server->callers.listening, &port, error);
    if (listener < 0)
        return false;
    struct MHD_Daemon *daemon = start_daemon(server, listener);
    if (!daemon)
        return bad_file(error, "libmicrohttpd can't start: %s.", strerror(errno));
    if (announce(server, serving, port, error))
        run_until_stopped(server, daemon);
    streams_keep_only(&server->streams, (Links){0});
    mhd.run(daemon);
    mhd.stop_daemon(daemon);
    return !failed(error);
}

bool web_serve(Console *console, const Serving *serving, Error *error)
{
    Server server = {.dm = console};
    if (!address_read(serving->address ? serving->address : "0.0.0.0", &server.callers.listening))
        return bad_input(error, "--listen takes an address in figures, such as 127.0.0.1 or ::1.");
    progress_stop();
    if (server_start_following(&server, error) && mhd_load(error) && catch_signals(error))
        listen_and_serve(&server, serving, error);
    server_stop_following(&server);
    arena_free(&server.arena);
    return !failed(error);
}
