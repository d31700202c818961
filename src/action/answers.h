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

/* words.c */
/* It uses the same room again, so a long answer doesn't fill the arena as it is typed. */
void retype(Text *text, const char *typed);
/* Trimmed, and read as a field that is asked so would be. */
const char *typed_value(Arena *arena, const Text *typed, Asking asks, Words choices);

#endif
