/* Several commands as one change. */
#ifndef LUCKBOOK_BOOK_TOGETHER_H
#define LUCKBOOK_BOOK_TOGETHER_H

#include "luckbook/book/book.h"

/* All or none of them, as one step of undo, with the remarks of all. If one fails, `culprit` is
 * set to its place. */
bool book_act_together(Book *book, Instructions instructions, Intent intent, int *culprit,
                       Outcome *outcome, Error *error);

#endif
