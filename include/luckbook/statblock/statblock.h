/* Monsters from text, as people paste it or keep it in a spreadsheet (N2). Nothing here fails:
 * what can't be read is named. Time and memory grow with the length of the text. */
#ifndef LUCKBOOK_STATBLOCK_STATBLOCK_H
#define LUCKBOOK_STATBLOCK_STATBLOCK_H

#include "luckbook/model/monster.h"

typedef struct {
    Monster monster;         /* with no key; its name is "" if the text gives none */
    const char *number;      /* how many there are, where that is dice: "2d6"; or NULL */
    int line, last_line;     /* where it stands in the text, from 1 */
    bool may_ascend;         /* its Armor Class is over 10, and is left out until someone says */
    const char *armor_class; /* as printed, or NULL */
} StatBlock;

typedef VEC(StatBlock) StatBlocks;

/* Every block, stat line, column or row of `text`, which is valid UTF-8, in order. With
 * `ascending`, an Armor Class that is printed alone counts up from 10. */
StatBlocks stat_blocks_read(Arena *arena, const char *text, bool ascending);

/* False if there are none, saying what a block needs; or if one's Armor Class may ascend. */
bool stat_blocks_check(Arena *arena, StatBlocks blocks, Error *error);

#endif
