/* The server's state. It has one thread, and holds no lock on the campaign between commands. */
#ifndef LUCKBOOK_WEB_SERVER_H
#define LUCKBOOK_WEB_SERVER_H

#include "allowance.h"
#include "callers.h"
#include "luckbook/io/watch.h"
#include "streams.h"

typedef struct {
    EntityId character;
    Allowance allowance;
} Guest;

typedef struct {
    const Console *dm;
    Arena arena;
    const char *folder; /* of the links */
    Watch campaign_watch, links_watch;
    Arena links_arena;
    Links links;
    Error trouble; /* why the campaign couldn't be read when it last changed */
    VEC(Guest) guests;
    Callers callers;
    Streams streams;
} Server;

/* following.c: keeping up with the campaign and its links. */
bool server_start_following(Server *server, Error *error);
void server_catch_up(Server *server);
void server_await_changes(const Server *server, Waiting *waiting);
void server_stop_following(Server *server);

/* routes.c: libmicrohttpd's handlers, whose `context` is the server. */
enum MHD_Result server_take_request(void *context, struct MHD_Connection *connection,
                                    const char *path, const char *method, const char *version,
                                    const char *bytes, size_t *size, void **kept);
void server_end_request(void *context, struct MHD_Connection *connection, void **kept,
                        enum MHD_RequestTerminationCode reason);

#endif
