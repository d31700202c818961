/* Creating a character: steps of questions, whose answers build up one `add` command. */
#ifndef LUCKBOOK_ACTION_CREATION_H
#define LUCKBOOK_ACTION_CREATION_H

#include "luckbook/action/action.h"
#include "luckbook/action/phrase.h"

typedef enum {
    STEP_NAME,
    STEP_ORIGIN,
    STEP_CLASS,
    STEP_POOL,
    STEP_SCORES,
    STEP_ROLLS,
    STEP_PURCHASES,
    STEP_AGE,
    STEP_COUNT,
} Step;

/* An answer outlives its question, and is there again whenever the same is asked. */
typedef struct {
    const char *key;
    Text typed;
    const char *faces; /* if the program rolled it, else NULL */
} Reply;

typedef struct {
    const char *name;
    const char *option; /* of `add` */
    Phrases about;
} QueryChoice;

typedef VEC(QueryChoice) QueryChoices;

typedef struct {
    const char *label, *hint;
    const char *option; /* of `add`; neighbours that share one are joined with commas */
    const char *prefix; /* what goes before the answer there, or NULL */
    const char *initial;
    const char *dice;     /* if the answer is their total */
    bool counts;          /* it is counted down and up */
    QueryChoices choices; /* if it is picked from a list */
    Step step;
    Reply *reply;
} Query;

/* The character so far. All is empty if there is nothing to show yet. */
typedef struct {
    Phrase title;            /* "dwarf fighter 1, aged 40" */
    Phrase points;           /* "Hit points 9   Life 12   Luck 5" */
    Phrases scores, derived; /* "STR 16 +2" */
    Phrases notes;           /* what the numbers alone don't tell */
} Likeness;

/* `Questionnaire questionnaire = {.arena = arena, .cache = cache};` and then refresh it. */
typedef struct {
    Arena *arena; /* as long-lived as the questionnaire */
    Arena *cache; /* freed by each refresh */
    Step step;
    VEC(Reply *) replies;

    /* The rest is worked out by questionnaire_refresh, in the cache. */
    VEC(Query) queries; /* of all steps up to the present one */
    int first;          /* the first of them that is the present step's */
    bool skipped[STEP_COUNT];
    const char *failure; /* or NULL */
    bool blocked;        /* the failure bars the next step */
    bool averaged;       /* `likeness` counts unrolled dice as their average */
    Likeness likeness;
} Questionnaire;

/* steps.c */
extern const char *const STEP_TITLES[STEP_COUNT];
/* Needed after any function of replies.c, and whenever the campaign has changed. */
void questionnaire_refresh(const Actor *actor, Questionnaire *questionnaire);

/* replies.c */
void query_answer(const Query *query, const char *typed);
bool query_roll(Arena *arena, const Query *query, Error *error);
void query_count(Arena *arena, const Query *query, int change);
/* Goes so many places down its choices, or up. */
void query_move_choice(Arena *arena, const Query *query, int places);
/* Rolls what the step has left unrolled, or else turns to the next; the last gives the command. */
Action questionnaire_go_on(const Actor *actor, Arena *arena, Questionnaire *questionnaire);
/* False at the first step. */
bool questionnaire_go_back(Questionnaire *questionnaire);

/* words.c */
/* Trimmed, and completed where it starts a choice; "" if there is none. */
const char *query_value(Arena *arena, const Query *query);
/* Its place among the choices, or -1. */
int query_choice(Arena *arena, const Query *query);
/* The `add` command of all that has been asked. */
Words questionnaire_words(Arena *arena, const Questionnaire *questionnaire, const Tables *tables);
/* How many totals the present step lacks. */
int questionnaire_unrolled(Arena *arena, const Questionnaire *questionnaire);

#endif
