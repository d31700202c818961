/* What the sums of a sheet share. */
#ifndef LUCKBOOK_RULES_SHEET_PARTS_H
#define LUCKBOOK_RULES_SHEET_PARTS_H

#include "luckbook/rules/sheet.h"

const ScoreRow *dexterity_now(const Tables *tables, const Character *character);
/* What Prowess adds to attacks, or Celerity to Armor Class, if the campaign uses them (S9). */
int optional_modifier(const Tables *tables, const Character *character, Score ability);
/* I6's penalty to BONUS_HIT or BONUS_AC, where the campaign has those. */
void add_load(Sum *sum, const Tables *tables, const Character *character, Bonus bonus);
/* Its name without its plus, which would read as the part's own number. */
const char *worn_label(Arena *words, const Item *item);

#endif
