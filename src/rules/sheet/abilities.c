/* S2 and S4 to S6: what derives from the scores. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"

int ability_modifier(const Tables *tables, int score)
{
    if (score == UNKNOWN_SCORE)
        return 0;
    int modifier = tables->ability.lowest_modifier;
    for (int i = 0; i < tables->ability.modifier_steps.count; i++)
        if (score >= tables->ability.modifier_steps.items[i])
            modifier++;
    return modifier;
}

int aura_modifier(const Tables *tables, int aura)
{
    return aura > 0 ? ability_modifier(tables, aura) : 0;
}

int modifier_now(const Tables *tables, const Character *character, Score ability)
{
    return ability_modifier(tables, ability_now(tables, character, ability));
}

AbilityHarm ability_harm(const Character *character, Score ability)
{
    for (int i = 0; i < character->harm.count; i++)
        if (character->harm.items[i].ability == ability)
            return character->harm.items[i];
    return (AbilityHarm){.ability = ability};
}

static int blend(const Tables *tables, const Character *character, Score first, Score second)
{
    int major = ability_now(tables, character, first);
    int minor = ability_now(tables, character, second);
    if (major == UNKNOWN_SCORE || minor == UNKNOWN_SCORE)
        return UNKNOWN_SCORE;
    int weight = tables->ability.first_weight + tables->ability.second_weight;
    return (major * tables->ability.first_weight + minor * tables->ability.second_weight +
            weight / 2) /
           weight;
}

static int speed(const Tables *tables, const Character *character)
{
    if (ability_now(tables, character, SCORE_CEL) == UNKNOWN_SCORE)
        return UNKNOWN_SCORE;
    int bonus = min_int(modifier_now(tables, character, SCORE_DEX),
                        modifier_now(tables, character, SCORE_CEL) + tables->speed.over_celerity);
    return max_int(tables->speed.least, tables->speed.base + bonus);
}

/* Ruling: it is his level in a class of that kind of magic or, if he has none, his highest. */
int caster_level(const Tables *tables, const Character *character)
{
    int highest = character->hit_dice;
    int casting = -1;
    for (int i = 0; i < character->classes.count; i++) {
        const Group *group =
            tables_group(tables, class_of(tables, &character->classes.items[i])->group);
        highest = max_int(highest, effective_level(character, i));
        if (group && group->magic == character->caster)
            casting = max_int(casting, effective_level(character, i));
    }
    return min_int(casting >= 0 ? casting : highest, LIMIT_DICE);
}

static int mana(const Tables *tables, const Character *character)
{
    if (character->caster == MAGIC_NONE)
        return UNKNOWN_SCORE;
    int base = blend(tables, character, tables->ability.blend[SCORE_MAN][0],
                     tables->mana.second[character->caster]);
    return base == UNKNOWN_SCORE
               ? base
               : base + max_int(0, caster_level(tables, character) - 1) * tables->mana.per_level;
}

static int before_own_harm(const Tables *tables, const Character *character, Score ability)
{
    if (ability < SCORE_COUNT)
        return character->score[ability] > 0 ? character->score[ability] : UNKNOWN_SCORE;
    if (ability == SCORE_SPD)
        return speed(tables, character);
    if (ability == SCORE_MAN)
        return mana(tables, character);
    int value = blend(tables, character, tables->ability.blend[ability][0],
                      tables->ability.blend[ability][1]);
    const Lineage *lineage =
        ability == SCORE_PER ? tables_lineage(tables, character->lineage) : NULL;
    return lineage && value != UNKNOWN_SCORE ? max_int(0, value + lineage->perception) : value;
}

int ability_now(const Tables *tables, const Character *character, Score ability)
{
    int value = before_own_harm(tables, character, ability);
    return value == UNKNOWN_SCORE ? value
                                  : max_int(0, value - ability_harm(character, ability).points);
}

int ability_true(const Tables *tables, const Character *character, Score ability)
{
    Character whole = *character;
    LIST_CLEAR(&whole.harm);
    return ability_now(tables, &whole, ability);
}
