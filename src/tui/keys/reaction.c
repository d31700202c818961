#include "reaction.h"

#include <stdlib.h>

#include "luckbook/base/text.h"
#include "luckbook/io/real_time.h"

enum { USUAL_MILLISECONDS = 1000, MOST_MILLISECONDS = 3600000 };

Reaction reaction_start(void)
{
    const char *setting = getenv("LUCKBOOK_REACTION");
    int length = 0;
    if (!setting || !text_to_int(setting, "time", 0, MOST_MILLISECONDS, &length, &(Error){0}))
        length = USUAL_MILLISECONDS;
    return (Reaction){steady_milliseconds() + length};
}

bool reaction_is_over(Reaction reaction)
{
    return steady_milliseconds() >= reaction.ends;
}
