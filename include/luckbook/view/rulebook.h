/* The words of the rules, read from the copy of luckbook-rules(7) that is built in. */
#ifndef LUCKBOOK_VIEW_RULEBOOK_H
#define LUCKBOOK_VIEW_RULEBOOK_H

#include "luckbook/base/ink.h"

typedef struct {
    const char *id;   /* "K5" */
    const char *part; /* "K. LUCK POINTS" */
    Words paragraphs; /* inked; a row of a table is one */
} RuleText;

typedef VEC(RuleText) Rulebook;

Rulebook rulebook_read(Arena *arena);
/* Whatever the letter case; NULL if there is none such. */
const RuleText *rulebook_find(Rulebook book, const char *id);
/* The last id that a message gives in brackets, or NULL. */
const char *rule_cited_in(Arena *arena, const char *message);

#endif
