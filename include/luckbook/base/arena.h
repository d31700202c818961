/* Memory that is freed all at once. Running out of it ends the program, so no caller checks. */
#ifndef LUCKBOOK_BASE_ARENA_H
#define LUCKBOOK_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(position, first) __attribute__((format(printf, position, first)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A zeroed Arena is empty and ready for use. */
typedef struct {
    struct ArenaBlock *newest;
    size_t total;
} Arena;

/* Zeroed memory, aligned for any type. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_text(Arena *arena, const char *text);
char *arena_slice(Arena *arena, const char *text, size_t length);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Leaves the arena empty and ready for use again. */
void arena_free(Arena *arena);

_Noreturn void out_of_memory(void);

#endif
