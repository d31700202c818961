#include "support/server.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "luckbook/command/links.h"
#include "support/program.h"

static pid_t server;
static int port;

/* Never in the user's own. */
static void keep_links_in_scratch(void)
{
    const char *path = campaign_path();
    setenv("XDG_STATE_HOME", FORMAT("%.*s/state", (int)(strrchr(path, '/') - path), path), 1);
}

const char *server_start(const char *options)
{
    keep_links_in_scratch();
    const char *line =
        FORMAT("exec %s -f %s serve --listen 127.0.0.1 --port %d %s", luckbook_binary(),
               word_quote(&test_arena, campaign_path()), port, options);
    int output[2];
    ck_assert(pipe(output) == 0);
    server = fork();
    ck_assert(server >= 0);
    if (server == 0) {
        dup2(output[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", line, NULL);
        _exit(EXIT_FAILURE);
    }
    close(output[1]);
    const char *first = text_trim(&test_arena, http_read(output[0], "\n"));
    close(output[0]);
    ck_assert_msg(*first, "the server didn't start");
    if (!port)
        port = (int)strtol(strrchr(first, ':') + 1, NULL, 10);
    return first;
}

static int end_by(int signal_number)
{
    int status = 0;
    ck_assert(server > 0 && kill(server, signal_number) == 0 &&
              waitpid(server, &status, 0) == server);
    server = 0;
    return status;
}

void server_stop(void)
{
    ck_assert_int_eq(end_by(SIGTERM), 0);
}

void server_kill(void)
{
    end_by(SIGKILL);
}

int server_port(void)
{
    return port;
}

void server_start_with_party(void)
{
    campaign_start_with_party();
    port = 0;
    server_start("");
}

void server_finish(void)
{
    server_stop();
    campaign_finish();
}

static EntityId holder_named(const char *name)
{
    const State *state = campaign_state();
    return name ? command_character(&test_arena, state, name)->id : LINK_SPECTATOR;
}

const char *link_of(const char *name)
{
    keep_links_in_scratch();
    EntityId holder = holder_named(name);
    Link link = {0};
    ck_assert(link_get(&test_arena, campaign_console()->book, holder, &link, &(Error){0}));
    return link_path(&test_arena, &link);
}

void link_withdraw(const char *name)
{
    EntityId holder = holder_named(name);
    bool existed = false;
    ck_assert(link_revoke(&test_arena, campaign_console()->book, holder, &existed, &(Error){0}));
    ck_assert(existed);
}

int http_connect(void)
{
    struct sockaddr_in place = {.sin_family = AF_INET,
                                .sin_port = htons((in_port_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(connection >= 0 && connect(connection, (struct sockaddr *)&place, sizeof place) == 0);
    return connection;
}

void http_write(int connection, const char *bytes)
{
    ck_assert_int_eq(send(connection, bytes, strlen(bytes), MSG_NOSIGNAL), (ssize_t)strlen(bytes));
}

const char *http_read(int connection, const char *end)
{
    Text text = {.arena = &test_arena};
    char block[4096];
    ssize_t size = 0;
    while (!(end && strstr(text_string(&text), end)) &&
           (size = read(connection, block, end ? 1 : sizeof block)) > 0)
        text_add_bytes(&text, block, (size_t)size);
    return text_string(&text);
}

Response http_exchange(const char *request)
{
    int connection = http_connect();
    http_write(connection, request);
    const char *all = http_read(connection, NULL);
    close(connection);
    const char *gap = strstr(all, "\r\n\r\n");
    if (!gap)
        return (Response){0, "", ""};
    return (Response){(int)strtol(all + strlen("HTTP/1.1 "), NULL, 10),
                      arena_slice(&test_arena, all, (size_t)(gap - all)), gap + strlen("\r\n\r\n")};
}

Response http_get(const char *path)
{
    return http_exchange(FORMAT("GET %s HTTP/1.0\r\n\r\n", path));
}

Response http_post(const char *path, const char *headers, const char *body)
{
    return http_exchange(FORMAT("POST %s HTTP/1.0\r\nContent-Length: %zu\r\n%s\r\n%s", path,
                                strlen(body), headers, body));
}

Response http_command(const char *link, const char *key, const char *line)
{
    Words words = {0};
    ck_assert(words_split(&test_arena, line, &words, &(Error){0}));
    json_t *list = json_array();
    for (int i = 0; i < words.count; i++)
        json_array_append_new(list, json_string(words.items[i]));
    char *listed = json_dumps(list, 0);
    const char *body = FORMAT("{\"words\": %s}", listed);
    free(listed);
    json_decref(list);
    return http_post(FORMAT("%scommand", link), key ? FORMAT("Idempotency-Key: %s\r\n", key) : "",
                     body);
}

int http_listen(const char *link)
{
    int connection = http_connect();
    http_write(connection, FORMAT("GET %sevents HTTP/1.0\r\n\r\n", link));
    assert_contains(http_read(connection, ":\n\n"), "text/event-stream");
    return connection;
}
