/* I7: what the party keeps in common. */
#ifndef LUCKBOOK_VIEW_STASH_H
#define LUCKBOOK_VIEW_STASH_H

#include "luckbook/view/view.h"

/* Its coins, and then its things. It has no rows while it holds nothing. */
SheetSection view_stash(Arena *arena, const State *state);

#endif
