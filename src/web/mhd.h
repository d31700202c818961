/* libmicrohttpd, which only `serve` loads. It brings GnuTLS with it, and loading that would double
 * the time of every other command. */
#ifndef LUCKBOOK_WEB_MHD_H
#define LUCKBOOK_WEB_MHD_H

#include <microhttpd.h>

#include "luckbook/base/error.h"

#define EVERY_MHD_FUNCTION(X)        \
    X(start_daemon)                  \
    X(stop_daemon)                   \
    X(get_fdset2)                    \
    X(get_timeout)                   \
    X(run)                           \
    X(get_connection_info)           \
    X(lookup_connection_value)       \
    X(suspend_connection)            \
    X(resume_connection)             \
    X(create_response_from_buffer)   \
    X(create_response_from_callback) \
    X(add_response_header)           \
    X(queue_response)                \
    X(destroy_response)

#define MHD_MEMBER(name) __typeof__(MHD_##name) *(name);

typedef struct {
    EVERY_MHD_FUNCTION(MHD_MEMBER)
} Mhd;

/* mhd.run is MHD_run, and so on, once mhd_load has succeeded. */
extern Mhd mhd;

bool mhd_load(Error *error);

#endif
