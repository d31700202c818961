#include "fields.h"
#include "luckbook/model/item.h"

#define RECORD Item
static const Field ITEM_FIELDS[] = {
    {NAME("name", name)},
    {COUNT("count", count)},
    {BOOL("secret", secret)},
    {COUNT("owner", owner)},
};
const Shape ITEM_SHAPE = SHAPE("item", ITEM_FIELDS);

static const Field LISTED_ITEM_FIELDS[] = {
    {NAME("name", name)},
    {COUNT("count", count)},
    {BOOL("secret", secret)},
};
const Shape LISTED_ITEM_SHAPE = SHAPE("item", LISTED_ITEM_FIELDS);
