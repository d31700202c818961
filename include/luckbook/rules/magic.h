/* Casting a spell (M3, M6 and M7). */
#ifndef LUCKBOOK_RULES_MAGIC_H
#define LUCKBOOK_RULES_MAGIC_H

#include "luckbook/model/spell.h"
#include "luckbook/rules/combat.h"

typedef enum {
    SOURCE_MEMORY, /* a memorized copy, or Mana where the game has that instead */
    SOURCE_FREE,   /* the DM's say, or a power that its caller has paid for */
    SOURCE_ITEM    /* its caller uses the item up */
} SpellSource;

typedef struct {
    Character *caster;
    const Spell *spell;
    SpellSource source;
    const char *manner; /* follows the spell's name in the entry, as in "from a wand"; or NULL */
    Characters targets;
    Characters saved; /* those of them who saved at the table */
    bool no_save;     /* the rest are willing, or failed at the table */
    int save_bonus;
    LuckSpending luck;
    /* The table's word, in place of what the row and the caster's sheet say: */
    Maybe level, life;
    const char *dice;
    const Duration *duration;
} Casting;

/* M3 and L8: who casts, and what it costs him. */

int spell_life_cost(Arena *arena, const Tables *tables, const Spell *spell);
/* What its casting time adds to initiative (I10). */
int casting_delay(const Tables *tables, SpellFigures figures);
bool cast_spell(Play *play, const Casting *casting);

/* M6 and M7: what a spell does to its targets. */

/* Its targets are dead. */
bool spell_raises(const Spell *spell);
/* Whether that use of the caster's Luck would change what the spell does at that level (K15). */
bool luck_bears_on_spell(Arena *arena, const LuckUse *use, const Spell *spell, int level);

#endif
