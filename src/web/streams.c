#include "streams.h"

#include <inttypes.h>

#include "luckbook/io/real_time.h"

enum { BLOCK_BYTES = 64 };

static bool is_of(const Stream *stream, const Link *link)
{
    return stream->connection && (!link || text_equal(stream->link.token, link->token));
}

int streams_count(const Streams *streams, const Link *link)
{
    int count = 0;
    for (int i = 0; i < MOST_CONNECTIONS; i++)
        count += is_of(&streams->all[i], link);
    return count;
}

static ssize_t next_bytes(void *context, uint64_t position, char *bytes, size_t room)
{
    (void)position;
    Stream *stream = context;
    if (stream->ending)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (!stream->has_news && !stream->needs_pulse) {
        stream->suspended = true;
        mhd.suspend_connection(stream->connection);
        return 0;
    }
    int length = stream->has_news
                     ? snprintf(bytes, room, "data: \"%016" PRIx64 "\"\n\n", stream->seen)
                     : snprintf(bytes, room, ":\n\n");
    stream->has_news = stream->needs_pulse = false;
    stream->next_pulse = steady_milliseconds() + (int64_t)SECONDS_BETWEEN_PULSES * 1000;
    return (size_t)length < room ? length : MHD_CONTENT_READER_END_WITH_ERROR;
}

static void vacate(void *stream)
{
    *(Stream *)stream = (Stream){0};
}

/* The first pulse is at once, since some clients and proxies hold the headers until a byte follows.
 * X-Accel-Buffering asks nginx to pass each event on as it comes. */
enum MHD_Result streams_open(Streams *streams, struct MHD_Connection *connection, const Link *link,
                             Digest seen)
{
    Stream *stream = streams->all;
    while (stream->connection)
        stream++;
    *stream = (Stream){
        .connection = connection,
        .socket =
            mhd.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .link = *link,
        .seen = seen,
        .needs_pulse = true,
    };
    Reply head = {.status = MHD_HTTP_OK,
                  .type = "text/event-stream",
                  .header = "X-Accel-Buffering",
                  .value = "no"};
    struct MHD_Response *response = mhd.create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                                      next_bytes, stream, vacate);
    mhd.add_response_header(response, "Connection", "close");
    return reply_send_from(connection, head, response);
}

static void wake(Stream *stream)
{
    if (stream->suspended)
        mhd.resume_connection(stream->connection);
    stream->suspended = false;
}

static void end(Stream *stream)
{
    stream->ending = true;
    wake(stream);
}

static void tell_seat(Streams *streams, const Link *link, Digest seen)
{
    for (int i = 0; i < MOST_CONNECTIONS; i++) {
        Stream *stream = &streams->all[i];
        if (is_of(stream, link) && stream->seen != seen) {
            stream->seen = seen;
            stream->has_news = true;
            wake(stream);
        }
    }
}

static bool is_first_of_its_seat(const Streams *streams, const Stream *stream)
{
    const Stream *first = streams->all;
    while (!is_of(first, &stream->link))
        first++;
    return first == stream;
}

bool streams_tell(Streams *streams, const Console *dm, Book *book, Error *error)
{
    if (streams_count(streams, NULL) == 0)
        return true;
    Digest table = table_digest(dm, book, error);
    for (int i = 0; i < MOST_CONNECTIONS && !failed(error); i++) {
        const Stream *stream = &streams->all[i];
        if (!stream->connection || !is_first_of_its_seat(streams, stream))
            continue;
        Error failure = {0};
        Digest seen = seat_digest(table, book, &stream->link, &failure);
        /* To be refused, as when his character has retired, is news to a player too. */
        if (failure.kind == ERROR_FILE)
            *error = failure;
        else
            tell_seat(streams, &stream->link, seen);
    }
    return !failed(error);
}

void streams_keep_only(Streams *streams, Links links)
{
    for (int i = 0; i < MOST_CONNECTIONS; i++)
        if (streams->all[i].connection && !links_find(links, streams->all[i].link.token))
            end(&streams->all[i]);
}

/* libmicrohttpd doesn't watch a suspended connection, so it wouldn't see the phone hang up. */
void streams_await(const Streams *streams, Waiting *waiting)
{
    for (int i = 0; i < MOST_CONNECTIONS; i++) {
        if (streams->all[i].suspended) {
            waiting_add(waiting, streams->all[i].socket);
            waiting_end_by(waiting, streams->all[i].next_pulse);
        }
    }
}

void streams_tend(Streams *streams, const Waiting *woken)
{
    int64_t now = steady_milliseconds();
    for (int i = 0; i < MOST_CONNECTIONS; i++) {
        Stream *stream = &streams->all[i];
        if (stream->suspended && waiting_can_read(woken, stream->socket)) {
            end(stream);
        } else if (stream->suspended && stream->next_pulse <= now) {
            stream->needs_pulse = true;
            wake(stream);
        }
    }
}
