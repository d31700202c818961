/* P1 and P2: proficiencies, and the slots that they take. */
#include <strings.h>

#include "luckbook/rules/training.h"

/* A campaign's own kinds aren't at hand, but a weapon that he carries has its kind's figures. */
static const char *family_of(const Character *character, const char *kind)
{
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++)
        if (text_equal(gear.items[i].figures.kind, kind))
            return gear.items[i].figures.family;
    for (int i = 0; i < BUILT_IN_ITEMS.count; i++)
        if (text_equal(BUILT_IN_ITEMS.items[i].name, kind))
            return BUILT_IN_ITEMS.items[i].figures.family;
    return NULL;
}

Mastery weapon_mastery(const Character *character, const Item *weapon)
{
    const char *kind = weapon->figures.kind ? weapon->figures.kind : weapon->name;
    const char *family = weapon->figures.family;
    Mastery mastery = MASTERY_UNTRACKED;
    for (int i = 0; i < character->proficiencies.count; i++) {
        const Proficiency *learned = &character->proficiencies.items[i];
        if (!learned->weapon)
            continue;
        if (strcasecmp(learned->name, kind) == 0)
            return learned->specialist ? MASTERY_SPECIALIST : MASTERY_PROFICIENT;
        if (family && text_equal(family_of(character, learned->name), family))
            mastery = MASTERY_RELATED;
        else if (mastery == MASTERY_UNTRACKED)
            mastery = MASTERY_UNSKILLED;
    }
    return mastery;
}

static int slots_at(const Group *group, SlotKind kind, int level)
{
    int first = kind == SLOTS_WEAPON ? group->weapon_slots : group->skill_slots;
    int every = kind == SLOTS_WEAPON ? group->weapon_slot_levels : group->skill_slot_levels;
    return first + (every > 0 ? level / every : 0);
}

/* Ruling: a drain takes no slot, since he forgets nothing that he has learned. */
Sum slots_sum(Arena *words, const Tables *tables, const Character *character, SlotKind kind)
{
    Sum best = sum_from(words, 0, "no class");
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        const Group *group = tables_group(tables, class_of(tables, levels)->group);
        int slots = group ? slots_at(group, kind, levels->gains.count) : 0;
        if (slots > best.total)
            best = sum_from(words, slots, "%s %d has %d", levels->name, levels->gains.count, slots);
    }
    if (kind == SLOTS_OTHER && tables->parts.abilities && best.total > 0)
        sum_add(&best, "INT's languages",
                tables_score(tables, character->score[SCORE_INT])->int_languages);
    return best;
}

int slots_taken_by(const Tables *tables, const Character *character, const Proficiency *learned)
{
    if (!learned->specialist)
        return 1;
    return text_equal(family_of(character, learned->name), "bows")
               ? tables->arms.bow_specialist_slots
               : tables->arms.specialist_slots;
}

int slots_used(const Tables *tables, const Character *character, SlotKind kind)
{
    int used = 0;
    for (int i = 0; i < character->proficiencies.count; i++)
        if (character->proficiencies.items[i].weapon == (kind == SLOTS_WEAPON))
            used += slots_taken_by(tables, character, &character->proficiencies.items[i]);
    return used;
}

bool may_specialize(const Tables *tables, const Character *character)
{
    return character->classes.count == 1 &&
           class_of(tables, &character->classes.items[0])->specializes;
}

Sum proficiency_sum(Arena *words, const Tables *tables, const Character *character,
                    const Proficiency *learned)
{
    int score = ability_now(tables, character, learned->ability);
    if (score == UNKNOWN_SCORE)
        return (Sum){.words = words, .total = UNKNOWN_SCORE};
    Sum sum = sum_from(words, score, "%s %d",
                       learned->ability < SCORE_COUNT ? SCORE_LABELS[learned->ability]
                                                      : ABILITY_TITLES[learned->ability],
                       score);
    sum_add(&sum, "its modifier", learned->modifier);
    sum_add(&sum, "never below 0", max_int(0, -sum.total));
    return sum;
}
