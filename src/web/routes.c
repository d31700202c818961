/* Answering a request. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/book/book.h"
#include "luckbook/io/real_time.h"
#include "receipts.h"
#include "request.h"
#include "server.h"

/* One request, from its headers to the end of its reply. */
typedef struct {
    Server *server;
    struct MHD_Connection *connection;
    Arena arena;
    Text body;
    bool too_large;
    const Link *link;
    Allowance *allowance;
} Exchange;

static Caller *caller_on(struct MHD_Connection *connection)
{
    return mhd.get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static const char *header(const Exchange *exchange, const char *name)
{
    return mhd.lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result turn_away(Exchange *exchange, unsigned status, const char *message)
{
    return reply_send(exchange->connection, reply_refusal(&exchange->arena, status, message));
}

static enum MHD_Result refuse_size(Exchange *exchange)
{
    return turn_away(exchange, STATUS_TOO_LARGE,
                     arena_printf(&exchange->arena, "A request holds at most %d KiB. Send less.",
                                  MOST_BODY_BYTES >> 10));
}

static enum MHD_Result refuse_method(Exchange *exchange, const char *allowed)
{
    Reply reply = reply_refusal(&exchange->arena, MHD_HTTP_METHOD_NOT_ALLOWED,
                                arena_printf(&exchange->arena, "Ask for this with %s.", allowed));
    reply.header = "Allow";
    reply.value = allowed;
    return reply_send(exchange->connection, reply);
}

static enum MHD_Result refuse_for_now(Exchange *exchange, int64_t milliseconds, const char *message)
{
    Reply reply = reply_refusal(&exchange->arena, MHD_HTTP_TOO_MANY_REQUESTS, message);
    reply.header = "Retry-After";
    reply.value = arena_printf(&exchange->arena, "%d", (int)((milliseconds + 999) / 1000));
    return reply_send(exchange->connection, reply);
}

static Reply run(Exchange *exchange, Words words, bool *recorded)
{
    Reply reply =
        seat_answer(&exchange->arena, exchange->server->dm, exchange->link, words, recorded);
    allowance_charge(exchange->allowance, USE_CHANGES, *recorded, steady_milliseconds());
    return reply;
}

static Reply run_once(Exchange *exchange, const char *key, Words words)
{
    Receipts receipts = receipts_open(&exchange->arena, exchange->server->folder, exchange->link);
    Reply reply = {0};
    Error error = {0};
    bool recorded = false;
    if (!receipts_find(&receipts, key, words, &reply) &&
        receipts_begin(&receipts, key, words, &error)) {
        reply = run(exchange, words, &recorded);
        receipts_finish(&receipts, key, recorded ? &reply : NULL);
    }
    receipts_close(&receipts);
    return failed(&error) ? reply_failure(&exchange->arena, &error) : reply;
}

static Reply command_reply(Exchange *exchange)
{
    const char *key = header(exchange, "Idempotency-Key");
    Words words = {0};
    Error error = {0};
    if (!request_check_key(key, &error) ||
        !request_words(&exchange->arena, text_string(&exchange->body), exchange->body.length,
                       &words, &error))
        return reply_failure(&exchange->arena, &error);
    return key ? run_once(exchange, key, words) : run(exchange, words, &(bool){false});
}

static enum MHD_Result open_stream(Exchange *exchange)
{
    Server *server = exchange->server;
    if (streams_count(&server->streams, exchange->link) >= MOST_STREAMS_OF_LINK)
        return refuse_for_now(exchange, (int64_t)SECONDS_BETWEEN_PULSES * 1000,
                              "This link is open on too many pages. Close some.");
    Error error = {0};
    Digest seen = 0;
    Book *book = book_open(server->dm->path, &error);
    if (book)
        seen = seat_digest(table_digest(server->dm, book, &error), book, exchange->link, &error);
    book_close(book);
    if (failed(&error))
        return reply_send(exchange->connection, reply_failure(&exchange->arena, &error));
    caller_on(exchange->connection)->deadline = NEVER;
    return streams_open(&server->streams, exchange->connection, exchange->link, seen);
}

static enum MHD_Result follow_route(Exchange *exchange, const Route *route, const char *method)
{
    const char *allowed = route->kind == ROUTE_COMMAND ? "POST" : "GET";
    if (!text_equal(method, allowed) && !(route->file && text_equal(method, "HEAD")))
        return refuse_method(exchange, allowed);
    if (route->file)
        return reply_send(exchange->connection, (Reply){.status = MHD_HTTP_OK,
                                                        .body = (const char *)route->file->bytes,
                                                        .size = route->file->size,
                                                        .type = page_file_type(route->file)});
    /* The link may have been revoked since the links were last read. */
    if (failed(&exchange->server->trouble))
        return reply_send(exchange->connection,
                          reply_failure(&exchange->arena, &exchange->server->trouble));
    return route->kind == ROUTE_EVENTS ? open_stream(exchange)
                                       : reply_send(exchange->connection, command_reply(exchange));
}

static Allowance *allowance_of(Server *server, EntityId character)
{
    for (int i = 0; i < server->guests.count; i++)
        if (server->guests.items[i].character == character)
            return &server->guests.items[i].allowance;
    VEC_PUSH(&server->arena, &server->guests, (Guest){.character = character});
    return &server->guests.items[server->guests.count - 1].allowance;
}

static enum MHD_Result answer(Exchange *exchange, const char *path, const char *method)
{
    Server *server = exchange->server;
    caller_allow(caller_on(exchange->connection), SECONDS_TO_READ);
    if (exchange->too_large)
        return refuse_size(exchange);
    server_catch_up(server);
    Route route = request_route(path);
    exchange->link = route.kind == ROUTE_NONE ? NULL : links_find(server->links, route.token);
    if (!exchange->link)
        return turn_away(exchange, MHD_HTTP_NOT_FOUND,
                         "There is nothing here. Ask the DM for your link.");

    int64_t start = steady_milliseconds();
    exchange->allowance = allowance_of(server, exchange->link->character);
    int64_t wait = allowance_wait(exchange->allowance, start);
    if (wait > 0)
        return refuse_for_now(exchange, wait, "This link has asked too often. Wait a moment.");
    enum MHD_Result result = follow_route(exchange, &route, method);
    allowance_charge(exchange->allowance, USE_REQUESTS, 1, start);
    allowance_charge(exchange->allowance, USE_MILLISECONDS, steady_milliseconds() - start, start);
    return result;
}

static enum MHD_Result begin(Server *server, struct MHD_Connection *connection, void **kept)
{
    Exchange *exchange = *kept = malloc(sizeof *exchange);
    if (!exchange)
        out_of_memory();
    *exchange = (Exchange){server, connection, .body = {.arena = &exchange->arena}};
    const char *length = header(exchange, "Content-Length");
    if (!length || strtoull(length, NULL, 10) <= MOST_BODY_BYTES)
        return MHD_YES;
    caller_on(connection)->refused = true;
    return refuse_size(exchange);
}

/* It is called for the headers, then for each piece of the body, and once more at the end. A body
 * of no declared length can be refused only then. */
enum MHD_Result server_take_request(void *context, struct MHD_Connection *connection,
                                    const char *path, const char *method, const char *version,
                                    const char *bytes, size_t *size, void **kept)
{
    (void)version;
    Exchange *exchange = *kept;
    if (!exchange)
        return begin(context, connection, kept);
    if (*size == 0)
        return answer(exchange, path, method);
    exchange->too_large |= exchange->body.length + *size > MOST_BODY_BYTES;
    if (!exchange->too_large)
        text_add_bytes(&exchange->body, bytes, *size);
    *size = 0;
    return MHD_YES;
}

void server_end_request(void *context, struct MHD_Connection *connection, void **kept,
                        enum MHD_RequestTerminationCode reason)
{
    (void)context, (void)reason;
    Exchange *exchange = *kept;
    caller_allow(caller_on(connection), SECONDS_TO_ASK);
    if (exchange)
        arena_free(&exchange->arena);
    free(exchange);
    *kept = NULL;
}
