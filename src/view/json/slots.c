/* The JSON of a caster's slots, spellbook and daily list. */
#include "luckbook/rules/slots.h"
#include "json.h"

static json_t *slots_json(const Tables *tables, const Character *character)
{
    json_t *by_class = json_object();
    for (int i = 0; tables->parts.slots && i < character->classes.count; i++) {
        if (!caster_row(tables, character, i))
            continue;
        Slots slots = class_slots(tables, character, i);
        json_t *by_level = json_array();
        for (int level = 1; level <= slots.highest; level++)
            json_array_append_new(by_level, json_integer(slots.at[level]));
        json_object_set_new(by_class, character->classes.items[i].name, by_level);
    }
    return by_class;
}

json_t *caster_json(const Tables *tables, const Character *character)
{
    if (!casts_spells(tables, character))
        return json_null();
    json_t *known = json_array();
    json_t *prepared = json_array();
    json_t *memorized = json_array();
    for (int i = 0; i < character->spells.book.count; i++)
        json_array_append_new(known, json_string(character->spells.book.items[i].name));
    for (int i = 0; i < character->spells.daily.count; i++) {
        const SpellCopy *copy = &character->spells.daily.items[i];
        json_array_append_new(prepared, json_string(copy->name));
        if (copy->state == COPY_READY)
            json_array_append_new(memorized, json_string(copy->name));
    }
    return json_pack("{so so so so}", "slots", slots_json(tables, character), "known", known,
                     "prepared", prepared, "memorized", memorized);
}
