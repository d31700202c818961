/* Rows and figures that the built-in tables have gained since a campaign's were made. */
#ifndef LUCKBOOK_MODEL_ADDITIONS_H
#define LUCKBOOK_MODEL_ADDITIONS_H

#include "luckbook/model/tables.h"

/* What one list was before and after the campaign's first entry, or an upgrade. */
typedef struct {
    AnyList before, after;
} Issue;

typedef VEC(Issue) Issues;

/* Whether that list of `tables` is without any built-in row, or any figure of one. */
bool list_may_lack(const Field *list, const Tables *tables);
/* Adds those of them that the campaign was never issued, and so can't have taken out itself. A row
 * of its own keeps its meaning, whatever its name. True if anything was added. */
bool list_take_additions(Arena *arena, const Field *list, Tables *tables, Issues issues);

#endif
