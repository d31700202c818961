#include "library_choices.h"

#include <string.h>

#include "luckbook/model/encounter.h"
#include "luckbook/model/spell.h"

const Shape *library_of(const char *placeholder)
{
    if (text_starts_with(placeholder, "SPELL"))
        return &SPELL_SHAPE;
    if (text_equal(placeholder, "MONSTER") || text_equal(placeholder, "ROSTER"))
        return &MONSTER_SHAPE;
    return text_equal(placeholder, "ENCOUNTER") ? &ENCOUNTER_SHAPE : NULL;
}

/* Without their commas, which would part a list. */
static Words spell_choices(Arena *arena, const State *state)
{
    State scratch = *state;
    scratch.arena = arena;
    Words names = spell_names(&scratch);
    for (int i = 0; i < names.count; i++)
        if (strchr(names.items[i], ','))
            names.items[i] = words_join(arena, words_cut(arena, names.items[i], ','), " ");
    Words costly = tables_costly_spells(arena, &state->tables);
    for (int i = 0; i < costly.count; i++)
        if (!spell_find(&scratch, costly.items[i], SPELLS_WIZARD))
            VEC_PUSH(arena, &names, costly.items[i]);
    return names;
}

Words library_choices(Arena *arena, const State *state, const Shape *library)
{
    State scratch = *state;
    scratch.arena = arena;
    Words names = {0};
    if (library == &SPELL_SHAPE)
        return spell_choices(arena, state);
    if (state->veiled)
        return names;
    if (library == &MONSTER_SHAPE)
        return monster_names(&scratch);
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        const char *name =
            entity->shape == library ? field_text(shape_field(library, "name"), entity->now) : NULL;
        if (name)
            VEC_PUSH(arena, &names, name);
    }
    return names;
}
