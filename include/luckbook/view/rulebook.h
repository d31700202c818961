/* The words of the rules, read from the copy of luckbook-rules(7) that is built in. */
#ifndef LUCKBOOK_VIEW_RULEBOOK_H
#define LUCKBOOK_VIEW_RULEBOOK_H

#include "luckbook/base/ink.h"
#include "luckbook/model/games.h"

typedef struct {
    const char *id;   /* "K5" */
    const char *part; /* "K. LUCK POINTS" */
    Words paragraphs; /* inked; a row of a table is one */
} RuleText;

typedef VEC(RuleText) Rulebook;

Rulebook rulebook_read(Arena *arena);
/* Without the rules of the parts that are off (G3). With NULL for the tables, it is all of it. */
Rulebook rulebook_in_play(Arena *arena, const Tables *tables);
/* Whatever the letter case; NULL if there is none such. */
const RuleText *rulebook_find(Rulebook book, const char *id);
/* The last id that a message gives in brackets, or NULL. */
const char *rule_cited_in(Arena *arena, const char *message);

#endif
