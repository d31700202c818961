#include "reaction.h"

#include <stdlib.h>
#include <time.h>

#include "luckbook/text.h"

enum { USUAL_MILLISECONDS = 1000, MOST_MILLISECONDS = 3600000 };

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Reaction reaction_start(void)
{
    const char *setting = getenv("LUCKBOOK_REACTION");
    int length = 0;
    if (!setting || !text_to_int(setting, "time", 0, MOST_MILLISECONDS, &length, &(Error){0}))
        length = USUAL_MILLISECONDS;
    return (Reaction){milliseconds() + length};
}

bool reaction_is_over(Reaction reaction)
{
    return milliseconds() >= reaction.ends;
}
