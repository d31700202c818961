#include "luckbook/book/spells.h"

/* Only a name that no key answers to is worth the whole library: it may be an alias, or misspelt.
 */
bool book_load_spell(Book *book, State *state, const char *text, Error *error)
{
    Words keys = spell_keys_for(state->arena, text);
    for (int i = 0; i < keys.count; i++)
        if (!book_load_library(book, state, &SPELL_SHAPE, keys.items[i], error))
            return false;
    return spell_find(state, text, SPELLS_WIZARD) ||
           book_load_library(book, state, &SPELL_SHAPE, NULL, error);
}

const Spell *book_spell(Book *book, State *state, const char *text, SpellList preferred,
                        Error *error)
{
    return book_load_spell(book, state, text, error) ? spell_require(state, text, preferred, error)
                                                     : NULL;
}

const State *book_with_spells(Book *book, Arena *arena, const State *state)
{
    return book_with_library(book, arena, state, &SPELL_SHAPE);
}
