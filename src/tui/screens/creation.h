/* Creating a character: steps of questions, whose answers build up one `add` command. */
#ifndef LUCKBOOK_TUI_SCREENS_CREATION_H
#define LUCKBOOK_TUI_SCREENS_CREATION_H

#include "luckbook/view/creation.h"
#include "tui/forms/form.h"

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
    Editor editor;
    const char *faces; /* if the program rolled it, else NULL */
} Reply;

typedef struct {
    const char *label, *hint;
    const char *option; /* of `add`; neighbours that share one are joined with commas */
    const char *prefix; /* what goes before the answer there, or NULL */
    const char *initial;
    const char *dice;        /* if the answer is their total */
    bool counts;             /* Left and Right count it down and up */
    CreationOptions choices; /* if it is picked from a list */
    Step step;
    Reply *reply;
} Query;

typedef struct {
    Step step;
    int focus, top;
    bool touched;    /* the answer in focus has been typed in, so more typing adds to it */
    bool discarding; /* one more Esc throws it all away */
    VEC(Reply *) replies;

    /* The rest is worked out by questionnaire_refresh, in the layer's cache. */
    VEC(Query) queries; /* of all steps up to the present one */
    int first;          /* the first of them that is the present step's */
    bool skipped[STEP_COUNT];
    const char *failure; /* or NULL */
    bool blocked;        /* the failure bars the next step */
    bool averaged;       /* `view` counts unrolled dice as their average */
    CreationView view;   /* zeroed if there is nothing to show yet */
} Questionnaire;

/* creation_steps.c */
extern const char *const STEP_TITLES[STEP_COUNT];
void questionnaire_refresh(App *app, Layer *layer);

/* creation_words.c */
/* Trimmed, and completed where it starts a choice; "" if there is none. */
const char *query_value(Arena *arena, const Query *query);
/* Its place among the choices, or -1. */
int query_choice(Arena *arena, const Query *query);
/* The `add` command of all that has been asked. */
Words questionnaire_words(Arena *arena, const Questionnaire *questionnaire, const Tables *tables);
int questionnaire_unrolled(const Questionnaire *questionnaire);

/* creation_draw.c */
void creation_draw(App *app, Layer *layer, Rect area);

#endif
