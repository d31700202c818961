/* One pass over the steps of creation. Each may depend on the answers to those before it. */
#ifndef LUCKBOOK_ACTION_CREATION_INTERVIEW_H
#define LUCKBOOK_ACTION_CREATION_INTERVIEW_H

#include "luckbook/action/creation.h"
#include "luckbook/view/creation.h"

typedef struct {
    const Actor *actor;
    Questionnaire *questionnaire;
    Arena *arena;
    const Tables *tables;
    Step step;
    const char *name;
    const char *profile; /* of his scores; NULL for the pool */
    const Lineage *lineage;
    int pool[SCORE_COUNT];
    int shortfall[SCORE_COUNT]; /* what Luck must buy for his class */
    bool penniless, has_spellbook;
    CreationView seen;   /* as he was when last previewed */
    CommandLines outfit; /* the commands that follow `add` */
    Error error;
} Interview;

/* steps.c. Each gives the answer so far. */
const char *ask(Interview *interview, Query query);
const char *ask_choice(Interview *interview, Query query, CreationOptions options);
const Query *last_query(const Interview *interview);

/* person.c: the steps that give `add` its options. */
void ask_name(Interview *interview);
bool has_methods(const Interview *interview);
void ask_method(Interview *interview);
bool shares_pool(const Interview *interview);
void ask_pool(Interview *interview);
void ask_scores(Interview *interview);
bool lacks_race(const Interview *interview);
void ask_race(Interview *interview);
void ask_class(Interview *interview);
void ask_rolls(Interview *interview);
bool buys_with_luck(const Interview *interview);
void ask_purchases(Interview *interview);
void ask_age(Interview *interview);

/* outfit.c: the steps that add commands of their own. */
bool starts_with_gold(const Interview *interview);
void ask_gold(Interview *interview);
bool learns_weapons(const Interview *interview);
void ask_weapons(Interview *interview);
bool learns_skills(const Interview *interview);
void ask_skills(Interview *interview);
bool has_points(const Interview *interview);
void ask_points(Interview *interview);
bool keeps_spellbook(const Interview *interview);
void ask_spellbook(Interview *interview);
bool prepares_spells(const Interview *interview);
void ask_spells(Interview *interview);
bool can_shop(const Interview *interview);
void ask_shop(Interview *interview);

/* words.c */
/* The `add` command of all that has been asked, and then the others. */
CommandLines interview_lines(const Interview *interview);
/* The 6 of "torch x6" or "6 torches"; 1 if no number was typed. */
int query_quantity(Arena *arena, const Query *query);

#endif
