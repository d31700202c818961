/* Two kinds of array, both kept in an arena. */
#ifndef LUCKBOOK_BASE_LIST_H
#define LUCKBOOK_BASE_LIST_H

#include "luckbook/base/arena.h"

/* A VEC grows in place. A zeroed one is empty. */
#define VEC(Type)     \
    struct {          \
        Type *items;  \
        int count;    \
        int capacity; \
    }

#define VEC_PUSH(arena, vec, ...)                                                      \
    ((vec)->items = vec_with_room(arena, (vec)->items, (vec)->count, &(vec)->capacity, \
                                  sizeof(__typeof__(*(vec)->items))),                  \
     (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)

/* A LIST never changes in place: each edit points it at a fresh copy. So assigning a struct that
 * holds lists is enough to keep a snapshot of it. */
#define LIST(Type)         \
    struct {               \
        const Type *items; \
        int count;         \
    }

#define LIST_OF(array)         \
    {                          \
        array, COUNT_OF(array) \
    }

#define LIST_SPLICE(arena, list, index, removed, added)                                        \
    ((list)->items = list_spliced(arena, (list)->items, &(list)->count, sizeof *(list)->items, \
                                  index, removed, added))
/* `item` is a pointer to the member to copy in. */
#define LIST_APPEND(arena, list, item) LIST_SPLICE(arena, list, (list)->count, 0, item)
#define LIST_INSERT(arena, list, index, item) LIST_SPLICE(arena, list, index, 0, item)
#define LIST_REPLACE(arena, list, index, item) LIST_SPLICE(arena, list, index, 1, item)
#define LIST_REMOVE(arena, list, index) LIST_SPLICE(arena, list, index, 1, NULL)
/* Gives the members of a fresh copy, to be changed before the next snapshot is taken. */
#define LIST_EDIT(arena, list) list_unshared(LIST_SPLICE(arena, list, 0, 0, NULL))
#define LIST_CLEAR(list) ((list)->items = NULL, (list)->count = 0)

typedef LIST(int) Numbers;

/* clang-format off */
#define NUMBERS_OF(...) {(const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__}))}
/* clang-format on */

/* A LIST of any type, for code that needs only how its members begin. */
typedef struct {
    const void *items;
    int count;
    size_t size;
} SizedList;

#define SIZED_LIST(list) ((SizedList){(list).items, (list).count, sizeof *(list).items})

static inline const void *sized_list_at(SizedList list, int index)
{
    return (const char *)list.items + (size_t)index * list.size;
}

void *vec_with_room(Arena *arena, void *items, int count, int *capacity, size_t size)
    __attribute__((returns_nonnull));
void *list_spliced(Arena *arena, const void *items, int *count, size_t size, int index, int removed,
                   const void *added) __attribute__((returns_nonnull));

static inline void *list_unshared(const void *items)
{
    union {
        const void *shared;
        void *own;
    } pointer = {items};
    return pointer.own;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

#endif
