/* Commands that an earlier release recorded, and that the present rules would judge otherwise. */
#ifndef LUCKBOOK_BOOK_REJUDGE_H
#define LUCKBOOK_BOOK_REJUDGE_H

#include "transaction.h"

typedef struct {
    CommandId command;
    bool refused;
    const char *how; /* a sentence that quotes it */
} Rejudgment;

typedef VEC(Rejudgment) Rejudgments;

/* Tries each of `commands`, the last in force, that is older than the last upgrade, from the very
 * state that it was given in. `after` is an entry before them all. It changes nothing. */
Rejudgments rejudge(Transaction *transaction, const Instruction *instruction, CommandRows commands,
                    EntryId after);

#endif
