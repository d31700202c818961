/* Long campaigns, played through `luckbook run`, and their like for the other programs. */
#include "bench.h"

#include <err.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "luckbook/base/list.h"

#define SCRATCH "scratch.txt"

enum {
    ENTRIES_A_SESSION = 216,
    SESSIONS_A_REQUEST = 2,
    MOST_SESSIONS_A_SCRIPT = 800,
    SCRIPT_COMMANDS = 100000
};

static FILE *open_scratch(const char *mode)
{
    FILE *file = fopen(SCRATCH, mode);
    if (!file)
        err(EXIT_FAILURE, SCRATCH);
    return file;
}

static void close_scratch(FILE *file)
{
    if (fclose(file) != 0)
        err(EXIT_FAILURE, SCRATCH);
}

static void write_sessions(int first, int count)
{
    FILE *script = open_scratch("w");
    for (int i = 0; i < count; i++)
        story_write_session(script, first + i);
    close_scratch(script);
}

static int number_from(Strings command)
{
    run(command, SCRATCH ".out");
    char line[32] = "";
    FILE *output = fopen(SCRATCH ".out", "r");
    if (!output || !fgets(line, sizeof line, output))
        errx(EXIT_FAILURE, "%s gave no number", command[0]);
    fclose(output);
    return (int)strtol(line, NULL, 10);
}

int campaign_entries(const char *path)
{
    return number_from(STRINGS("sqlite3", path, "SELECT max(id) FROM entry"));
}

static void remove_backups(const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s.backups", path);
    run(STRINGS("rm", "-rf", folder), NULL);
}

void campaign_create(const char *path)
{
    unlink(path);
    remove_backups(path);
    run(STRINGS("luckbook", "-f", path, "init", "--seed", "1", "--name", CAMPAIGN_NAME), NULL);
}

/* Whole sessions, until it has at least that many entries. */
static void build_campaign(const char *path, int entries)
{
    fprintf(stderr, "Playing %s\n", path);
    campaign_create(path);
    for (int played = 0, had = 0; had < entries; had = campaign_entries(path)) {
        int count = min_int(1 + ((entries - had) / ENTRIES_A_SESSION), MOST_SESSIONS_A_SCRIPT);
        write_sessions(played, count);
        run(STRINGS("luckbook", "-f", path, "run", SCRATCH), NULL);
        remove_backups(path);
        for (int i = played; i < played + count; i++)
            if (i % SESSIONS_A_REQUEST == 0)
                story_play_request(path, i / SESSIONS_A_REQUEST);
        played += count;
    }
}

void campaign_vary(const char *original, const char *path, void (*write)(FILE *script))
{
    FILE *script = open_scratch("w");
    write(script);
    close_scratch(script);
    run(STRINGS("cp", original, path), NULL);
    run(STRINGS("luckbook", "-f", path, "run", SCRATCH), NULL);
}

static void build_learned(void)
{
    FILE *sheet = open_scratch("w");
    story_write_spells(sheet);
    close_scratch(sheet);
    run(STRINGS("cp", SMALL, LEARNED), NULL);
    run(STRINGS("luckbook", "-f", LEARNED, "spell", "import", SCRATCH), NULL);
}

static void write_file(const char *path, void (*write)(FILE *file))
{
    FILE *file = open_scratch("w");
    write(file);
    close_scratch(file);
    run(STRINGS("mv", SCRATCH, path), NULL);
}

static void build_stocked(void)
{
    write_file(BLOCKS, story_write_blocks);
    write_file(ADDS, story_write_adds);
    run(STRINGS("cp", SMALL, STOCKED), NULL);
    run(STRINGS("luckbook", "-f", STOCKED, "monster", "import", BLOCKS), NULL);
}

static void build_evening(void)
{
    campaign_create(EVENING);
    run(STRINGS("luckbook", "-f", EVENING, "add", "Stranger", "--npc", "--hp", "1"), NULL);
    write_sessions(0, 10);
    const char *first_lines = SCRATCH ".head";
    run(STRINGS("head", "-1000", SCRATCH), first_lines);
    run(STRINGS("luckbook", "-f", EVENING, "run", first_lines), NULL);
}

static void build_script(void)
{
    char lines[32];
    snprintf(lines, sizeof lines, "-%d", SCRIPT_COMMANDS);
    write_sessions(0, SCRIPT_COMMANDS / 100);
    run(STRINGS("head", lines, SCRATCH), SCRIPT);
    if (number_from(STRINGS("wc", "-l", SCRIPT)) != SCRIPT_COMMANDS)
        errx(EXIT_FAILURE, SCRIPT " is too short");
}

static const char JOURNAL_QUERY[] =
    "SELECT date(minute * 60, 'unixepoch') || ' ' || text || printf('%s  Party:%s  %d%s  World', "
    "char(10), kind, 1 + id % 9, char(10)) FROM entry LIMIT 100000";
static const char PLAIN_TABLE[] =
    "ATTACH '" SMALL "' AS small; CREATE TABLE line (id INTEGER PRIMARY KEY, text TEXT); "
    "INSERT INTO line SELECT id, text FROM small.entry";
const char DURABLE_INSERT[] = "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; "
                              "INSERT INTO line VALUES (NULL, 'Brom is awarded 1 Luck')";

bool is_missing(const char *path)
{
    return access(path, F_OK) != 0;
}

void files_build(void)
{
    if (is_missing(SMALL))
        build_campaign(SMALL, 1000);
    if (is_missing(LADEN))
        campaign_vary(SMALL, LADEN, story_write_hoard);
    if (is_missing(LEARNED))
        build_learned();
    if (is_missing(STOCKED))
        build_stocked();
    if (is_missing(EVENING))
        build_evening();
    if (is_missing(LARGE))
        build_campaign(LARGE, 100000);
    if (is_missing(HUGE))
        build_campaign(HUGE, 1000000);
    if (is_missing(SCRIPT))
        build_script();
    if (is_missing(JOURNAL))
        run(STRINGS("sqlite3", LARGE, JOURNAL_QUERY), JOURNAL);
    if (is_missing(PLAIN))
        run(STRINGS("sqlite3", PLAIN, PLAIN_TABLE), NULL);
}
