#include "luckbook/book/bestiary.h"

#include <string.h>

const Monster *book_find_monster(Book *book, State *state, const char *text, Error *error)
{
    Words keys = monster_keys_for(state->arena, text);
    for (int i = 0; i < keys.count; i++)
        if (!book_load_library(book, state, &MONSTER_SHAPE, keys.items[i], error))
            return NULL;
    return state->veiled ? NULL : monster_find(state, text);
}

const Monster *book_monster(Book *book, State *state, const char *text, Error *error)
{
    const Monster *monster = book_find_monster(book, state, text, error);
    if (!monster && !failed(error) && book_load_library(book, state, &MONSTER_SHAPE, NULL, error))
        error_set(error, ERROR_INPUT, NULL,
                  "The bestiary has no \"%s\".%s `monster list` shows what it has, and `monster "
                  "import` adds to it.",
                  text_excerpt(state->arena, text),
                  words_suggest(state->arena, monster_names(state), text));
    return monster;
}

Monsters book_monsters(Book *book, State *state, Error *error)
{
    return !state->veiled && book_load_library(book, state, &MONSTER_SHAPE, NULL, error)
               ? monsters_of(state)
               : (Monsters){0};
}

Encounter *book_find_encounter(Book *book, State *state, const char *name, Error *error)
{
    const char *key = encounter_key(state->arena, name);
    return book_load_library(book, state, &ENCOUNTER_SHAPE, key, error)
               ? state_look_up(state, &ENCOUNTER_SHAPE, key)
               : NULL;
}

static Words names_with(Arena *arena, Encounters encounters, const char *text)
{
    const char *wanted = arena_printf(arena, " %s ", encounter_key(arena, text));
    Words names = {0};
    for (int i = 0; i < encounters.count; i++)
        if (strstr(arena_printf(arena, " %s ", encounters.items[i]->key), wanted))
            VEC_PUSH(arena, &names, encounters.items[i]->name);
    return names;
}

Encounter *book_encounter(Book *book, State *state, const char *text, Error *error)
{
    Arena *arena = state->arena;
    Encounter *encounter = book_find_encounter(book, state, text, error);
    if (encounter || failed(error))
        return encounter;
    Encounters all = book_encounters(book, state, error);
    Words fitting = names_with(arena, all, text);
    if (fitting.count == 1)
        return book_find_encounter(book, state, fitting.items[0], error);
    if (fitting.count > 1) {
        error_set(error, ERROR_INPUT, NULL,
                  "\"%s\" fits %d encounters, such as \"%s\" and \"%s\". Give more of its name.",
                  text_excerpt(arena, text), fitting.count, fitting.items[0], fitting.items[1]);
        return NULL;
    }
    Words names = {0};
    for (int i = 0; i < all.count; i++)
        VEC_PUSH(arena, &names, all.items[i]->name);
    error_set(error, ERROR_INPUT, NULL,
              "No encounter is called \"%s\".%s `encounter list` shows those that are prepared.",
              text_excerpt(arena, text), words_suggest(arena, names, text));
    return NULL;
}

Encounters book_encounters(Book *book, State *state, Error *error)
{
    return book_load_library(book, state, &ENCOUNTER_SHAPE, NULL, error) ? encounters_of(state)
                                                                         : (Encounters){0};
}
