#include "luckbook/io/real_time.h"

#include <stdbool.h>
#include <time.h>

#include "luckbook/base/text.h"

enum { LONGEST_TIME_TEXT = 96 };

int64_t steady_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

const char *local_date_text(Arena *arena, int64_t at, DateStyle style)
{
    char text[LONGEST_TIME_TEXT];
    struct tm parts;
    if (!localtime_r(&(time_t){at}, &parts) || !strftime(text, sizeof text,
                                                         style == DATE_IN_FIGURES  ? "%Y-%m-%d"
                                                         : style == DATE_IN_COLUMN ? "%e %b %Y"
                                                                                   : "%e %B %Y",
                                                         &parts))
        return "";
    return style == DATE_IN_PROSE ? text_trim(arena, text) : arena_text(arena, text);
}

const char *utc_text(Arena *arena, int64_t at)
{
    char text[LONGEST_TIME_TEXT];
    struct tm parts;
    bool known = gmtime_r(&(time_t){at}, &parts) &&
                 strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return known ? arena_text(arena, text) : "";
}
