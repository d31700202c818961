/* What reads the whole ledger: its memory, and what hidden NPCs cost a seat. */
#include "bench.h"

#define HAUNTED "haunted.luck"           /* about 10,000 entries, and 110 hidden NPCs */
#define MORE_HAUNTED "more-haunted.luck" /* ten times both */

enum { SESSIONS = 50, THRICE = 3 };

/* Each has a name of his own, since those of one sort would share the word that gives them away. */
static void write_haunting(FILE *script, int sessions)
{
    for (int i = 0; i < sessions; i++) {
        story_write_session(script, i);
        for (int n = 2 * i; n < 2 * (i + 1); n++)
            fprintf(script, "add Spy%d --npc --hp 4 --hidden\nretire Spy%d\n", n, n);
    }
    for (int i = 0; i < sessions / 5; i++)
        fprintf(script, "add Lurker%d --npc --hp 4 --hidden\n", i);
}

static void write_haunted(FILE *script)
{
    write_haunting(script, SESSIONS);
}

static void write_more_haunted(FILE *script)
{
    write_haunting(script, 10 * SESSIONS);
}

static void build_haunted(void)
{
    const char *blank = "blank.luck";
    campaign_create(blank);
    if (is_missing(HAUNTED))
        campaign_vary(blank, HAUNTED, write_haunted);
    if (is_missing(MORE_HAUNTED))
        campaign_vary(blank, MORE_HAUNTED, write_more_haunted);
}

#define PEAK(title, ...)                                        \
    {                                                           \
        title, run_megabytes, "MB", ONCE, 3, {ON(__VA_ARGS__)}, \
        {                                                       \
            INSERT                                              \
        }                                                       \
    }
#define SPECTATOR(campaign, command) ON(campaign, "--spectator", command)

/* clang-format off */
static const Row ROWS[] = {
    PEAK("peak memory of `--json export` at 100,000, against the `sqlite3` insert", LARGE, "--json", "export"),
    PEAK("peak memory of `export --format csv` at 1,000,000, likewise", HUGE, "export", "--format", "csv"),
    PEAK("peak memory of `--json report` at 100,000, likewise", LARGE, "--json", "report"),
    PEAK("peak memory of `report --format html` at 1,000,000, likewise", HUGE, "report", "--format", "html"),
    PEAK("peak memory of `--json log` at 100,000, likewise", LARGE, "--json", "log"),
    PEAK("peak memory of a `statement` at 1,000,000, likewise", HUGE, "statement", "Brom", "life"),
    PEAK("peak memory of `session list` at 1,000,000, likewise", HUGE, "session", "list"),
    PEAK("peak memory of `--json session list` at 1,000,000, likewise", HUGE, "--json", "session", "list"),

    {"a seat's `log`, with 10 times the hidden NPCs and the entries", RUN_TIME, THRICE, 12,
     {SPECTATOR(MORE_HAUNTED, "log")}, {SPECTATOR(HAUNTED, "log")}},
    {"a seat's `report`, with 10 times the hidden NPCs and the entries", RUN_TIME, ONCE, 12,
     {SPECTATOR(MORE_HAUNTED, "report")}, {SPECTATOR(HAUNTED, "report")}},
};
/* clang-format on */

MEASURE(ROWS, build_haunted)
