#include "reaction.h"

#include <time.h>

enum { REACTION_MILLISECONDS = 1000 };

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Reaction reaction_start(void)
{
    return (Reaction){milliseconds() + REACTION_MILLISECONDS};
}

bool reaction_is_over(Reaction reaction)
{
    return milliseconds() >= reaction.ends;
}
