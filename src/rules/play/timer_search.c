/* How a kind of timer says which of its kind are running. */
#include "luckbook/rules/play.h"

void timer_found(TimerSearch *search, Timer timer, const char *format, ...)
{
    search->soonest = sooner(search->soonest, timer.fires);
    if (!timer.fires || !search->words)
        return;
    va_list arguments;
    va_start(arguments, format);
    timer.what = arena_vprintf(search->words, format, arguments);
    va_end(arguments);
    timer.kind = search->kind;
    VEC_PUSH(search->words, &search->found, timer);
}
