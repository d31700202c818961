/* A key that comes just after the screen has changed by itself was meant for what stood there. */
#ifndef LUCKBOOK_TUI_KEYS_REACTION_H
#define LUCKBOOK_TUI_KEYS_REACTION_H

#include <stdbool.h>
#include <stdint.h>

/* The time that a person needs to notice a change. Zeroed, it has passed. */
typedef struct {
    int64_t ends; /* in milliseconds */
} Reaction;

Reaction reaction_start(void);
bool reaction_is_over(Reaction reaction);

#endif
