/* The two long parts of verifying. */
#ifndef LUCKBOOK_STORE_CHECKS_H
#define LUCKBOOK_STORE_CHECKS_H

#include "store/database.h"

typedef struct {
    int64_t changes;
    bool gives_state; /* exactly as it is stored */
} Chain;

/* Fails at the first change that doesn't start from what the one before it left. */
Chain follow_changes(Store *store, Error *error);

/* SQLite's own check of every page and index. */
bool check_pages(Store *store, Error *error);

/* The same check, in a thread and on a connection of its own. */
typedef struct PageCheck PageCheck;
/* Only for a file that nobody writes, or the two connections might see different things. NULL if
 * the system has no thread to spare. */
PageCheck *page_check_start(Store *store);
/* Waits for it. What it finds takes the place of any other failure, of which it is the cause. */
bool page_check_finish(PageCheck *check, Error *error);

#endif
