/* A fight as people read it; see view.h. */
#ifndef LUCKBOOK_VIEW_FIGHT_H
#define LUCKBOOK_VIEW_FIGHT_H

#include "luckbook/view/view.h"

typedef enum {
    TURN_TO_COME,
    TURN_NOW,
    TURN_OVER,
    TURN_PASSED_OVER, /* he is down, dead or helpless */
    TURN_NONE,        /* he isn't in the fight */
} TurnState;

typedef struct {
    PartyRow who;
    TurnState turn;
    const char *initiative; /* "out" if he stays out of the fight; may be "" */
    int armor_class, thac0; /* the THAC0 is that of the weapon in hand, if he has one */
    int attacks_left;       /* in this round; -1 if he isn't fighting, or a seat can't tell */
    const char *attacks;    /* "long sword 1d8+2" or "1d6, drains 1"; may be "" */
    const char *spells;     /* those that he has ready: "sleep x2, fireball"; may be "" */
    const char *notes; /* a hit that waits, his conditions and effects, and this round's Luck */
} FightRow;

typedef struct {
    int round;            /* 0 if there is no fight */
    const char *headline; /* "Round 2 · Brom's turn, then Mira" */
    const char *standing; /* "party 4 of 5 up · foes 7 of 9" */
    EntityId turn;        /* or 0 */
    const char *holder;   /* his name, not inked; or NULL */
    Words order;          /* the names of all who are in it, the slain in their places; not inked */
    VEC(FightRow) rows;   /* the order, then its slain monsters, then everyone else in play */
    int active_count, fighter_count; /* where the first two of those parts end */
} FightView;

FightView view_fight(Arena *arena, const State *state);
/* `next` is NULL in the last turn of the round. */
const char *view_headline(Arena *arena, int round, const char *holder, const char *next);
/* As FightRow has it. */
int view_attacks_left(const State *state, const Character *character);

/* Those who share one roll for initiative. No text is inked. */
typedef struct {
    const char *sort; /* NULL for a player character */
    Words names;
} InitiativeGroup;

typedef VEC(InitiativeGroup) InitiativeGroups;

/* Each player character who is up and fighting, then each sort of foe. They outlive the state. */
InitiativeGroups view_initiative_groups(Arena *arena, const State *state);

/* dungeon/melee.c */

/* What there is to know of a monster besides its attacks. Each part may be "". */
typedef struct {
    const char *figures;  /* "AC 5 · move 12 · morale 14" */
    const char *specials; /* with its defences */
    const char *notes;
} Briefing;

/* All of it is empty for a player character, and at a seat. */
Briefing view_briefing(Arena *arena, const State *state, const Character *character);

typedef enum { CUE_NONE, CUE_LAND, CUE_MORALE, CUE_END } CueKind;

/* What the fight calls for now. No text is inked. */
typedef struct {
    CueKind kind;
    const char *deed;     /* "check morale" */
    const char *occasion; /* "Orc: a quarter are down, 19 to check, morale 12" */
} Cue;

/* The most pressing one, for the DM alone. */
Cue view_cue(Arena *arena, const State *state);

int view_hits_waiting(const State *state, const Character *character);

typedef struct {
    int defeated, spared, xp;
    int standing;         /* foes who are not beaten */
    const char *treasure; /* not inked; or NULL */
} SpoilsView;

/* What the fight would bring if it ended now. */
SpoilsView view_spoils(Arena *arena, const State *state);

/* dungeon/sides.c. None of these texts is inked. */

Characters view_able(Arena *arena, Characters characters);
/* Those who have an attack left this round or, if none has, all who are able. */
Characters view_ready_to_attack(Arena *arena, const State *state, Characters characters);
/* The standing members of the party whom they attacked last, or else all of them. */
Characters view_likely_foes(Arena *arena, const State *state, Characters attackers);
/* Those whose losses call for a check (N6). */
Characters view_morale_due(Arena *arena, const State *state);
/* Of a numbered monster, his name without the number; of anyone else, all of it. */
const char *view_sort_name(Arena *arena, const Character *character);
/* As a command takes them, with runs drawn together: "Skeleton 1-7,Skeleton 9,Brom". */
const char *view_names(Arena *arena, Characters characters);

/* The remark that sums up an attack by several, or NULL. */
const char *view_attack_tally(Arena *arena, Entries entries, Words remarks);

#endif
