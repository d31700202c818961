/* A caster's spells as people read them. A `state` knows a campaign's own only once they are
 * loaded: see book/spells.h. */
#ifndef LUCKBOOK_VIEW_SPELLS_H
#define LUCKBOOK_VIEW_SPELLS_H

#include "luckbook/model/spell.h"
#include "luckbook/view/view.h"

/* left.c */

/* All the copies of one spell in a daily list. */
typedef struct {
    const char *name;
    SpellList list;
    int level;
    int ready, spent, slotless;
    int first_slotless; /* its place in the list, if there is one */
} SpellTally;

typedef VEC(SpellTally) SpellTallies;

/* By level, and within a level as he listed them. There are none unless he is held to slots. */
SpellTallies view_spell_tallies(Arena *arena, const Tables *tables, const Character *caster);
#define SPELLS_LEFT_LABEL DIM "spells " PLAIN
/* "spells 2/1/0": how many are ready, from level 1. It is "" unless he is held to slots. */
const char *view_spells_left(Arena *arena, const Tables *tables, const Character *caster);
/* "sleep x2, fireball", or "". */
const char *view_spells_ready(Arena *arena, const Tables *tables, const Character *caster);

/* figures.c */

/* "5d6 damage, save for half", as he would cast it now; it may be "". Not inked. */
const char *view_spell_summary(Arena *arena, const Tables *tables, const Character *caster,
                               const Spell *spell);
/* Adds that to the reasons of each row of his sheet that casts a spell. */
void view_add_spell_summaries(Arena *arena, Book *book, const State *state, SheetView *sheet);
/* The spell that he means by that name, or NULL. */
const Spell *view_spell_named(Arena *arena, Book *book, const State *state, const Character *caster,
                              const char *name);

/* What there is to ask before he casts it. No text is inked. */
typedef struct {
    const char *targets; /* the likeliest, as --on takes them; may be "" */
    bool has_save;
    bool asks_duration; /* its row leaves that to the table */
    Words luck;         /* the uses that would change what it does */
} SpellNeeds;

/* `source` is the item that holds it, or NULL. */
SpellNeeds view_spell_needs(Arena *arena, const State *state, const Character *caster,
                            const Spell *spell, const Item *source);

/* choices.c */

/* No text is inked. */
typedef struct {
    const char *name; /* of the spell, or of the item that holds it */
    const char *spell;
    const char *item;    /* its handle, or NULL */
    bool free;           /* only the DM's say lets him cast it */
    const char *heading; /* "Level 3"; choices under one heading are neighbours */
    const char *left;    /* "x2", "7 charges" or "" */
    const char *summary;
} SpellChoice;

typedef VEC(SpellChoice) SpellChoices;

/* What he can cast now: from memory, or else from his book or his class's list; then from items. */
SpellChoices view_spell_choices(Arena *arena, Book *book, const State *state,
                                const Character *caster, Error *error);
/* Every spell that there is. */
SpellChoices view_every_spell(Arena *arena, Book *book, const State *state, const Character *caster,
                              Error *error);
/* The things that he carries which hold a spell, and are not used up. */
SpellChoices view_spell_items(Arena *arena, const Character *holder);
/* The one of them that has this handle, or NULL. */
const Item *view_spell_item(Arena *arena, const Character *holder, const char *handle);

#endif
