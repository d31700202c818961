#include "waiting.h"

#include "luckbook/base/list.h"
#include "luckbook/io/real_time.h"

Waiting waiting_for_nothing(void)
{
    Waiting waiting = {.highest = -1, .until = NEVER};
    FD_ZERO(&waiting.readable);
    FD_ZERO(&waiting.writable);
    FD_ZERO(&waiting.broken);
    return waiting;
}

void waiting_add(Waiting *waiting, int descriptor)
{
    if (descriptor < 0 || descriptor >= FD_SETSIZE)
        return;
    FD_SET(descriptor, &waiting->readable);
    waiting->highest = max_int(waiting->highest, descriptor);
}

void waiting_end_by(Waiting *waiting, int64_t moment)
{
    if (moment < waiting->until)
        waiting->until = moment;
}

void waiting_sleep(Waiting *waiting)
{
    int64_t now = steady_milliseconds();
    int64_t left = waiting->until > now ? waiting->until - now : 0;
    struct timeval patience = {(time_t)(left / 1000), (suseconds_t)(left % 1000 * 1000)};
    if (select(waiting->highest + 1, &waiting->readable, &waiting->writable, &waiting->broken,
               waiting->until == NEVER ? NULL : &patience) < 0)
        *waiting = waiting_for_nothing();
}

bool waiting_can_read(const Waiting *waiting, int descriptor)
{
    return descriptor >= 0 && descriptor < FD_SETSIZE && FD_ISSET(descriptor, &waiting->readable);
}
