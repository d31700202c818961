/* The two lists of spells. Tables and characters name them too, and so need this before spell.h. */
#ifndef LUCKBOOK_MODEL_SPELL_LIST_H
#define LUCKBOOK_MODEL_SPELL_LIST_H

typedef enum { SPELLS_WIZARD, SPELLS_PRIEST, SPELL_LIST_COUNT } SpellList;

extern const char *const SPELL_LIST_WORDS[];

enum { HIGHEST_SPELL_LEVEL = 9 };

#endif
