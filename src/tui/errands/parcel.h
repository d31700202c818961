/* Values packed one after another, to be taken out in the same order by the same program. */
#ifndef LUCKBOOK_TUI_PARCEL_H
#define LUCKBOOK_TUI_PARCEL_H

#include "luckbook/base/text.h"

void pack_bytes(Text *parcel, const void *bytes, size_t size);
void pack_text(Text *parcel, const char *text);
#define PACK(parcel, value) pack_bytes(parcel, &(value), sizeof(value))

/* What is left to take out. */
typedef struct {
    const char *next, *end;
} Parcel;

static inline bool parcel_is_empty(const Parcel *parcel)
{
    return parcel->next == parcel->end;
}

void unpack_bytes(Parcel *parcel, void *bytes, size_t size);
const char *unpack_text(Parcel *parcel, Arena *arena);
#define UNPACK(parcel, value) unpack_bytes(parcel, &(value), sizeof(value))

#endif
