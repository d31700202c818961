/* The real `luckbook serve` on the scratch campaign, on loopback, and a plain client for it. */
#ifndef LUCKBOOK_TESTS_SERVER_H
#define LUCKBOOK_TESTS_SERVER_H

#include "support/campaign.h"

/* On a free port, or after a stop on the same one. Gives its first line. */
const char *server_start(const char *options);
/* By SIGTERM, after which it must exit with 0. */
void server_stop(void);
void server_kill(void);
int server_port(void);
/* Fixtures: the party's campaign, served. */
void server_start_with_party(void);
void server_finish(void);

/* "/s/TOKEN/", for that player or, given NULL, a spectator. The campaign must be on the DM's seat.
 */
const char *link_of(const char *name);
void link_withdraw(const char *name);

typedef struct {
    int status; /* 0 if it hung up with no answer */
    const char *head, *body;
} Response;

int http_connect(void);
void http_write(int connection, const char *bytes);
/* What comes, up to and with `end`, or else until the server hangs up. `end` may be NULL. */
const char *http_read(int connection, const char *end);
/* Sends the bytes on a new connection, and reads until it is closed. */
Response http_exchange(const char *request);
Response http_get(const char *path);
/* `headers` are whole lines, or "". */
Response http_post(const char *path, const char *headers, const char *body);
/* A command line, as the page would send it. `key` may be NULL. */
Response http_command(const char *link, const char *key, const char *line);
/* A connection to the link's events, with the headers and the first pulse read. */
int http_listen(const char *link);

#endif
