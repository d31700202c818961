/* Acting on the scratch campaign of support/campaign.h, with no terminal. */
#ifndef LUCKBOOK_TESTS_ACTION_ACTING_H
#define LUCKBOOK_TESTS_ACTION_ACTING_H

#include "luckbook/action/filling.h"
#include "support/campaign.h"

/* At the seat last taken, with the campaign as it is now, and that character selected. */
Actor *actor_on(const char *selected);
Filling start_form(const Actor *actor, const char *name);
/* The action must be one that opens a form. */
Filling start_action(const Actor *actor, Action action);
void give(const Actor *actor, Filling *filling, const char *label, const char *typed);
const Answer *answer_to(const Filling *filling, const char *label);
/* As action_run, printing nothing. */
Action carry_out(const Actor *actor, Words words);

#define line_of(words) words_quote(&test_arena, words)
#define line_of_form(filling) line_of(filling_words(&test_arena, filling))

#endif
