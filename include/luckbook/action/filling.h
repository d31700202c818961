/* A form as it is being filled in. */
#ifndef LUCKBOOK_ACTION_FILLING_H
#define LUCKBOOK_ACTION_FILLING_H

#include "luckbook/action/action.h"
#include "luckbook/action/form.h"
#include "luckbook/action/preview.h"

typedef struct {
    const FormField *field;
    Text typed; /* "yes" or nothing, for a switch */
    Words choices;
    bool chosen; /* so it no longer follows the other answers */
} Answer;

typedef struct {
    Arena *arena; /* as long-lived as the filling */
    const Form *form;
    VEC(Answer) answers;
    int focus;    /* the answer to be given next */
    int at_fault; /* the answer that the last preview's failure is about, or -1 */
} Filling;

/* The answers that forms start with again. Each is kept under its form's name and its label. */
typedef struct {
    Words keys, values;
} Memory;

/* filling.c. Each `arena` but the first function's is for the result and for scratch. */
Filling filling_start(const Actor *actor, Arena *arena, const Opening *opening);
/* The place of the answer with that label, or -1. */
int filling_place(const Filling *filling, const char *label);
/* Gives one answer, and brings up to date those that follow from it. */
void filling_answer(const Actor *actor, Arena *arena, Filling *filling, int place,
                    const char *typed);
/* Empty while an answer is missing. If there are dice to roll, it adds a field for the table's. */
Preview filling_preview(const Actor *actor, Arena *arena, Filling *filling);

/* memory.c. Here `arena` is as long-lived as the memory. */
void filling_remember(Arena *arena, const Filling *filling, Memory *memory);
void filling_recall(Filling *filling, const Memory *memory);

/* choices.c */
/* The next choice or, given -1, the one before. A field that may be left empty has "" as well. */
const char *answer_next_choice(Arena *arena, const Answer *answer, int direction);
/* What one of its choices costs in Luck; -1 unless they are uses of it. */
int answer_choice_cost(const Actor *actor, const Answer *answer, int choice);

/* words.c */
bool answer_is_empty(const Answer *answer);
/* What was typed, completed where it starts a choice. */
const char *answer_value(Arena *arena, const Answer *answer);
/* The first needed field that is empty, or -1. */
int filling_missing(const Filling *filling);
/* The field for the table's dice, or -1. */
int filling_place_of_dice(const Filling *filling);
Words filling_words(Arena *arena, const Filling *filling);

#endif
