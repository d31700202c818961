/* What the parts of filling in share. */
#ifndef LUCKBOOK_ACTION_ANSWERS_H
#define LUCKBOOK_ACTION_ANSWERS_H

#include "luckbook/action/filling.h"

/* choices.c */
const char *initial_value(const Actor *actor, Arena *arena, const FormField *field);
/* They live as long as the filling. */
Words choices_for(const Actor *actor, Arena *scratch, const Filling *filling,
                  const FormField *field);
/* Brings up to date the fields that start from what others say. */
void follow_answers(const Actor *actor, Arena *scratch, Filling *filling);

/* casting.c */
/* The uses that bear on the spell that the form names. They live as long as the filling. */
Words luck_for_spell(const Actor *actor, Arena *scratch, const Filling *filling);

/* failure.c */
/* A field of a form, or a question of creation, as its user knows it. */
typedef struct {
    const char *label, *option, *value;
    bool is_switch;
} Asked;

typedef VEC(Asked) AskedList;

typedef struct {
    const char *text;
    int at_fault; /* the place of what it is about, or -1 */
} Failure;

/* A command's error, with labels in the place of its options. */
Failure failure_among(Arena *arena, AskedList asked, const char *message);

/* A field for each option of the form's command that the error points to, and that it lacks. */
FormFields fields_lacking(Arena *scratch, const Filling *filling, const char *message);

/* words.c */
/* The answer that gives that option, or -1. */
int place_of_option(const Filling *filling, const char *option);
/* It uses the same room again, so a long answer doesn't fill the arena as it is typed. */
void retype(Text *text, const char *typed);
/* Trimmed, and read as a field that is asked so would be. */
const char *typed_value(Arena *arena, const Text *typed, Asking asks, Words choices);

/* dungeon/shelves.c. False unless the field asks for a monster, an encounter or a table. */
bool shelf_choices(const Actor *actor, Arena *scratch, const Filling *filling,
                   const FormField *field, Words *choices);

#endif
