/* What the files of this subject have of each other. */
#ifndef LUCKBOOK_RULES_DUNGEON_STEPS_H
#define LUCKBOOK_RULES_DUNGEON_STEPS_H

#include "luckbook/rules/dungeon.h"

/* What a roll on a table came to. */
typedef struct {
    const char *path; /* "halls 12, undead 3" */
    const char *text; /* of the last row, with its dice rolled */
} Draw;

/* Follows rows that name other tables. Its dice are secret, and it records nothing. */
Draw draw_from(Play *play, const RandomTable *table);
/* The other table that a row sends its reader to, or NULL. */
const RandomTable *table_named_in(Arena *arena, RandomTables tables, const RandomTable *own,
                                  const TableRow *row);
/* The length of the dice that the text starts with, "3d4+1" or "d%"; or 0. */
size_t dice_length(Arena *arena, const char *text);

typedef VEC(TableRow) TableRows;

/* Such as "a gap at 7-8". The rows are in the order of their numbers. */
Words table_faults(Arena *arena, TableRows rows, DiceRange range);
bool refuse_table_faults(Arena *arena, const char *dice, Words faults, Error *error);

#endif
