#include "reply.h"

#include <stdlib.h>

#include "luckbook/view/output.h"

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-store"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
};

Reply reply_failure(Arena *arena, const Error *error)
{
    static const unsigned STATUSES[] = {[ERROR_REFUSED] = MHD_HTTP_CONFLICT,
                                        [ERROR_INPUT] = MHD_HTTP_BAD_REQUEST,
                                        [ERROR_FILE] = MHD_HTTP_INTERNAL_SERVER_ERROR};
    Error told = *error;
    snprintf(told.message, sizeof told.message, "%s", error_remote_message(error));
    Reply reply = {.status = STATUSES[error->kind]};
    char *bytes = NULL;
    FILE *stream = open_memstream(&bytes, &reply.size);
    if (!stream)
        out_of_memory();
    output_error(&(Output){.stream = stream, .style = OUTPUT_JSON}, &(Output){0}, &told);
    fclose(stream);
    reply.body = arena_slice(arena, bytes, reply.size);
    free(bytes);
    return reply;
}

Reply reply_refusal(Arena *arena, unsigned status, const char *message)
{
    Error error = {0};
    error_set(&error, ERROR_REFUSED, NULL, "%s", message);
    Reply reply = reply_failure(arena, &error);
    reply.status = status;
    return reply;
}

enum MHD_Result reply_send_from(struct MHD_Connection *connection, Reply reply,
                                struct MHD_Response *response)
{
    if (!response)
        out_of_memory();
    for (int i = 0; i < COUNT_OF(HEADERS); i++)
        mhd.add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    mhd.add_response_header(response, "Content-Type", reply.type ? reply.type : "application/json");
    if (reply.header)
        mhd.add_response_header(response, reply.header, reply.value);
    enum MHD_Result queued = mhd.queue_response(connection, reply.status, response);
    mhd.destroy_response(response);
    return queued;
}

enum MHD_Result reply_send(struct MHD_Connection *connection, Reply reply)
{
    return reply_send_from(connection, reply,
                           mhd.create_response_from_buffer(reply.size, list_unshared(reply.body),
                                                           MHD_RESPMEM_MUST_COPY));
}
