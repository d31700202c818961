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
/* As FightRow has it. */
int view_attacks_left(const State *state, const Character *character);

/* Those who share one roll for initiative. No text is inked. */
typedef struct {
    const char *sort; /* NULL for a player character */
    Words names;
} Band;

typedef VEC(Band) Bands;

/* Each player character who is up and fighting, then each sort of foe. They outlive the state. */
Bands view_bands(Arena *arena, const State *state);

#endif
