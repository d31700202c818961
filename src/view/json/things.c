/* Gear, load and the catalogue. An item has only the keys that say something of it. */
#include "json.h"
#include "luckbook/rules/sheet.h"

static json_t *pounds_json(int64_t weight)
{
    return weight % WEIGHT_PER_POUND == 0 ? json_integer(weight / WEIGHT_PER_POUND)
                                          : json_real((double)weight / (double)WEIGHT_PER_POUND);
}

static void add_text(json_t *json, const char *key, const char *text)
{
    if (text)
        json_object_set_new(json, key, json_string(text));
}

static void add_number(json_t *json, const char *key, int number)
{
    if (number)
        json_object_set_new(json, key, json_integer(number));
}

static void add_flag(json_t *json, const char *key, bool on)
{
    if (on)
        json_object_set_new(json, key, json_true());
}

static void add_figures(json_t *json, const Tables *tables, const Figures *figures)
{
    add_text(json, "kind", figures->kind);
    if (figures->category != CATEGORY_GEAR)
        add_text(json, "category", CATEGORY_WORDS[figures->category]);
    if (figures->weight)
        json_object_set_new(json, "weight", pounds_json(figures->weight));
    add_number(json, "value_cp", figures->cost);
    add_number(json, "bundle", figures->bundle);
    add_number(json, "plus", figures->plus);
    add_text(json, "damage", figures->damage);
    add_text(json, "damage_large", figures->damage_large);
    if (figures->category == CATEGORY_ARMOR)
        json_object_set_new(json, "ac", json_integer(tables->combat.base_ac - figures->ac));
    else
        add_number(json, "ac_bonus", worn_ac(figures));
    add_number(json, "saves", worn_saves(figures));
}

json_t *gear_json(const Tables *tables, Items gear)
{
    json_t *array = json_array();
    for (const Item *item = gear.items; item && item < gear.items + gear.count; item++) {
        json_t *json = json_pack("{ss si}", "name", item->name, "count", item->count);
        add_figures(json, tables, &item->figures);
        add_flag(json, "equipped", item->equipped);
        add_flag(json, "stowed", item->stowed);
        if (item->charged)
            json_object_set_new(json, "charges", json_integer(item->charges));
        add_text(json, "spell", item->spell);
        if (item->caster_level > 0)
            json_object_set_new(json, "caster_level", json_integer(item->caster_level));
        add_text(json, "unidentified", item->false_name);
        json_array_append_new(array, json);
    }
    return array;
}

json_t *things_json(const Tables *tables, const Character *character)
{
    Load load = load_of(tables, character);
    return json_pack("{so s{so ss} si}", "gear", gear_json(tables, gear_of(character)), "load",
                     "pounds", pounds_json(load.weight), "band", load.band->name, "move",
                     move_sum(TOTAL_ONLY, tables, character).total);
}

json_t *catalogue_json(const Tables *tables, Catalogue kinds)
{
    json_t *array = json_array();
    for (int i = 0; i < kinds.count; i++) {
        const ItemKind *kind = kinds.items[i];
        json_t *json = json_pack("{ss sb}", "name", kind->name, "own", kind->key != NULL);
        add_figures(json, tables, &kind->figures);
        json_array_append_new(array, json);
    }
    return array;
}
