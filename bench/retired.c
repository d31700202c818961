/* The rows for a campaign that has seen 10,000 NPCs come and go. */
#include "bench.h"

#define CROWDED "crowded.luck" /* SMALL, and they were all in plain sight */
#define VEILED "veiled.luck"   /* SMALL, and they were all hidden */

enum { RETIRED = 10000, AT_A_TIME = 20 };

static void write_passers_by(FILE *script, const char *options)
{
    for (int first = 1; first <= RETIRED; first += AT_A_TIME) {
        fprintf(script, "add Pilgrim --npc --hp 4 --count %d --first %d %s\nretire '", AT_A_TIME,
                first, options);
        for (int i = 0; i < AT_A_TIME; i++)
            fprintf(script, "Pilgrim %d%s", first + i, i + 1 < AT_A_TIME ? "," : "'\n");
    }
}

static void write_seen(FILE *script)
{
    write_passers_by(script, "");
}

static void write_hidden(FILE *script)
{
    write_passers_by(script, "--hidden");
}

static void prepare(void)
{
    if (is_missing(CROWDED))
        campaign_vary(SMALL, CROWDED, write_seen);
    if (is_missing(VEILED))
        campaign_vary(SMALL, VEILED, write_hidden);
}

#define SEATED(campaign, ...) ON(campaign, "--seat", "Brom", __VA_ARGS__)
#define NOTES(campaign) SEATED(campaign, "note", "The bridge is out.")

/* clang-format off */
static const Row ROWS[] = {
    {"with 10,000 retired NPCs: a recorded command, against none", RUN_TIME, MANY, 1.2,
     {AWARD(CROWDED)}, {AWARD(SMALL)}},
    {"with those retired: `show`, against none", RUN_TIME, MANY, 1.2,
     {ON(CROWDED, "show")}, {ON(SMALL, "show")}},
    {"with those retired and hidden: a recorded command, against none", RUN_TIME, MANY, 1.2,
     {AWARD(VEILED)}, {AWARD(SMALL)}},
    {"with those retired and hidden: the screen's first paint, against none", SCREEN_TIME, MANY, 1.2,
     {SCREEN(VEILED)}, {SCREEN(SMALL)}},
    {"with those retired and hidden: a seat's `show`, against none", RUN_TIME, MANY, 1.2,
     {SEATED(VEILED, "show")}, {SEATED(SMALL, "show")}},
    {"with those retired and hidden: a seat's recorded command, against none", RUN_TIME, MANY, 1.2,
     {NOTES(VEILED)}, {NOTES(SMALL)}},
    {"with those retired and hidden: a phone's `glance`, against none", RUN_TIME, MANY, 1.2,
     {SEATED(VEILED, "--json", "glance")}, {SEATED(SMALL, "--json", "glance")}},
};
/* clang-format on */

MEASURE(ROWS, prepare)
