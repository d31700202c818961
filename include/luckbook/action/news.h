/* What the table must not miss: deaths, and timers that have run out. */
#ifndef LUCKBOOK_ACTION_NEWS_H
#define LUCKBOOK_ACTION_NEWS_H

#include "luckbook/action/actor.h"

/* Those of the `recent` entries, after the one that was `seen`, since the clock last began to move.
 * Deaths come first. */
Entries news_among(const Actor *actor, Arena *arena, Entries recent, EntryId seen);

#endif
