/* Serving a campaign to phones on loopback, and what that takes. A job's command is
 * luckbook -f CAMPAIGN ... */
#include "bench.h"

#include <arpa/inet.h>
#include <err.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "luckbook/base/arena.h"

enum { STREAMS = 16, PATH_SIZE = 64, IDLE_SECONDS = 5 };

static const char *const SEATS[] = {"Brom", "Mira", "Osk", "Pip", "Tansy", "--watch"};

typedef struct {
    pid_t process;
    int port;
    char paths[COUNT_OF(SEATS)][PATH_SIZE];
    int streams[STREAMS];
} Served;

/* Reads until `word` has come, and gives all that it read. */
static const char *await(int source, const char *word)
{
    static char seen[1 << 16];
    size_t length = 0;
    do {
        ssize_t count = read(source, seen + length, sizeof seen - length - 1);
        if (count <= 0)
            errx(EXIT_FAILURE, "the server never sent \"%s\"", word);
        length += (size_t)count;
        seen[length] = '\0';
    } while (!strstr(seen, word));
    return seen;
}

/* Gives its output. */
static int start(Strings command, pid_t *process)
{
    int output[2];
    if (pipe(output) != 0 || (*process = fork()) < 0)
        err(EXIT_FAILURE, "can't start %s", command[0]);
    if (*process == 0) {
        dup2(output[1], STDOUT_FILENO);
        become(command);
    }
    close(output[1]);
    return output[0];
}

static void find_link(const char *campaign, const char *seat, char *path)
{
    pid_t process = 0;
    int output = start(STRINGS("luckbook", "-f", campaign, "link", seat, "--json"), &process);
    const char *found = strstr(await(output, "}\n"), "\"/s/");
    if (!found)
        errx(EXIT_FAILURE, "%s has no link", seat);
    snprintf(path, PATH_SIZE, "%.*s", (int)strcspn(found + 1, "\""), found + 1);
    megabytes_at_end(process);
    close(output);
}

static int call(const Served *served)
{
    struct sockaddr_in place = {.sin_family = AF_INET,
                                .sin_port = htons((in_port_t)served->port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int phone = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (phone < 0 || connect(phone, (struct sockaddr *)&place, sizeof place) != 0)
        err(EXIT_FAILURE, "calling the server");
    return phone;
}

static Served serve(const Job *job)
{
    const char *campaign = job->command[2];
    Served served = {0};
    for (int i = 0; i < COUNT_OF(SEATS); i++)
        find_link(campaign, SEATS[i], served.paths[i]);
    int output =
        start(STRINGS("luckbook", "-f", campaign, "serve", "--listen", "127.0.0.1", "--port", "0"),
              &served.process);
    served.port = (int)strtol(strrchr(await(output, "\n"), ':') + 1, NULL, 10);
    close(output);
    for (int i = 0; i < STREAMS; i++) {
        served.streams[i] = call(&served);
        dprintf(served.streams[i], "GET %sevents HTTP/1.0\r\n\r\n",
                served.paths[i % COUNT_OF(SEATS)]);
        await(served.streams[i], ":\n\n");
    }
    return served;
}

/* Gives the most memory that it held. */
static double stop(const Served *served)
{
    kill(served->process, SIGTERM);
    for (int i = 0; i < STREAMS; i++)
        close(served->streams[i]);
    return megabytes_at_end(served->process);
}

double event_milliseconds(const Job *job)
{
    if (!job->served)
        return run_milliseconds(job);
    Served served = serve(job);
    pid_t process = 0;
    int output = start(job->command, &process);
    await(output, "\n"); /* it prints as soon as it has committed */
    double committed = milliseconds_now();
    for (int i = 0; i < STREAMS; i++)
        await(served.streams[i], "data:");
    double taken = milliseconds_now() - committed;
    megabytes_at_end(process);
    close(output);
    stop(&served);
    return taken;
}

double served_screen_milliseconds(const Job *job)
{
    if (!job->served)
        return screen_milliseconds(job);
    Served served = serve(job);
    double taken = screen_milliseconds(job);
    stop(&served);
    return taken;
}

static double cpu_milliseconds(pid_t process)
{
    clockid_t clock = 0;
    struct timespec used;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        errx(EXIT_FAILURE, "the server's clock can't be read");
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

double idle_server_milliseconds(const Job *job)
{
    Served served = serve(job);
    sleep(1);
    double before = cpu_milliseconds(served.process);
    sleep(IDLE_SECONDS);
    double used = cpu_milliseconds(served.process) - before;
    stop(&served);
    return used;
}

/* Whether it was answered, and not told to wait. */
static bool ask(const Served *served, int number)
{
    static const char *const BODIES[] = {"{\"words\": [\"show\"]}", "{\"words\": [\"timers\"]}",
                                         "{\"words\": [\"log\", \"--last\", \"3\"]}",
                                         "{\"words\": [\"dance\"]}", "{\"words\": 1}"};
    const char *body = BODIES[number % COUNT_OF(BODIES)];
    int phone = call(served);
    dprintf(phone, "POST %scommand HTTP/1.0\r\nContent-Length: %zu\r\n\r\n%s",
            served->paths[number % COUNT_OF(SEATS)], strlen(body), body);
    bool answered = !strstr(await(phone, "\r\n\r\n"), " 429 Too");
    char rest[4096];
    while (read(phone, rest, sizeof rest) > 0)
        continue;
    close(phone);
    return answered;
}

double server_megabytes(const Job *job)
{
    Served served = serve(job);
    for (int i = 0; i < job->requests; i++)
        while (!ask(&served, i))
            nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    return stop(&served);
}
