/* What a caster chooses his spells from, and how they fill his slots. */
#ifndef LUCKBOOK_VIEW_DAILY_LIST_H
#define LUCKBOOK_VIEW_DAILY_LIST_H

#include "luckbook/model/spell.h"
#include "luckbook/view/view.h"

/* His slots of one list and spell level. */
typedef struct {
    SpellList list;
    int level;
    const char *title; /* "3rd", or "priest 3rd" if he has both lists */
    int slots;         /* with no level drained */
    int drained;       /* how many of them he lacks for now */
    VEC(SpellCopy) copies;
} SlotRow;

typedef VEC(SlotRow) SlotRows;

/* One for each level at which he has a slot, or `daily` a spell. */
SlotRows view_slot_rows(Arena *arena, const Tables *tables, const Character *caster,
                        DailyList daily);
/* Inked: "1st 3/4  sleep x2, shield, 1 free". */
Words view_slot_lines(Arena *arena, SlotRows rows);

/* Those of `state` that are in his spellbook, or that he may take and has a slot for, by list,
 * level and name. */
Spells view_spells_open_to(Arena *arena, const State *state, const Character *caster);
/* Whether he must have it in a spellbook to memorize it. */
bool view_needs_spellbook(const Character *caster, const Spell *spell);
/* He has it in his spellbook, or needs none. */
bool view_knows_spell(const Character *caster, const Spell *spell);
/* These four are not inked. A name as it is typed among others: without its commas. */
const char *view_spell_name(Arena *arena, const char *name);
/* What his book has, and what it lacks. `caster` may be NULL. */
Words view_spellbook(Arena *arena, const Character *caster);
Words view_spells_to_learn(Arena *arena, const State *state, const Character *caster);
/* Its name, with its list where he could mean either. */
const char *view_spell_word(Arena *arena, const Tables *tables, const Character *caster,
                            SpellCopy spell);
/* Inked, at his level: "5d6 damage", "save for half", "casting 3". */
Words view_spell_facts(Arena *arena, const Tables *tables, const Character *caster,
                       const Spell *spell);
/* "1st" */
const char *view_spell_level(Arena *arena, int level);

/* Whether he has slots, in a game that counts them, or is a monster that needs none. */
bool view_may_keep_daily_list(const Tables *tables, const Character *caster);
/* How many of his slots nothing in his daily list fills. */
int view_free_slots(Arena *arena, const Tables *tables, const Character *caster);
/* Whether he has a spellbook or a daily list, and whether any player character has. */
bool view_keeps_spells(const Character *character);
bool view_table_keeps_spells(const State *state);

static inline SpellCopy copy_of_spell(const Spell *spell)
{
    return (SpellCopy){.name = spell->name,
                       .reverses = spell->reverses,
                       .list = spell->list,
                       .level = spell->level};
}

#endif
