/* The dungeon: its turns, wandering monsters, random tables and first sight of a foe (part D). */
#ifndef LUCKBOOK_RULES_DUNGEON_H
#define LUCKBOOK_RULES_DUNGEON_H

#include "luckbook/rules/time.h"

/* D1 and D3. Where there are checks, the random tables must have been loaded. */

enum { LIMIT_TURNS = 1000 /* for one command, or between checks */ };

bool explore(Play *play, int turns);
bool rest_is_due(const State *state);
/* A figure of `how` that is 0 stays as it was, or else is the campaign's usual one. */
bool start_wandering(Play *play, const RandomTable *table, Wandering how);
bool stop_wandering(Play *play);

/* D2: lighting and putting out. */

/* Who of the party could light what, for choice as it was done last. Blank if nobody can. */
Shining next_light(Arena *arena, const State *state);
Words light_source_names(Arena *arena);

typedef struct {
    const char *source;
    Minute length; /* 0 for the source's own */
    bool free;     /* it takes nothing from his gear */
} Lighting;

bool light_up(Play *play, Character *bearer, Lighting how);
bool put_out_lights(Play *play, Character *bearer);

/* D4. All but the first need the campaign's tables loaded. */

typedef VEC(const RandomTable *) RandomTables;

/* Fills in the dice and the rows from a table as it is printed, or names all that is wrong. */
bool random_table_read(Arena *arena, const char *text, RandomTable *table, Error *error);
/* What a line above its rows calls it, without the dice; empty if none does. */
const char *random_table_title(Arena *arena, const char *text);
/* "3", or "4-6". */
const char *table_range_text(Arena *arena, int least, int most);
/* In the order of their names. */
RandomTables random_tables(Arena *arena, const State *state);
/* By its name or a part of it. NULL on failure. */
const RandomTable *random_table_meant(const State *state, const char *typed, Error *error);
bool define_random_table(Play *play, const char *name, const char *text);
bool drop_random_table(Play *play, const RandomTable *table);
bool roll_random_table(Play *play, const RandomTable *table);

/* K12: the table that goes with each of play->criticals. */
#define CRITICAL_TABLE "critical"
bool roll_criticals(Play *play);

/* D6. Each takes the one whose DEX or CHA counts, or NULL. */

bool roll_surprise(Play *play, const Character *character, int bonus);
bool roll_reaction(Play *play, const Character *speaker, int bonus);

#endif
