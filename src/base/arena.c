#include "luckbook/base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/error.h"

enum { SMALLEST_BLOCK = 1024, LARGEST_BLOCK = 1024 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size, used;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

_Noreturn void out_of_memory(void)
{
    (void)fputs("luckbook: out of memory\n", stderr);
    exit(ERROR_FILE);
}

/* Blocks double as the arena grows, so a small job stays small and a large one seldom asks. */
static size_t spare_room(const Arena *arena)
{
#ifdef __SANITIZE_ADDRESS__
    /* A block for each allocation lets the sanitizer see every overrun. */
    (void)arena;
    return 0;
#else
    if (arena->total < SMALLEST_BLOCK)
        return SMALLEST_BLOCK;
    return arena->total < LARGEST_BLOCK ? arena->total : LARGEST_BLOCK;
#endif
}

static ArenaBlock *add_block(Arena *arena, size_t needed)
{
    size_t spare = spare_room(arena);
    size_t size = needed > spare ? needed : spare;
    ArenaBlock *block = size < SIZE_MAX / 2 ? malloc(sizeof *block + size) : NULL;
    if (!block)
        out_of_memory();
    *block = (ArenaBlock){.older = arena->newest, .size = size};
    arena->newest = block;
    arena->total += size;
    return block;
}

static void *take(Arena *arena, size_t size)
{
    const size_t step = alignof(max_align_t);
    ArenaBlock *block = arena->newest;
    size_t start = block ? (block->used + step - 1) / step * step : 0;
    if (!block || start > block->size || size > block->size - start) {
        block = add_block(arena, size);
        start = 0;
    }
    block->used = start + size;
    return block->bytes + start;
}

void *arena_alloc(Arena *arena, size_t size)
{
    return memset(take(arena, size), 0, size);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = take(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text)
{
    return text ? arena_copy(arena, text, strlen(text) + 1) : NULL;
}

char *arena_slice(Arena *arena, const char *text, size_t length)
{
    char *copy = take(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
{
    char usual[256];
    va_list first_try;
    va_copy(first_try, arguments);
    int length = vsnprintf(usual, sizeof usual, format, first_try);
    va_end(first_try);
    if (length < 0)
        out_of_memory();
    if ((size_t)length < sizeof usual)
        return arena_slice(arena, usual, (size_t)length);

    char *text = take(arena, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

void arena_free(Arena *arena)
{
    for (ArenaBlock *block = arena->newest; block;) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
    *arena = (Arena){0};
}
