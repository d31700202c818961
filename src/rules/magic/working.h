/* A spell that has been paid for, on its way to its targets. */
#ifndef LUCKBOOK_RULES_MAGIC_WORKING_H
#define LUCKBOOK_RULES_MAGIC_WORKING_H

#include "luckbook/rules/magic.h"

typedef struct {
    const Casting *casting;
    int level;
    SpellFigures figures; /* at that level, with the table's word in place */
    Characters targets;   /* less those who turned it aside */
} Working;

/* M6: what a spell does to its targets. */

bool work_spell(Play *play, const Working *working);
/* Its row or the table gives it a duration. */
bool has_term(const Working *working);
/* Rolls its duration. One that has none lasts until it is ended. */
bool spell_term(Play *play, const Working *working, Term *term);

/* M6: damage and healing. */

bool harm_by_spell(Play *play, const Working *working);
bool heal_by_spell(Play *play, const Working *working);
/* Either, for targets that the program doesn't hold. */
bool roll_for_the_table(Play *play, const Working *working);

/* M6: saves against a spell that deals no damage. */

typedef struct {
    const Casting *casting;
    int bonus;
    const LuckSpending *luck; /* that each target spends; may be NULL */
} Saving;

/* Spends the caster's Luck, if he named any. */
bool begin_saves(Play *play, const Casting *casting, Saving *saving);
/* Whether he saved at the table, which is recorded. */
bool saved_at_table(Play *play, const Casting *casting, const Character *target);
/* Rolls his save, if he has one that negates the spell, and gives it; or else NULL. */
const Trial *roll_spell_save(Play *play, const Saving *saving, Character *target);

#endif
