/* The open streams of server-sent events. Each holds at most one event that is unsent, so a phone
 * that stops reading costs nothing. */
#ifndef LUCKBOOK_WEB_STREAMS_H
#define LUCKBOOK_WEB_STREAMS_H

#include "bounds.h"
#include "seat.h"
#include "waiting.h"

typedef struct {
    struct MHD_Connection *connection; /* NULL in a free place */
    int socket;
    Link link;
    Digest seen;
    bool has_news, needs_pulse, ending;
    bool suspended;
    int64_t next_pulse;
} Stream;

typedef struct {
    Stream all[MOST_CONNECTIONS];
} Streams;

/* Of that link or, given NULL, of all. */
int streams_count(const Streams *streams, const Link *link);
enum MHD_Result streams_open(Streams *streams, struct MHD_Connection *connection, const Link *link,
                             Digest seen);
/* Sends an event on each whose seat now sees something else. */
bool streams_tell(Streams *streams, const Console *dm, Book *book, Error *error);
/* Ends all but those of these links. */
void streams_keep_only(Streams *streams, Links links);

void streams_await(const Streams *streams, Waiting *waiting);
/* Ends those whose phones have gone, and keeps the silent ones alive. */
void streams_tend(Streams *streams, const Waiting *woken);

#endif
