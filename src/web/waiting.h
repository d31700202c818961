/* What the server sleeps on. It uses select, since that is how libmicrohttpd lists its sockets. */
#ifndef LUCKBOOK_WEB_WAITING_H
#define LUCKBOOK_WEB_WAITING_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/select.h>

#define NEVER INT64_MAX

typedef struct {
    fd_set readable, writable, broken;
    int highest;
    int64_t until; /* in steady milliseconds, or NEVER */
} Waiting;

Waiting waiting_for_nothing(void);
/* A descriptor of -1 is passed over. */
void waiting_add(Waiting *waiting, int descriptor);
void waiting_end_by(Waiting *waiting, int64_t moment);
void waiting_sleep(Waiting *waiting);
/* After the sleep. */
bool waiting_can_read(const Waiting *waiting, int descriptor);

#endif
