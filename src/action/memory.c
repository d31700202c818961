/* The answers that a form starts with again. */
#include "answers.h"

static const char *key_of(const Filling *filling, const Answer *answer)
{
    return arena_printf(filling->arena, "%s %s", filling->form->name, answer->field->label);
}

void filling_remember(Arena *arena, const Filling *filling, Memory *memory)
{
    for (int i = 0; i < filling->answers.count; i++) {
        const Answer *answer = &filling->answers.items[i];
        if (!answer->field->remembered)
            continue;
        const char *key = key_of(filling, answer);
        const char *value = answer_value(arena, answer);
        int place = words_index(memory->keys, key);
        if (place >= 0) {
            memory->values.items[place] = value;
        } else {
            VEC_PUSH(arena, &memory->keys, arena_text(arena, key));
            VEC_PUSH(arena, &memory->values, value);
        }
    }
}

void filling_recall(Filling *filling, const Memory *memory)
{
    for (int i = 0; i < filling->answers.count; i++) {
        Answer *answer = &filling->answers.items[i];
        int place = words_index(memory->keys, key_of(filling, answer));
        if (place >= 0 && !answer->chosen)
            retype(&answer->typed, memory->values.items[place]);
    }
}
