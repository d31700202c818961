/* The built-in kinds of item. */
#include "luckbook/model/item.h"

static const ItemKind ITEMS[] = {
#include "data/armor.tsv.inc"
#include "data/gear.tsv.inc"
#include "data/weapons.tsv.inc"
};

const ItemKinds BUILT_IN_ITEMS = LIST_OF(ITEMS);
