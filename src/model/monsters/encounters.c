#include <ctype.h>

#include "luckbook/base/typing.h"
#include "luckbook/model/encounter.h"

const char *encounter_key(Arena *arena, const char *name)
{
    Text key = {.arena = arena};
    bool gap = false;
    for (const char *at = text_unaccented(arena, text_fold(arena, name)); *at; at++) {
        if ((unsigned char)*at > 127 || isalnum((unsigned char)*at)) {
            text_add_bytes(&key, " ", gap && key.length > 0);
            text_add_bytes(&key, at, 1);
            gap = false;
        } else {
            gap |= *at != '\'';
        }
    }
    return text_string(&key);
}

Encounters encounters_of(const State *state)
{
    Encounters encounters = {0};
    for (int i = 0; i < state->entities.count; i++) {
        const Encounter *encounter = state->entities.items[i].now;
        if (state->entities.items[i].shape == &ENCOUNTER_SHAPE && encounter->key)
            VEC_PUSH(state->arena, &encounters, encounter);
    }
    return encounters;
}

const char *encounter_roster(Arena *arena, const Encounter *encounter)
{
    Text roster = {.arena = arena};
    for (int i = 0; i < encounter->bands.count; i++)
        text_join(&roster, ", ", "%s %s", encounter->bands.items[i].count,
                  monster_spoken_name(arena, encounter->bands.items[i].monster.name));
    return text_string(&roster);
}
