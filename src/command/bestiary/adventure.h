/* A keyed adventure, as text or Markdown, cut at its headings (N4). */
#ifndef LUCKBOOK_COMMAND_BESTIARY_ADVENTURE_H
#define LUCKBOOK_COMMAND_BESTIARY_ADVENTURE_H

#include "luckbook/statblock/statblock.h"

typedef struct {
    const char *heading; /* NULL for what comes before the first */
    int line;            /* of the first of `lines`, from 1 */
    Words lines;
} Area;

typedef VEC(Area) Areas;

Areas adventure_areas(Arena *arena, const char *text);

/* Either may be NULL. */
typedef struct {
    const char *treasure, *notes;
} AreaProse;

/* What it says besides `blocks`, which were read from its lines. */
AreaProse area_prose(Arena *arena, const Area *area, StatBlocks blocks);

/* The treasure that follows a stat line is read into its notes, but is the area's. May be NULL. */
const char *notes_without_treasure(Arena *arena, const char *notes, const char *treasure);

#endif
