/* Something that is carried. Each is an entity, so a change to one writes nothing of the others. */
#ifndef LUCKBOOK_MODEL_ITEM_H
#define LUCKBOOK_MODEL_ITEM_H

#include "luckbook/model/moment.h"
#include "luckbook/model/shape.h"

typedef struct {
    const char *name;
    int count;
    bool secret;
    EntityId owner;
    EntityId id; /* never stored; 0 until it has been recorded */
} Item;

typedef LIST(Item) Items;

extern const Shape ITEM_SHAPE;
/* As a member of a list on the sheet: a feat, or gear as format 1 kept it. */
extern const Shape LISTED_ITEM_SHAPE;

#endif
