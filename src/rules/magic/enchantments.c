/* M6: the numbers that the common spells carry while they last. */
#include "enchantments.h"
#include "luckbook/rules/sheet.h"

enum { ARMOR_ENDURES = 8, HASTE_AGES = 1 };

static const Effect NUMBERS[] = {
    [SPELL_BLESS] = {.bonus = {[BONUS_HIT] = 1}},
    [SPELL_CURSE] = {.bonus = {[BONUS_HIT] = -1}},
    [SPELL_PRAYER] = {.bonus = {[BONUS_HIT] = 1, [BONUS_DAMAGE] = 1, [BONUS_SAVES] = 1}},
    [SPELL_PROTECTION] = {.bonus = {[BONUS_AC] = 2, [BONUS_SAVES] = 2}},
    [SPELL_ARMOR] = {.ward = {.armor = 4, .missile_armor = 4, .unarmored = true, .wears = true}},
    [SPELL_SHIELD] = {.ward = {.armor = 6, .missile_armor = 7, .stops_magic_missile = true}},
    [SPELL_HASTE] = {.hastens = true},
    [SPELL_HELPLESS] = {.helpless = true},
};

static Effect effect_of(const Spell *spell, int level)
{
    bool listed = (size_t)spell->working < sizeof NUMBERS / sizeof *NUMBERS;
    Effect effect = listed ? NUMBERS[spell->working] : (Effect){0};
    effect.name = spell->name;
    if (effect.ward.wears)
        effect.ward.endures = ARMOR_ENDURES + level;
    return effect;
}

static bool is_foe(const Character *target, const Character *caster)
{
    return is_with_the_party(target) != (!caster || is_with_the_party(caster));
}

static void turn_against(Play *play, const Character *foe, Effect *effect)
{
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        effect->bonus[bonus] = -effect->bonus[bonus];
    if (foe->npc && foe->classes.count > 0)
        remark(play, "%s counts as a foe. A henchman is known by his share: set NAME share 0.5.",
               foe->name);
}

bool enchant(Play *play, Character *target, Enchanting how)
{
    Effect effect = effect_of(how.spell, how.level);
    if (how.spell->working == SPELL_PRAYER && is_foe(target, how.caster))
        turn_against(play, target, &effect);
    if (effect.ward.wears)
        LIST_CLEAR(&target->worn_through);
    if (effect.ward.unarmored && armor_worn(target))
        remark(play, "%s wears armor, so the spell does nothing until that comes off (M6).",
               target->name);
    return add_effect(play, target, effect, how.term) &&
           (!effect.hastens || age_unnaturally(play, target, HASTE_AGES));
}

bool turns_aside(Play *play, Character *target, const Spell *spell)
{
    for (int i = 0; spell->working == SPELL_MAGIC_MISSILE && i < target->effects.count; i++) {
        const Effect *effect = &target->effects.items[i];
        if (!effect->ward.stops_magic_missile)
            continue;
        Entry *entry = record(play, ENTRY_DAMAGE, target, "M6", "'s %s stops the %s", effect->name,
                              spell->name);
        if (effect->secret || target->npc)
            entry->public_text = arena_printf(play->arena, "%s is unharmed", target->name);
        return true;
    }
    return false;
}
