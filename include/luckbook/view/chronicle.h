/* The fights of a stretch of the ledger. Nothing is stored for them, so those of any campaign can
 * be told, and a seat's hold only what its book shows. No text is inked. */
#ifndef LUCKBOOK_VIEW_CHRONICLE_H
#define LUCKBOOK_VIEW_CHRONICLE_H

#include "luckbook/book/history.h"

typedef enum { FOE_STANDING, FOE_SLAIN, FOE_DOWN, FOE_FLED, FOE_TURNED, FOE_FATE_COUNT } FoeFate;

extern const char *const FOE_FATE_WORDS[FOE_FATE_COUNT];

/* The foes of one sort. */
typedef struct {
    const char *name; /* "Ghoul", of Ghoul 1 to Ghoul 8 */
    int count;
    int fates[FOE_FATE_COUNT];
} FoeGroup;

typedef VEC(FoeGroup) FoeGroups;

/* What a fight cost one player character. */
typedef struct {
    EntityId id;
    const char *name;
    int life, luck;
    bool fell; /* to 0 hit points or below, or dead */
    bool died;
} Toll;

typedef struct {
    EntryId first, last;
    EntryId spoils_until; /* the last entry at which a gain counts as its loot */
    Minute start, end;
    int session; /* 0 between sessions */
    int rounds;
    bool resumed, unfinished; /* it began before the stretch, or goes on after it */
    FoeGroups foes;
    VEC(Toll) tolls; /* only of those who paid something */
    int xp;          /* the whole party's */
    int coins[COIN_COUNT];
    Words items;
} PastFight;

typedef VEC(PastFight) PastFights;

/* A player character, present or past. */
typedef struct {
    EntityId id;
    const char *name;
} Comrade;

typedef VEC(Comrade) Comrades;

/* Takes up where the last call stopped. */
typedef struct {
    Comrades party;
    EntryId after, last;
    int most; /* fights to a call; 0 is all of them */
    bool finished;
} FightCursor;

/* Oldest first. */
PastFights view_next_fights(Arena *arena, Book *book, FightCursor *cursor, Error *error);

/* The parts of its telling. Each is "" if there is nothing to tell. */
typedef struct {
    const char *foes;   /* "Ghoul ×8 (6 slain, 2 fled), Wight (slain)" */
    const char *length; /* "4 rounds" */
    const char *fallen; /* "Brom, Mira (died)" */
    const char *cost;   /* "2 Life (Brom), 4 Luck (Brom 1, Mira 3)" */
    const char *loot;   /* "1400 experience, 300 gp, silver key" */
} FightWords;

FightWords fight_words(Arena *arena, const PastFight *fight);

#endif
