/* The last thing that happened to a character. */
#ifndef LUCKBOOK_ACTION_LATEST_H
#define LUCKBOOK_ACTION_LATEST_H

#include "luckbook/book/reading.h"

/* What the latest command that stands did to him or had him do, oldest first. It is sought in
 * `recent`, the ledger's newest entries, and then further back. */
bool latest_events(Book *book, Arena *arena, EntityId character, Entries recent, Entries *events,
                   Error *error);

#endif
