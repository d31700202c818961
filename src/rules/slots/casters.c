/* M1: who casts, at what level, and how many spells a day. */
#include <strings.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/slots.h"

const CasterRow *caster_row(const Tables *tables, const Character *character, int class_index)
{
    const char *casts = class_of(tables, &character->classes.items[class_index])->casts;
    return casts ? tables_caster(tables, casts) : NULL;
}

static const SpecialistRow *specialist_by_kit(const Tables *tables, const Character *character)
{
    /* A seat, which isn't given a secret kit, must count the same slots. */
    if (!character->kit || character->secret.kit)
        return NULL;
    for (int i = 0; i < tables->specialists.count; i++)
        if (strcasecmp(tables->specialists.items[i].name, character->kit) == 0)
            return &tables->specialists.items[i];
    return NULL;
}

static const SpecialistRow *class_specialty(const Tables *tables, const Character *character,
                                            int class_index)
{
    const CasterRow *caster = caster_row(tables, character, class_index);
    if (!caster || !caster->specializes)
        return NULL;
    const SpecialistRow *by_class =
        tables_specialist(tables, character->classes.items[class_index].name);
    return by_class ? by_class : specialist_by_kit(tables, character);
}

const SpecialistRow *specialty_of(const Tables *tables, const Character *character)
{
    const SpecialistRow *specialty = NULL;
    for (int i = 0; !specialty && i < character->classes.count; i++)
        specialty = class_specialty(tables, character, i);
    return specialty;
}

static int figure_for(Numbers by_spell_level, int level)
{
    return level <= by_spell_level.count ? by_spell_level.items[level - 1] : 0;
}

static int gains_reached(Numbers gains, int class_level)
{
    int reached = 0;
    for (int i = 0; i < gains.count; i++)
        reached += gains.items[i] <= class_level;
    return reached;
}

Slots class_slots(const Tables *tables, const Character *character, int class_index)
{
    Slots slots = {0};
    const CasterRow *caster = caster_row(tables, character, class_index);
    if (!caster)
        return slots;
    int class_level = effective_level(character, class_index);
    int wisdom = caster->by_wisdom ? ability_now(tables, character, SCORE_WIS) : UNKNOWN_SCORE;
    Numbers bonus = tables_score(tables, wisdom)->wis_spells;
    int extra =
        class_specialty(tables, character, class_index) ? tables->magic.specialist_slots : 0;
    for (int level = 1; level <= HIGHEST_SPELL_LEVEL; level++) {
        int own = gains_reached(caster->gains[level - 1], class_level);
        bool wise_enough =
            wisdom == UNKNOWN_SCORE || wisdom >= figure_for(tables->magic.least_wisdom, level);
        if (own > 0 && wise_enough) {
            slots.at[level] = own + figure_for(bonus, level) + extra;
            slots.highest = level;
        }
    }
    return slots;
}

static bool casts_from(const Tables *tables, const Character *character, int class_index,
                       SpellList list)
{
    const CasterRow *caster = caster_row(tables, character, class_index);
    return caster && caster->list == list;
}

Slots list_slots(const Tables *tables, const Character *character, SpellList list)
{
    Slots all = {0};
    for (int i = 0; i < character->classes.count; i++) {
        if (!casts_from(tables, character, i, list))
            continue;
        Slots slots = class_slots(tables, character, i);
        for (int level = 1; level <= slots.highest; level++)
            all.at[level] += slots.at[level];
        all.highest = max_int(all.highest, slots.highest);
    }
    return all;
}

Slots list_slots_undrained(const Tables *tables, const Character *character, SpellList list)
{
    Character whole = *character;
    whole.drained.undead = whole.drained.permanent = 0;
    LIST_CLEAR(&whole.drained.spells);
    return list_slots(tables, &whole, list);
}

bool casts_spells(const Tables *tables, const Character *character)
{
    return character->spells.book.count > 0 || character->spells.daily.count > 0 ||
           list_slots_undrained(tables, character, SPELLS_WIZARD).highest > 0 ||
           list_slots_undrained(tables, character, SPELLS_PRIEST).highest > 0;
}

bool casts_without_slots(const Character *character)
{
    return character->npc && character->classes.count == 0;
}

bool has_spell_list(const Tables *tables, const Character *character, SpellList list)
{
    for (int i = 0; i < character->classes.count; i++)
        if (casts_from(tables, character, i, list))
            return true;
    return false;
}

SpellList own_spell_list(const Tables *tables, const Character *character)
{
    for (int i = 0; i < character->classes.count; i++) {
        const CasterRow *caster = caster_row(tables, character, i);
        if (caster && class_slots(tables, character, i).highest > 0)
            return caster->list;
    }
    if (has_spell_list(tables, character, SPELLS_WIZARD))
        return SPELLS_WIZARD;
    return has_spell_list(tables, character, SPELLS_PRIEST) || character->caster == MAGIC_DIVINE
               ? SPELLS_PRIEST
               : SPELLS_WIZARD;
}

int casting_level(const Tables *tables, const Character *character, SpellList list)
{
    int best = character->classes.count == 0 ? character->hit_dice - levels_drained(character) : 0;
    int casting = 0;
    for (int i = 0; i < character->classes.count; i++) {
        const CasterRow *caster = caster_row(tables, character, i);
        int level = effective_level(character, i);
        best = max_int(best, level);
        if (caster && caster->list == list) {
            int most = caster->highest_level > 0 ? caster->highest_level : level;
            casting = max_int(casting, max_int(1, min_int(level - caster->lag, most)));
        }
    }
    return clamp_int(casting > 0 ? casting : best, 1, LIMIT_DICE);
}
