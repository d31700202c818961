/* I1: which kind of thing a text names, however it is written. */
#ifndef LUCKBOOK_MODEL_CATALOGUE_H
#define LUCKBOOK_MODEL_CATALOGUE_H

#include "luckbook/model/state.h"

typedef struct {
    const char *bare; /* folded, and without its plus: "long sword" */
    int plus;
} ItemText;

ItemText item_text(Arena *arena, const char *text);
/* Whether the text, its plus aside, is a way of writing that name. */
bool text_spells(Arena *arena, const char *text, const char *name);

/* Each gives NULL for what is plain gear. The campaign's own kinds come first, and count only once
 * their library has been loaded. */
const ItemKind *built_in_kind(Arena *arena, const char *text);
const ItemKind *catalogue_kind(const State *state, const char *text);
/* The built-in kind that some of its words name, as a guess at "silver dagger"; or NULL. */
const ItemKind *kind_suggested(Arena *arena, const char *text);

typedef VEC(const ItemKind *) Catalogue;
/* The campaign's own, and then the built-in kinds that those don't replace. */
Catalogue catalogue_of(const State *state);

/* Those of its kind, which may be NULL, with the plus that the text gives. */
Figures figures_from(Arena *arena, const ItemKind *kind, const char *text);
/* I8: as it looks to those who haven't identified it. Any other item is itself. */
Item item_as_it_seems(Arena *arena, const Item *item);
/* The same for all of it, without what is secret. */
Items gear_as_it_seems(Arena *arena, Items gear);

#endif
