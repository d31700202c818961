/* What a monster has besides a character's figures. An NPC keeps his own copy, so that no rule of
 * the fight looks anything up (N1). */
#ifndef LUCKBOOK_MODEL_TRAITS_H
#define LUCKBOOK_MODEL_TRAITS_H

#include "luckbook/model/tables.h"

enum { HIGHEST_MORALE = 20 };

/* Any text may be NULL. */
typedef struct {
    const char *sort;         /* an NPC's: the name of the monster that he is like */
    const char *attack_names; /* "claw,claw,bite", in step with the dice; any may be empty */
    const char *movement;     /* as printed: "9, fly 18" */
    int morale;               /* 0 if unknown */
    bool morale_2d6;          /* the rating was written for 2d6, not 2d10 (N6) */
    bool has_xp;              /* or else the table gives it (N7) */
    int xp;
    const char *turned_as; /* a row of the turning table */
    /* Phrases with semicolons between. Those that specials_of knows are applied (N3). */
    const char *special, *defence;
} Traits;

typedef enum { RIDER_DRAIN, RIDER_AGEING, RIDER_ABILITY, RIDER_SAVE } RiderKind;

typedef enum {
    FAILURE_UNTOLD, /* the table's to judge */
    FAILURE_HELPLESS,
    FAILURE_DEATH
} FailedSave;

/* What rides on a hit (N3). As phrases, after "hit:", "last hit:" or an attack's name, "bite hit:":
 *   drains 2 levels | ages 1d4*10 years | drains 1 STR for 2d4 turns
 *   save poison +4 or helpless 2d6 hours | save paralysis or helpless, not elves
 *   save poison or die | save petrify */
typedef struct {
    RiderKind kind;
    bool last_only;     /* on the last attack of its routine */
    const char *attack; /* only on attacks of this name; or NULL */
    const char *amount; /* a number or dice: levels, years or points */
    Score ability;
    const char *against; /* the word after "save": "paralysis" */
    Save save;           /* the column that it falls under */
    int save_bonus;
    FailedSave failure;
    const char *duration; /* as duration_parse takes it; NULL if none is given */
    const char *spares;   /* the race that it doesn't touch, as written: "elves"; or NULL */
} Rider;

typedef struct {
    VEC(Rider) riders;
    int plus_to_hit;      /* "+1 weapon": the least that hurts it; or 0 */
    bool silver_hits;     /* "silver or +1 weapon", "silver weapon" */
    bool halves_edged;    /* "half damage from edge and point" */
    int regenerates;      /* "regenerates 3": hit points a round */
    int magic_resistance; /* "magic resistance 50": percent */
    Words others;         /* every phrase that is none of these, and is only shown */
} Specials;

Specials specials_of(Arena *arena, const Traits *traits);
/* The phrase that specials_of reads as this rider. `save` is taken from `against`. */
const char *rider_phrase(Arena *arena, const Rider *rider);
/* The phrases that drain no levels; NULL if there are none. */
const char *specials_without_drains(Arena *arena, const char *special);
/* The name of one attack, counted from 0; or NULL. */
const char *attack_name(Arena *arena, const Traits *traits, int index);
/* "claw 1d3, claw 1d3, bite 1d6", from "1d3,1d3,1d6"; "" if `attacks` is NULL. */
const char *named_attacks(Arena *arena, const char *attacks, const Traits *traits);

#endif
