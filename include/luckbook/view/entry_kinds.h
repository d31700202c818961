/* The kinds of entry, as a DM would name them. */
#ifndef LUCKBOOK_VIEW_ENTRY_KINDS_H
#define LUCKBOOK_VIEW_ENTRY_KINDS_H

#include "luckbook/model/entry.h"

/* "Luck spent" */
const char *entry_kind_title(EntryKind kind);
/* False if only a part that is off makes such entries (G3). */
bool entry_kind_in_play(const Tables *tables, EntryKind kind);

#endif
