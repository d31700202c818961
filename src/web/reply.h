/* What is sent back. */
#ifndef LUCKBOOK_WEB_REPLY_H
#define LUCKBOOK_WEB_REPLY_H

#include "mhd.h"

enum { STATUS_TOO_LARGE = 413 }; /* which libmicrohttpd has renamed twice */

typedef struct {
    unsigned status;
    const char *body;
    size_t size;
    const char *type;           /* NULL for JSON */
    const char *header, *value; /* one more than all replies have; or NULL */
} Reply;

/* As --json gives the error, with the status for its exit code. */
Reply reply_failure(Arena *arena, const Error *error);
/* In the same form, for what never became a command. */
Reply reply_refusal(Arena *arena, unsigned status, const char *message);

enum MHD_Result reply_send(struct MHD_Connection *connection, Reply reply);
/* Sends `response`, and releases it, in place of the reply's body. */
enum MHD_Result reply_send_from(struct MHD_Connection *connection, Reply reply,
                                struct MHD_Response *response);

#endif
