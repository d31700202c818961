/* Short ways to make an action. */
#ifndef LUCKBOOK_ACTION_MAKING_H
#define LUCKBOOK_ACTION_MAKING_H

#include "luckbook/action/action.h"

/* The words are copied, since running a command can replace the state that they came from. */
#define WORDS(arena, ...) \
    words_copy(arena, words_from(arena, (const char *const[]){__VA_ARGS__, NULL}))

static inline Action to_run(Words words)
{
    return (Action){ACTION_RUN, .words = words};
}

static inline Action to_confirm(const char *question, Words words)
{
    return (Action){ACTION_CONFIRM, .words = words, .text = question};
}

static inline Action to_refuse(const char *why)
{
    return (Action){ACTION_REFUSED, .text = why};
}

static inline Action to_fill(const char *form, const char *focus)
{
    return (Action){ACTION_FILL, .opening = {.form = form, .focus = focus}};
}

static inline void preset(Arena *arena, Action *action, Preset field)
{
    VEC_PUSH(arena, &action->opening.presets, field);
}

/* What a player's command would burn of his own. */
int life_at_stake(const Actor *actor, Arena *arena, Words words);
/* `words` need --burn already. */
Action to_confirm_burning(Arena *arena, int life, Words words);

#endif
