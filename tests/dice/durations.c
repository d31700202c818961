#include "luckbook/dice/dice.h"
#include "support/suite.h"

static const char *const DURATIONS[][2] = {
    {"3 days", "3 day"},
    {"3d", "3 day"},
    {"8H", "8 hour"},
    {"90m", "90 minute"},
    {"90 min", "90 minute"},
    {"2 turns", "2 turn"},
    {"10 rounds", "10 round"},
    {"1 week", "1 week"},
    {"1 month", "1 month"},
    {"5 Years", "5 year"},
    {"1d 6h", "1 day,6 hour"},
    {"1h30m", "1 hour,30 minute"},
    {"1 day, and 2 hours", "1 day,2 hour"},
    {"1d4 hours", "1d4 hour"},
    {"2d6+1 d", "2d6+1 day"},
    {"4d6dl1 rounds", "4d6dl1 round"},
    {"Until Dawn", "dawn"},
};

TEST_EACH(durations_are_read, DURATIONS)
{
    static const char *const units[] = {"round", "minute", "turn",  "hour",
                                        "day",   "week",   "month", "year"};
    Duration duration = {0};
    Error error = {0};
    ck_assert_msg(duration_parse(&test_arena, DURATIONS[_i][0], &duration, &error), "%s",
                  error.message);
    Text read = {.arena = &test_arena};
    text_add(&read, "%s", duration.until_dawn ? "dawn" : "");
    for (int i = 0; i < duration.parts.count; i++)
        text_join(&read, ",", "%s %s", duration.parts.items[i].amount,
                  units[duration.parts.items[i].unit]);
    ck_assert_str_eq(text_string(&read), DURATIONS[_i][1]);
}

static const char *const FAULTS[][2] = {
    {"1d6h", "\"1d 6h\""},
    {"1d6h", "\"1d6 h\""},
    {"1d6", "\"1d6 hours\""},
    {"3", "\"3 days\""},
    {"1d 6", "unclear"},
    {"d6h", "unclear"},
    {"", "such as"},
    {"days", "such as"},
    {"-1 day", "negative"},
    {"1d4-3 days", "negative"},
    {"3 dyas", "Did you mean days?"},
    {"1.5 hours", "whole"},
    {"until dusk", "until dawn"},
    {"1000001 rounds", "1,000,000"},
    {"1h 1h 1h 1h 1h 1h 1h 1h 1h", "parts"},
};

TEST_EACH(a_faulty_duration_says_what_to_write, FAULTS)
{
    Error error = {0};
    ck_assert(!duration_parse(&test_arena, FAULTS[_i][0], &(Duration){0}, &error));
    ck_assert_int_eq(error.kind, ERROR_INPUT);
    assert_contains(error.message, FAULTS[_i][1]);
}
