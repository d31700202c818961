/* The rows for everyday commands and keys, and for looking back. */
#include "bench.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define FRESH "fresh.luck"

#define BALANCE .command = STRINGS("ledger", "--args-only", "-f", JOURNAL, "bal")
/* With its longest delay, so that no reading of the processes falls on a key. */
#define HTOP .command = STRINGS("htop", "--delay", "100"), .ready = "Command"

#define UP "\033OA", ""
#define DOWN "\033OB", ""
#define MOVE .steps = STRINGS(DOWN, UP, DOWN)
/* Osk, the third, is a priest with no daily list, so the picker has every spell. */
#define PICK_A_SPELL .steps = STRINGS(DOWN, DOWN, "z", "casts", "w", ""), .leave = "\033"
#define OPEN_LEDGER "4", "search"
#define JUMP_TO_START "\033[H", CAMPAIGN_NAME

/* Only the script is timed, and each run of it has a new campaign. */
static double script_milliseconds(const Job *job)
{
    if (strcmp(job->command[0], "luckbook") == 0)
        campaign_create(FRESH);
    return run_milliseconds(job);
}

static double undo_milliseconds(const Job *job)
{
    run(STRINGS("cp", EVENING, FRESH), NULL);
    return run_milliseconds(job);
}

static double megabytes(const Job *job)
{
    return job->ready ? screen_megabytes(job) : run_megabytes(job);
}

static double bytes_an_entry(const Job *job)
{
    const char *path = job->command[0];
    struct stat status;
    if (stat(path, &status) != 0)
        err(EXIT_FAILURE, "%s", path);
    return (double)status.st_size / campaign_entries(path);
}

#define MEMORY megabytes, "MB"

/* clang-format off */
static const Row ROWS[] = {
    {"a recorded command, against one durable insert by `sqlite3`", RUN_TIME, MANY, 1.3,
     {AWARD(SMALL)}, {INSERT}},
    {"a recorded command, at 1,000,000 entries against 1,000", RUN_TIME, MANY, 1.2,
     {AWARD(HUGE)}, {AWARD(SMALL)}},
    {"`show`, at 1,000,000 against 1,000", RUN_TIME, MANY, 1.2,
     {ON(HUGE, "show")}, {ON(SMALL, "show")}},
    {"the screen's first paint, at 1,000,000 against 1,000", SCREEN_TIME, MANY, 1.2,
     {SCREEN(HUGE)}, {SCREEN(SMALL)}},
    {"`show --at` against `show`, at 1,000,000", RUN_TIME, MANY, 2,
     {ON(HUGE, "show", "--at", "session:2103")}, {ON(HUGE, "show")}},
    {"`show` against `ledger bal`, at 100,000", RUN_TIME, FEW, 0.01,
     {ON(LARGE, "show")}, {BALANCE}},
    {"a script of 100,000 commands, against that `ledger bal`", script_milliseconds, "ms", FEW, 15,
     {ON(FRESH, "run", SCRIPT)}, {BALANCE}},
    {"from a movement key to the painted screen, against `htop`", SCREEN_TIME, SOME, 1,
     {SCREEN(HUGE), MOVE}, {HTOP, MOVE}},
    {"peak memory of a command at 1,000,000, against the `sqlite3` insert", MEMORY, FEW, 3,
     {AWARD(HUGE)}, {INSERT}},
    {"peak memory of the screen, likewise", MEMORY, FEW, 3,
     {SCREEN(HUGE), .steps = STRINGS(OPEN_LEDGER, JUMP_TO_START)}, {INSERT}},
    {"peak memory of an export, likewise", MEMORY, ONCE, 3,
     {ON(HUGE, "export")}, {INSERT}},
    {"file size for each entry, at 1,000,000", bytes_an_entry, "bytes", ONCE, 500,
     {.command = STRINGS(HUGE)}, {0}},
    {"`undo ENTRY`, with 1,000 commands to run again", undo_milliseconds, "ms", FEW, 1000,
     {ON(FRESH, "undo", "2", "--yes")}, {0}},

    {"with 300 items on a sheet: a recorded command, against the insert", RUN_TIME, MANY, 1.3,
     {AWARD(LADEN)}, {INSERT}},
    {"with those items: a command that reads them, a `save`, against the insert", RUN_TIME, MANY, 0,
     {ON(LADEN, "save", "Brom", "spell")}, {INSERT}},
    {"with those items: `show --at` against `show`", RUN_TIME, MANY, 2,
     {ON(LADEN, "show", "--at", "1300")}, {ON(LADEN, "show")}},
    {"with those items: a movement key, against `htop`", SCREEN_TIME, SOME, 1,
     {SCREEN(LADEN), MOVE}, {HTOP, MOVE}},

    {"with 5,000 spells of its own: a recorded command, against none", RUN_TIME, MANY, 1.2,
     {AWARD(LEARNED)}, {AWARD(SMALL)}},
    {"with those spells: a letter in the picker, against a movement key", SCREEN_TIME, SOME, 2,
     {SCREEN(LEARNED), PICK_A_SPELL}, {SCREEN(LEARNED), MOVE}},

    {"importing 3,000 monsters, against a script of 3,000 `add`s", script_milliseconds, "ms", FEW, 5,
     {ON(FRESH, "monster", "import", BLOCKS)}, {ON(FRESH, "run", ADDS)}},
    {"with those monsters: a recorded command, against the insert", RUN_TIME, MANY, 1.3,
     {AWARD(STOCKED)}, {INSERT}},
    {"with those monsters: `show`, against none", RUN_TIME, MANY, 1.2,
     {ON(STOCKED, "show")}, {ON(SMALL, "show")}},
    {"with those monsters: the screen's first paint, against none", SCREEN_TIME, MANY, 1.2,
     {SCREEN(STOCKED)}, {SCREEN(SMALL)}},
    {"with those monsters: `show --at` against `show`", RUN_TIME, MANY, 2,
     {ON(STOCKED, "show", "--at", "4000")}, {ON(STOCKED, "show")}},
    {"with those monsters: a movement key, against `htop`", SCREEN_TIME, SOME, 1,
     {SCREEN(STOCKED), MOVE}, {HTOP, MOVE}},
    {"with those monsters: peak memory of the screen, against the insert", MEMORY, FEW, 3,
     {SCREEN(STOCKED), .steps = STRINGS(OPEN_LEDGER, JUMP_TO_START)}, {INSERT}},

    {"with 16 phones: from a commit to the last event, against a recorded command",
     event_milliseconds, "ms", SOME, 3,
     {AWARD(SMALL), .served = true}, {AWARD(SMALL)}},
    {"with those phones: a movement key, against no server", served_screen_milliseconds, "ms", SOME, 1.2,
     {SCREEN(SMALL), MOVE, .served = true}, {SCREEN(SMALL), MOVE}},
    {"with those phones: an idle server's processor time in 5 s", idle_server_milliseconds, "ms", ONCE, 0.01,
     {ON(SMALL)}, {0}},
    {"with those phones: the server's peak memory after 100,000 requests, against 1,000",
     server_megabytes, "MB", ONCE, 1.05,
     {ON(SMALL), .requests = 100000}, {ON(SMALL), .requests = 1000}},

    {"opening the ledger, at 1,000,000 against 1,000", SCREEN_TIME, SOME, 0,
     {SCREEN(HUGE), .steps = STRINGS(OPEN_LEDGER)}, {SCREEN(SMALL), .steps = STRINGS(OPEN_LEDGER)}},
    {"jumping to its start, likewise", SCREEN_TIME, SOME, 0,
     {SCREEN(HUGE), .steps = STRINGS(OPEN_LEDGER, JUMP_TO_START)},
     {SCREEN(SMALL), .steps = STRINGS(OPEN_LEDGER, JUMP_TO_START)}},
    {"a recap, `session show N`, likewise", RUN_TIME, MANY, 0,
     {ON(HUGE, "session", "show", "2003")}, {ON(SMALL, "session", "show", "3")}},
    {"`show --at`, likewise", RUN_TIME, MANY, 0,
     {ON(HUGE, "show", "--at", "session:2003")}, {ON(SMALL, "show", "--at", "session:3")}},
    {"`session list`, at 1,000,000", RUN_TIME, FEW, 0,
     {ON(HUGE, "session", "list")}, {0}},
};
/* clang-format on */

MEASURE(ROWS, NULL)
