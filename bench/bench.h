/* The measurements of docs/performance.md. They run in a folder of their own, with luckbook on
 * PATH. Whatever fails ends the benchmark. */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "luckbook/base/arena.h"

#define CAMPAIGN_NAME "Wanderings"

#define SMALL "1000.luck"
#define LARGE "100000.luck"
#define HUGE "1000000.luck"
#define LADEN "laden.luck"      /* SMALL, and Brom has 300 items */
#define LEARNED "learned.luck"  /* SMALL, with 5,000 spells of its own */
#define STOCKED "stocked.luck"  /* SMALL, with the monsters of BLOCKS */
#define BLOCKS "blocks.txt"     /* 3,000 stat blocks */
#define ADDS "adds.txt"         /* a script that adds those 3,000 as NPCs */
#define EVENING "evening.luck"  /* 1,000 commands follow its entry 2 */
#define SCRIPT "100000.txt"     /* of that many commands */
#define JOURNAL "100000.ledger" /* the entries of LARGE, for `ledger` */
#define PLAIN "plain.db"        /* the texts of SMALL, in one table with no index */

/* A list that ends with NULL. */
typedef const char *const *Strings;
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Something to measure: a program with its arguments, and what is done on its screen. */
typedef struct {
    Strings command;
    const char *ready; /* a word of its first screen */
    Strings steps;     /* pairs of a key and a word that it brings up, or "" for any change */
    const char *leave; /* the key that closes what the steps have opened, or NULL */
    bool served;       /* meanwhile to 16 phones */
    int requests;      /* that they make */
} Job;

#define ON(...) .command = STRINGS("luckbook", "-f", __VA_ARGS__)
#define AWARD(campaign) ON(campaign, "luck", "award", "Brom", "1")
#define SCREEN(campaign) ON(campaign), .ready = "Brom"
/* With the journal and the syncs that luckbook asks for. */
#define INSERT .command = STRINGS("sqlite3", PLAIN, DURABLE_INSERT)
extern const char DURABLE_INSERT[];

enum { MANY = 201, SOME = 51, FEW = 7, ONCE = 1 }; /* runs */

#define RUN_TIME run_milliseconds, "ms"
#define SCREEN_TIME screen_milliseconds, "ms"

typedef struct {
    const char *title;
    double (*measure)(const Job *job);
    const char *unit;
    int runs;
    double most; /* the target for the ratio, or with no baseline for the figure; 0 for none */
    Job subject, baseline;
} Row;

typedef struct Topic {
    const Row *rows;
    int count;
    void (*prepare)(void); /* makes the files that only these rows need; or NULL */
    struct Topic *next;
} Topic;

void topic_add(Topic *topic);

/* Ends a file of rows, and adds them to the table. */
#define MEASURE(rows, prepare)                                      \
    __attribute__((constructor)) static void add_rows(void)         \
    {                                                               \
        static Topic topic = {rows, COUNT_OF(rows), prepare, NULL}; \
        topic_add(&topic);                                          \
    }

void report_heading(void);
void report_row(const Row *row);

double milliseconds_now(void);
_Noreturn void become(Strings command);
/* Waits for it, and gives the most memory that it held. */
double megabytes_at_end(pid_t child);
void run(Strings command, const char *output);

/* From its start to its exit, with the output discarded. */
double run_milliseconds(const Job *job);
double run_megabytes(const Job *job);
/* From the last key, or else from its start, to the last byte that it paints. */
double screen_milliseconds(const Job *job);
double screen_megabytes(const Job *job);
/* From the commit to the last phone's event; unless it is served, as run_milliseconds. */
double event_milliseconds(const Job *job);
double served_screen_milliseconds(const Job *job);
/* The processor time that the server takes in five seconds with nothing to do. */
double idle_server_milliseconds(const Job *job);
double server_megabytes(const Job *job);

/* Makes those of the files above that are missing. */
void files_build(void);
bool is_missing(const char *path);
/* A copy of `original`, with the script that `write` writes played on it. */
void campaign_vary(const char *original, const char *path, void (*write)(FILE *script));
/* Takes the place of any that is there. */
void campaign_create(const char *path);
int campaign_entries(const char *path);
/* The commands of one session, counted from 0. */
void story_write_session(FILE *script, int index);
/* A player asks, and the DM answers. No script can, since it has one seat. Counted from 0. */
void story_play_request(const char *campaign, int index);
/* Those that give Brom 300 different things. */
void story_write_hoard(FILE *script);
/* A spreadsheet of 5,000 priests' spells, for `spell import`. */
void story_write_spells(FILE *sheet);
/* 3,000 monsters, as stat blocks and as commands. */
void story_write_blocks(FILE *text);
void story_write_adds(FILE *script);

#endif
