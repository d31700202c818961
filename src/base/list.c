#include "luckbook/base/list.h"

#include <limits.h>
#include <string.h>

enum { FIRST_CAPACITY = 4 };

void *vec_with_room(Arena *arena, void *items, int count, int *capacity, size_t size)
{
    if (items && count < *capacity)
        return items;
    if (count > INT_MAX / 2)
        out_of_memory();
    *capacity = max_int(FIRST_CAPACITY, count * 2);
    void *larger = arena_alloc(arena, (size_t)*capacity * size);
    return items ? memcpy(larger, items, (size_t)count * size) : larger;
}

void *list_spliced(Arena *arena, const void *items, int *count, size_t size, int index, int removed,
                   const void *added)
{
    size_t head = (size_t)index * size;
    size_t middle = added ? size : 0;
    size_t tail = (size_t)(*count - index - removed) * size;
    char *copy = arena_alloc(arena, head + middle + tail);
    if (head)
        memcpy(copy, items, head);
    if (added)
        memcpy(copy + head, added, size);
    if (tail)
        memcpy(copy + head + middle, (const char *)items + head + (size_t)removed * size, tail);
    *count += (added ? 1 : 0) - removed;
    return copy;
}
