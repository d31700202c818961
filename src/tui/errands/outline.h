/* As much of a recap as its charts need, in a parcel. */
#ifndef LUCKBOOK_TUI_OUTLINE_H
#define LUCKBOOK_TUI_OUTLINE_H

#include "luckbook/view/recap.h"
#include "parcel.h"

void pack_outline(Text *parcel, const Recap *recap);
Recap unpack_outline(Parcel *parcel, Arena *arena);

#endif
