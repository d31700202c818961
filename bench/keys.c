/* Searching, and the keys while the screen has long work to do. */
#include "bench.h"

#include "luckbook/base/arena.h"

enum { THRICE = 3 };

#define UP "\033OA", ""
#define DOWN "\033OB", ""
#define HELP "?", "Keys"
#define MOVING .steps = STRINGS(DOWN, UP, DOWN)
#define MOVING_DURING(command) .steps = STRINGS(command, "...", DOWN, UP, DOWN), .leave = "\033"
#define SEARCHING(word) \
    .steps = STRINGS("4", "search", "/", "Search", "xyzzy\r", word, HELP), .leave = "q"
#define CHARTING(word) \
    .steps = STRINGS("5", "Recap", "T", "Session", "W", word, "?", "nothing"), .leave = "q"
#define ENDING .steps = STRINGS(":session end\r?", "Keys"), .leave = "q"

static const char LIKE[] = "SELECT id FROM entry WHERE text LIKE '%xyzzy%'";

/* Each run has a session to end, and leaves no backup. */
static double ending_milliseconds(const Job *job)
{
    const char *campaign = job->command[2];
    run(STRINGS("luckbook", "-f", campaign, "session", "start"), NULL);
    double milliseconds = screen_milliseconds(job);
    run(STRINGS("rm", "-rf", SMALL ".backups", HUGE ".backups"), NULL);
    return milliseconds;
}

/* clang-format off */
static const Row ROWS[] = {
    {"`log --search` with no match, at 1,000,000, against a `LIKE`", RUN_TIME, FEW, 1.5,
     {ON(HUGE, "log", "--search", "xyzzy")}, {.command = STRINGS("sqlite3", HUGE, LIKE)}},
    {"from `session end` to the next key, at 1,000,000 against 1,000", ending_milliseconds, "ms", THRICE, 2,
     {SCREEN(HUGE), ENDING}, {SCREEN(SMALL), ENDING}},
    {"a key during the campaign's recap, at 1,000,000, against an idle one", SCREEN_TIME, FEW, 2,
     {SCREEN(HUGE), .steps = STRINGS("5", "Recap", "W", "...", "1", "Brom", DOWN, UP, DOWN), .leave = "\033"},
     {SCREEN(HUGE), MOVING}},
    {"a key during its charts, likewise", SCREEN_TIME, FEW, 2,
     {SCREEN(HUGE), CHARTING("Reading")}, {SCREEN(SMALL), CHARTING("far")}},
    {"a key during a search, likewise", SCREEN_TIME, FEW, 2,
     {SCREEN(HUGE), SEARCHING("searching")}, {SCREEN(SMALL), SEARCHING("")}},
    {"a key during a backup, likewise", SCREEN_TIME, FEW, 2,
     {SCREEN(HUGE), MOVING_DURING(":backup stopped.luck\r")}, {SCREEN(HUGE), MOVING}},
    {"a key during `verify`, likewise", SCREEN_TIME, FEW, 2,
     {SCREEN(HUGE), MOVING_DURING(":verify\r")}, {SCREEN(HUGE), MOVING}},
};
/* clang-format on */

MEASURE(ROWS, NULL)
