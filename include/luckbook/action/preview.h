/* What a command would do, and what it has done. */
#ifndef LUCKBOOK_ACTION_PREVIEW_H
#define LUCKBOOK_ACTION_PREVIEW_H

#include "luckbook/action/actor.h"
#include "luckbook/action/phrase.h"

/* Like dice that follow one another. */
typedef struct {
    const char *dice;
    int times;
} DiceRun;

typedef VEC(DiceRun) DiceRuns;

typedef struct {
    Phrases outcome;
    const char *failure; /* or NULL */
    const char *stake;   /* why it needs agreeing to, or NULL */
    DiceRuns unrolled;   /* the outcome counts these as their average */
    bool waits;          /* for the DM to allow it */
} Preview;

/* A player's is what command_foresee tells, on a terminal and a phone alike. */
Preview preview_command(const Actor *actor, Arena *arena, Words words);

typedef struct {
    Phrase headline;              /* the entry that matters most; empty if nothing was recorded */
    int more;                     /* entries besides that one */
    bool missed;                  /* it is a roll that failed */
    Words dead, drained, unsaved; /* whom those befell */
    Phrases remarks;
} Receipt;

Receipt receipt_of(Arena *arena, const Outcome *outcome);

#endif
