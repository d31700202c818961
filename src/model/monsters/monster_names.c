/* Finding a monster by any of the ways in which people write its name (N1). */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "luckbook/model/encounter.h"

static const Monster BUILT_IN[] = {
#include "data/monsters.tsv.inc"
};

const char *monster_spoken_name(Arena *arena, const char *name)
{
    Words parts = words_cut(arena, name, ',');
    Text spoken = {.arena = arena};
    for (int i = parts.count - 1; i >= 0; i--)
        if (*parts.items[i])
            text_join(&spoken, " ", "%s", parts.items[i]);
    return text_capitalized(arena, text_string(&spoken));
}

const char *monster_key(Arena *arena, const char *name)
{
    return encounter_key(arena, monster_spoken_name(arena, name));
}

/* Of the word that ends `length` bytes into `key`. */
static void add_singulars(Arena *arena, const char *key, size_t length, Words *keys)
{
    static const struct {
        const char *plural, *singular;
    } ENDINGS[] = {{"s", ""},      {"es", ""},  {"ies", "y"},    {"ves", "f"}, {"ves", "fe"},
                   {"men", "man"}, {"ae", "a"}, {"ice", "ouse"}, {"i", "us"}};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        size_t ending = strlen(ENDINGS[i].plural);
        if (length > ending && text_starts_with(key + length - ending, ENDINGS[i].plural))
            VEC_PUSH(arena, keys,
                     arena_printf(arena, "%.*s%s%s", (int)(length - ending), key,
                                  ENDINGS[i].singular, key + length));
    }
}

Words monster_keys_for(Arena *arena, const char *text)
{
    Words keys = {0};
    const char *key = monster_key(arena, text);
    VEC_PUSH(arena, &keys, key);
    add_singulars(arena, key, strlen(key), &keys);
    if (strchr(key, ' '))
        add_singulars(arena, key, strcspn(key, " "), &keys); /* men-at-arms */
    return keys;
}

const Monster *built_in_monster(const char *key)
{
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        if (strcasecmp(BUILT_IN[i].name, key) == 0)
            return &BUILT_IN[i];
    return NULL;
}

const Monster *monster_find(const State *state, const char *text)
{
    Words keys = monster_keys_for(state->arena, text);
    const Monster *found = NULL;
    for (int i = 0; i < keys.count && !found; i++) {
        found = state_look_up(state, &MONSTER_SHAPE, keys.items[i]);
        found = found ? found : built_in_monster(keys.items[i]);
    }
    return found;
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp((*(const Monster *const *)a)->name, (*(const Monster *const *)b)->name);
}

Monsters monsters_of(const State *state)
{
    Monsters monsters = {0};
    bool replaced[COUNT_OF(BUILT_IN)] = {false};
    for (int i = 0; i < state->entities.count; i++) {
        const Monster *own = state->entities.items[i].now;
        if (state->entities.items[i].shape != &MONSTER_SHAPE || !own->key)
            continue;
        VEC_PUSH(state->arena, &monsters, own);
        const Monster *built_in = built_in_monster(own->key);
        if (built_in)
            replaced[built_in - BUILT_IN] = true;
    }
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        if (!replaced[i])
            VEC_PUSH(state->arena, &monsters, &BUILT_IN[i]);
    if (monsters.count > 1)
        qsort((void *)monsters.items, (size_t)monsters.count, sizeof(const Monster *), by_name);
    return monsters;
}

Words monster_names(const State *state)
{
    Monsters monsters = monsters_of(state);
    Words names = {0};
    for (int i = 0; i < monsters.count; i++)
        VEC_PUSH(state->arena, &names, monster_spoken_name(state->arena, monsters.items[i]->name));
    return names;
}
