/* Finding a spell in an open campaign, loading no more of its own than the name calls for. */
#ifndef LUCKBOOK_BOOK_SPELLS_H
#define LUCKBOOK_BOOK_SPELLS_H

#include "luckbook/book/reading.h"
#include "luckbook/model/spell.h"

/* Loads what spell_find needs to answer for `text`. False only if the file can't be read. */
bool book_load_spell(Book *book, State *state, const char *text, Error *error);
/* That, and then spell_require. */
const Spell *book_spell(Book *book, State *state, const char *text, SpellList preferred,
                        Error *error);
/* A copy of the state, in `arena`, with all of them loaded. They are wanted only as suggestions,
 * so those that can't be read are left out. */
const State *book_with_spells(Book *book, Arena *arena, const State *state);

#endif
