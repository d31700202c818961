/* Creating a character: steps of questions, whose answers build up an `add` command and those that
 * fit him out. */
#ifndef LUCKBOOK_ACTION_CREATION_H
#define LUCKBOOK_ACTION_CREATION_H

#include "luckbook/action/action.h"
#include "luckbook/action/phrase.h"

/* In the book's order. Each has a row in steps.c. */
typedef enum {
    STEP_NAME,
    STEP_METHOD,
    STEP_POOL,
    STEP_SCORES,
    STEP_RACE,
    STEP_CLASS,
    STEP_ROLLS,
    STEP_PURCHASES,
    STEP_AGE,
    /* He is whole without the rest. */
    STEP_GOLD,
    STEP_WEAPONS,
    STEP_SKILLS,
    STEP_POINTS,
    STEP_SPELLBOOK,
    STEP_SPELLS,
    STEP_SHOP,
    STEP_COUNT,
} Step;

/* One of the choices, taken so many times. */
typedef struct {
    const char *name;
    int count;
} Pick;

/* An answer outlives its question, and is there again whenever the same is asked. */
typedef struct {
    const char *key;
    Text typed;
    bool given;        /* until then it follows the question's `initial` */
    const char *faces; /* if the program rolled it, else NULL */
    VEC(Pick) picks;   /* in the order taken */
    bool counted;      /* what is typed has been picked already, so Enter goes on */
} Reply;

typedef struct {
    const char *name;
    const char *option, *value; /* what it gives `add`; a NULL option is nothing */
    Phrase aside;               /* stands beside its name */
    Phrases about;
} QueryChoice;

typedef VEC(QueryChoice) QueryChoices;

typedef struct {
    const char *label, *hint;
    const char *option; /* of `add`, or NULL; neighbours that share one are joined with commas */
    const char *prefix; /* what goes before the answer there, or NULL */
    const char *initial;
    const char *dice;     /* if the answer is their total */
    int counts_by;        /* if it is counted down and up */
    QueryChoices choices; /* if it is picked from a list */
    int most_picks;       /* of each choice, if several can be taken */
    bool names_things;    /* so any way of writing them will do (I1) */
    Step step;
    Reply *reply;
} Query;

/* The character so far. Each part is empty while there is nothing to show. */
typedef struct {
    Phrase title;            /* "dwarf fighter 1, aged 40" */
    Phrase points;           /* "Hit points 9   Life 12   Luck 5" */
    Phrases scores, derived; /* "STR 16 +2" */
    Phrases tally;           /* what a later step has given him, and what he has left */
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
    CommandLines lines; /* that make him as he is so far */
    bool skipped[STEP_COUNT];
    const char *failure; /* which bars the next step; or NULL */
    bool averaged;       /* `likeness` counts unrolled dice as their average */
    Likeness likeness;
} Questionnaire;

/* steps.c */
const char *step_title(Step step);
/* Needed after any function of replies.c or turning.c, and whenever the campaign has changed. */
void questionnaire_refresh(const Actor *actor, Questionnaire *questionnaire);

/* replies.c */
void query_answer(const Query *query, const char *typed);
bool query_roll(Arena *arena, const Query *query, Error *error);
void query_count(Arena *arena, const Query *query, int change);
/* Goes so many places down its choices, or up. */
void query_move_choice(Arena *arena, const Query *query, int places);
/* How many times that choice has been taken. */
int query_picks(const Query *query, const char *name);
/* Takes more of the present choice, or fewer. What he can't have is refused, and not taken. */
Action questionnaire_pick(const Actor *actor, Arena *arena, Questionnaire *questionnaire,
                          int change);

/* turning.c */
/* Takes the choice that was typed, or rolls what the step has left unrolled, or else turns to the
 * next step; the last gives the commands. */
Action questionnaire_go_on(const Actor *actor, Arena *arena, Questionnaire *questionnaire);
/* False at the first step. */
bool questionnaire_go_back(Questionnaire *questionnaire);
/* Goes on, with nothing from this step. */
Action questionnaire_skip(const Actor *actor, Arena *arena, Questionnaire *questionnaire);
/* Gives the commands at once, having rolled what he can't do without. */
Action questionnaire_finish(const Actor *actor, Arena *arena, Questionnaire *questionnaire);

/* words.c */
/* "torch x6" and "6 torches" are that many; a number that is yet to be typed is none. */
Pick pick_as_typed(Arena *arena, const char *typed);
/* Trimmed, and completed where it starts a choice; "" if there is none. */
const char *query_value(Arena *arena, const Query *query);
/* Its place among the choices, or -1. */
int query_choice(Arena *arena, const Query *query);
/* How many totals the present step lacks. */
int questionnaire_unrolled(Arena *arena, const Questionnaire *questionnaire);

#endif
