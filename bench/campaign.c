/* Long campaigns, played through `luckbook run`. */
#include "bench.h"

#include <err.h>
#include <sqlite3.h>
#include <stdlib.h>

#include "luckbook/list.h"

#define SCRIPT "script.txt"

enum { MOST_ENTRIES_A_SESSION = 400, MOST_SESSIONS_A_SCRIPT = 200 };

static void play(const char *path, int first, int count)
{
    FILE *script = fopen(SCRIPT, "w");
    if (!script)
        err(EXIT_FAILURE, SCRIPT);
    for (int i = 0; i < count; i++)
        story_write_session(script, first + i);
    if (fclose(script) != 0)
        err(EXIT_FAILURE, SCRIPT);
    run_timed(COMMAND("luckbook", "-f", path, "run", SCRIPT));
}

static int entries_in(const char *path)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *newest = NULL;
    if (sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL) != SQLITE_OK ||
        sqlite3_prepare_v2(db, "SELECT max(id) FROM entry", -1, &newest, NULL) != SQLITE_OK ||
        sqlite3_step(newest) != SQLITE_ROW)
        errx(EXIT_FAILURE, "%s: %s", path, sqlite3_errmsg(db));
    int count = sqlite3_column_int(newest, 0);
    sqlite3_finalize(newest);
    sqlite3_close(db);
    return count;
}

void campaign_build(const char *path, int sessions, int entries)
{
    run_timed(COMMAND("luckbook", "-f", path, "init", "--seed", "1", "--name", CAMPAIGN_NAME));
    for (int played = 0, count = 0; played < sessions || entries_in(path) < entries;
         played += count) {
        int wanted =
            max_int(sessions - played, (entries - entries_in(path)) / MOST_ENTRIES_A_SESSION);
        count = min_int(max_int(wanted, 1), MOST_SESSIONS_A_SCRIPT);
        play(path, played, count);
    }
}
