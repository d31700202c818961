/* T1: the calendar, and spans of time in words. */
#include "luckbook/rules/sheet.h"

Minute unit_minutes(const Tables *tables, TimeUnit unit)
{
    const Minute day = MINUTES_PER_DAY;
    const Minute minutes[] = {
        [UNIT_ROUND] = tables->time.round,
        [UNIT_MINUTE] = 1,
        [UNIT_TURN] = tables->time.turn,
        [UNIT_HOUR] = MINUTES_PER_HOUR,
        [UNIT_DAY] = day,
        [UNIT_WEEK] = day * tables->time.week,
        [UNIT_MONTH] = day * tables->time.month,
        [UNIT_YEAR] = day * tables->time.year,
    };
    return minutes[unit];
}

TimeOfDay time_of_day(const Tables *tables, Minute minute)
{
    Minute since_midnight = minute + tables->time.start;
    int of_day = (int)(since_midnight % MINUTES_PER_DAY);
    return (TimeOfDay){(int)(since_midnight / MINUTES_PER_DAY) + 1, of_day / MINUTES_PER_HOUR,
                       of_day % MINUTES_PER_HOUR};
}

Minute next_dawn(const State *state)
{
    const Tables *tables = &state->tables;
    Minute since_dawn =
        (state->campaign.minute + tables->time.start - tables->time.dawn + MINUTES_PER_DAY) %
        MINUTES_PER_DAY;
    return state->campaign.minute + MINUTES_PER_DAY - since_dawn;
}

const char *clock_text(Arena *arena, const Tables *tables, Minute minute)
{
    TimeOfDay time = time_of_day(tables, minute);
    return arena_printf(arena, "Day %d, %02d:%02d", time.day, time.hour, time.minute);
}

static void add_count(Text *text, long long count, const char *unit)
{
    if (count > 0)
        text_join(text, " ", "%lld %s%s", count, unit, plural(count));
}

static void add_short(Text *text, long long count, char unit)
{
    if (count > 0)
        text_join(text, " ", "%lld%c", count, unit);
}

const char *span_text(Arena *arena, const Tables *tables, Minute span)
{
    if (span <= 0)
        return "no time";
    Text text = {.arena = arena};
    Minute year = unit_minutes(tables, UNIT_YEAR);
    if (span < tables->time.turn && span % tables->time.round == 0) {
        add_count(&text, span / tables->time.round, "round");
    } else {
        add_count(&text, span / year, "year");
        add_count(&text, span % year / MINUTES_PER_DAY, "day");
        add_short(&text, span % MINUTES_PER_DAY / MINUTES_PER_HOUR, 'h');
        add_short(&text, span % MINUTES_PER_HOUR, 'm');
    }
    return text_string(&text);
}

const char *span_spoken(Arena *arena, const Tables *tables, Minute span, bool in_rounds)
{
    static const struct {
        TimeUnit unit;
        const char *name;
    } UNITS[] = {
        {UNIT_YEAR, "year"}, {UNIT_DAY, "day"}, {UNIT_HOUR, "hour"}, {UNIT_MINUTE, "minute"}};
    if (span <= 0)
        return "no time";
    Text text = {.arena = arena};
    if (in_rounds && span % tables->time.round == 0) {
        add_count(&text, span / tables->time.round, "round");
        return text_string(&text);
    }
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        long long count = span / unit_minutes(tables, UNITS[i].unit);
        span %= unit_minutes(tables, UNITS[i].unit);
        if (count > 0)
            text_join(&text, span > 0 ? ", " : " and ", "%lld %s%s", count, UNITS[i].name,
                      plural(count));
    }
    return text_string(&text);
}

bool duration_is_in_rounds(const Duration *duration)
{
    for (int i = 0; i < duration->parts.count; i++)
        if (duration->parts.items[i].unit != UNIT_ROUND)
            return false;
    return duration->parts.count > 0;
}
