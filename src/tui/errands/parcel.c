#include "parcel.h"

#include <assert.h>
#include <string.h>

void pack_bytes(Text *parcel, const void *bytes, size_t size)
{
    text_add_bytes(parcel, bytes, size);
}

void pack_text(Text *parcel, const char *text)
{
    pack_bytes(parcel, text, strlen(text) + 1);
}

void unpack_bytes(Parcel *parcel, void *bytes, size_t size)
{
    assert(size <= (size_t)(parcel->end - parcel->next));
    memcpy(bytes, parcel->next, size);
    parcel->next += size;
}

const char *unpack_text(Parcel *parcel, Arena *arena)
{
    assert(!parcel_is_empty(parcel));
    const char *text = arena_text(arena, parcel->next);
    parcel->next += strlen(text) + 1;
    return text;
}
