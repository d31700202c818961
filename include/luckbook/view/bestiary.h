/* Monsters and encounters, as the DM reads them. */
#ifndef LUCKBOOK_VIEW_BESTIARY_H
#define LUCKBOOK_VIEW_BESTIARY_H

#include "luckbook/model/encounter.h"
#include "luckbook/statblock/statblock.h"
#include "luckbook/view/output.h"

/* Those whose name or specials have every word of `text`, which may be NULL. The words "own" and
 * "undead" fit the campaign's own, and the undead. */
Monsters view_monsters_matching(Arena *arena, Monsters monsters, const char *text);
/* "AC 6, HD 2, THAC0 19, claw 1d3, claw 1d3, bite 1d6". Without `tables`, Armor Class descends. */
const char *monster_brief(Arena *arena, const Tables *tables, const Monster *monster);
json_t *monster_json(Arena *arena, const Monster *monster);

/* A line for each; in JSON, an array. */
void print_monsters(const Output *output, Arena *arena, const Tables *tables, Monsters monsters);
/* All that is known of it. */
void print_monster(const Output *output, Arena *arena, const Tables *tables,
                   const Monster *monster);

/* What the reader understood, before any of it is kept (N2). In JSON, an array. */
void print_stat_blocks(const Output *output, Arena *arena, const Tables *tables, StatBlocks blocks);

void print_encounters(const Output *output, Arena *arena, Encounters encounters);
/* Its monsters must have been loaded. */
void print_encounter(const Output *output, const State *state, const Encounter *encounter);

#endif
