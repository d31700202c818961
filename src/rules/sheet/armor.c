/* I2 and S9: Armor Class. */
#include "luckbook/model/catalogue.h"
#include "parts.h"

static bool is_typed(const Character *character)
{
    return character->shift.ac_typed || character->shift.ac != 0;
}

/* The plus of other things is for what they do, such as hitting. */
static int protection_of(const Item *item)
{
    Category category = item->figures.category;
    return worn_ac(&item->figures) +
           (category == CATEGORY_ARMOR || category == CATEGORY_SHIELD ? item->figures.plus : 0);
}

int shield_bonus(const Tables *tables, const Character *character)
{
    const Item *shield = shield_borne(character);
    if (character->shield.shattered)
        return 0;
    if (shield)
        return protection_of(shield);
    return character->shield.kind ? tables->combat.shield_bonus : 0;
}

/* Someone who doesn't see the blow coming keeps only a penalty. */
static int dodging(int bonus, Guard guard)
{
    return guard == UNAWARE || guard == BACKSTABBED ? min_int(0, bonus) : bonus;
}

static int dexterity_bonus(const Tables *tables, const Character *character)
{
    return tables->parts.abilities ? dexterity_now(tables, character)->dex_ac : 0;
}

/* What a typed Armor Class stands for. */
static Sum armor_and_dexterity(Arena *words, const Tables *tables, const Character *character,
                               Guard guard)
{
    int dexterity = dexterity_bonus(tables, character);
    const char *label = score_named(words, tables, character, SCORE_DEX);
    if (is_typed(character)) {
        int typed = tables->combat.base_ac + character->shift.ac;
        Sum sum = sum_from(words, typed, "%d as written in", ac_as_written(tables, typed));
        sum_add_part(&sum, (Part){label, dexterity - dodging(dexterity, guard), PART_BONUS});
        return sum;
    }
    const Item *armor = armor_worn(character);
    int worn = tables->combat.base_ac - (armor ? protection_of(armor) : 0);
    Sum sum = armor ? sum_from(words, worn, "%d in %s", ac_as_written(tables, worn), armor->name)
                    : sum_from(words, worn, "%d unarmored", ac_as_written(tables, worn));
    sum_add_part(&sum, (Part){label, -dodging(dexterity, guard), PART_BONUS});
    return sum;
}

/* Ruling: a ward takes the place of worse armor, so DEX and all else still count with it. */
static Sum warded(Arena *words, const Tables *tables, const Character *character, Guard guard)
{
    Sum best = armor_and_dexterity(words, tables, character, guard);
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        int armor = guard == UNDER_FIRE ? effect->ward.missile_armor : effect->ward.armor;
        if (armor == 0 || (effect->ward.unarmored && armor_worn(character)))
            continue;
        int ac = tables->combat.base_ac - armor;
        Sum sum = *effect->name
                      ? sum_from(words, ac, "%d by %s", ac_as_written(tables, ac), effect->name)
                      : (Sum){.words = words, .total = ac};
        int dodge = dodging(dexterity_bonus(tables, character), guard);
        const char *label = *effect->name ? score_named(words, tables, character, SCORE_DEX) : "";
        sum_add_part(&sum, (Part){label, -dodge, PART_BONUS});
        best = sum.total < best.total ? sum : best;
    }
    return best;
}

static void add_things_worn(Sum *bonus, const Character *character, Guard guard)
{
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        Category category = item->figures.category;
        if (!item->equipped || (category == CATEGORY_SHIELD && character->shield.shattered))
            continue;
        if (category != CATEGORY_ARMOR && category != CATEGORY_SHIELD)
            sum_add(bonus, worn_label(bonus->words, item), protection_of(item));
        if (guard == UNDER_FIRE)
            sum_add(bonus, "cover from missiles", item->figures.missile_ac);
    }
}

Sum armor_class_sum(Arena *words, const Tables *tables, const Character *character, Guard guard)
{
    Sum bonus = effects_sum(words, character, BONUS_AC);
    sum_add(&bonus, ABILITY_TITLES[SCORE_CEL],
            dodging(optional_modifier(tables, character, SCORE_CEL), guard));
    if (guard != BACKSTABBED)
        sum_add(&bonus, "shield", shield_bonus(tables, character));
    add_things_worn(&bonus, character, guard);
    add_load(&bonus, tables, character, BONUS_AC);

    Sum sum = warded(words, tables, character, guard);
    sum_subtract(&sum, bonus, PART_BONUS);
    sum.mirrored = tables->combat.ascending_ac;
    return sum;
}

int armor_class(const Tables *tables, const Character *character)
{
    return armor_class_sum(TOTAL_ONLY, tables, character, ON_GUARD).total;
}

int armor_class_known(Arena *arena, const Tables *tables, const Character *character)
{
    Character seen = *character;
    set_gear(&seen, gear_as_it_seems(arena, gear_of(character)));
    return armor_class(tables, &seen);
}

int ac_as_written(const Tables *tables, int ac)
{
    return tables->combat.ascending_ac ? tables->combat.ascending_sum - ac : ac;
}

/* Ruling: a typed Armor Class is the one before Celerity, which doesn't count against every attack,
 * and before a shield and passing effects. */
int ac_as_typed(const Tables *tables, const Character *character)
{
    return ac_as_written(tables,
                         armor_and_dexterity(TOTAL_ONLY, tables, character, ON_GUARD).total);
}

void shift_ac(const Tables *tables, Character *character, int written)
{
    character->shift.ac = ac_as_written(tables, written) - tables->combat.base_ac;
    character->shift.ac_typed = character->shift.ac == 0;
}
