#include "fields.h"
#include "luckbook/model/item.h"

const char *const CATEGORY_WORDS[] = {"gear",   "weapon", "launcher", "ammunition", "armor",
                                      "shield", "helm",   "clothing", NULL};

#define BONUS(key, member) INT(key, member, -100, 100)

#define RECORD Figures
static const Field FIGURES_FIELDS[] = {
    {TEXT("kind", kind)},
    {COUNT("weight", weight)},
    {COUNT("cost", cost)},
    {COUNT("bundle", bundle)},
    {WORD("category", category, CATEGORY_WORDS)},
    {BOOL("stays", stays)},
    {BOOL("protects", protects)},
    {BONUS("plus", plus)},
    {BONUS("ac", ac)},
    {BONUS("missile_ac", missile_ac)},
    {BONUS("saves", saves)},
    {TEXT("hampers", hampers)},
    {TEXT("shield", shield)},
    {FIELD("damage", damage, FIELD_DICE)},
    {FIELD("damage_large", damage_large, FIELD_DICE)},
    {WORD("size", size, SIZE_WORDS)},
    {TEXT("type", type)},
    {BONUS("speed", speed)},
    {INT("shots", shots, 0, 100)},
    {BOOL("thrown", thrown)},
    {TEXT("range", range)},
    {TEXT("ammunition", ammunition)},
    {TEXT("rate", rate)},
    {TEXT("family", family)},
};
const Shape FIGURES_SHAPE = TERSE_SHAPE("figures", FIGURES_FIELDS);
#undef RECORD

#define RECORD ItemKind
static const Field ITEM_KIND_FIELDS[] = {
    {NAME("name", name)},
    {NAME("key", key)},
    {TEXT("aliases", aliases)},
    {FIELD("figures", figures, FIELD_RECORD), .shape = &FIGURES_SHAPE},
};
const Shape ITEM_KIND_SHAPE = SHAPE("item_kind", ITEM_KIND_FIELDS);
#undef RECORD

#define RECORD Item
static const Field ITEM_FIELDS[] = {
    {NAME("name", name)},
    {COUNT("count", count)},
    {BOOL("secret", secret)},
    {COUNT("owner", owner)},
    {FIELD("figures", figures, FIELD_RECORD), .shape = &FIGURES_SHAPE},
    {BOOL("equipped", equipped)},
    {BOOL("stowed", stowed)},
    {BOOL("charged", charged)},
    {COUNT("charges", charges)},
    {TEXT("spell", spell)},
    {COUNT("caster_level", caster_level)},
    {TEXT("false_name", false_name)},
    {COUNT("stops", stops)},
    {BOOL("shattered", shattered)},
};
const Shape ITEM_SHAPE = SHAPE("item", ITEM_FIELDS);

static const Field LISTED_ITEM_FIELDS[] = {
    {NAME("name", name)},
    {COUNT("count", count)},
    {BOOL("secret", secret)},
};
const Shape LISTED_ITEM_SHAPE = SHAPE("item", LISTED_ITEM_FIELDS);
