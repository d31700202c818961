/* X1 and S9: THAC0, saves and Armor Class. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"

/* `save` is NULL for THAC0. */
static int from_tables(const Tables *tables, const Group *group, int level, const Save *save)
{
    if (!group || level == 0)
        return save ? tables->combat.saves_untrained[*save] : tables->combat.thac0_untrained;
    if (!save)
        return max_int(tables->combat.least_thac0,
                       group->thac0 - group->thac0_step * ((level - 1) / group->thac0_levels));
    Numbers row = group->saves[*save];
    int column = min_int(row.count, group->save_levels.count) - 1;
    while (column > 0 && group->save_levels.items[column] > level)
        column--;
    return row.items[column];
}

static void consider(const Tables *tables, const char *group, int level, int undrained_level,
                     const Save *save, Rating *best)
{
    int value = from_tables(tables, tables_group(tables, group), level, save);
    if (level > 0 && (!best->group || value < best->value))
        *best = (Rating){value, group, level, undrained_level, 0};
}

static Rating best_rating(const Tables *tables, const Character *character, const Save *save)
{
    Rating best = {.value = from_tables(tables, NULL, 0, save),
                   .undrained_level = levels_total(character)};
    int hit_dice = min_int(character->hit_dice, LIMIT_DICE);
    consider(tables, tables->combat.monster_group, hit_dice, hit_dice, save, &best);
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        consider(tables, class_of(tables, levels)->group, effective_level(character, i),
                 levels->gains.count, save, &best);
    }
    best.shift = save ? character->shift.saves[*save] : character->shift.thac0;
    best.value += best.shift;
    return best;
}

Rating thac0_of(const Tables *tables, const Character *character)
{
    return best_rating(tables, character, NULL);
}

Rating save_of(const Tables *tables, const Character *character, Save save)
{
    return best_rating(tables, character, &save);
}

int effects_bonus(const Character *character, Bonus bonus)
{
    int total = 0;
    for (int i = 0; i < character->effects.count; i++)
        total =
            clamp_int(total + character->effects.items[i].bonus[bonus], -LIMIT_TOTAL, LIMIT_TOTAL);
    return total;
}

int optional_modifier(const Tables *tables, const Character *character, Score ability)
{
    return tables->combat.ability_bonuses ? modifier_now(tables, character, ability) : 0;
}

int armor_class(const Tables *tables, const Character *character)
{
    return tables->combat.base_ac + character->shift.ac - shield_bonus(tables, character) -
           optional_modifier(tables, character, SCORE_CEL) - effects_bonus(character, BONUS_AC);
}

int ac_as_written(const Tables *tables, int ac)
{
    return tables->combat.ascending_ac ? tables->combat.ascending_sum - ac : ac;
}

/* Ruling: a typed Armor Class is the one before Celerity, which doesn't count against every attack,
 * and before a shield and passing effects. */
int ac_as_typed(const Tables *tables, const Character *character)
{
    return ac_as_written(tables, tables->combat.base_ac + character->shift.ac);
}

void shift_ac(const Tables *tables, Character *character, int written)
{
    character->shift.ac = ac_as_written(tables, written) - tables->combat.base_ac;
}

void shift_thac0(const Tables *tables, Character *character, int thac0)
{
    character->shift.thac0 += thac0 - thac0_of(tables, character).value;
}

void shift_save(const Tables *tables, Character *character, Save save, int value)
{
    character->shift.saves[save] += value - save_of(tables, character, save).value;
}

int shield_bonus(const Tables *tables, const Character *character)
{
    return character->shield.kind && !character->shield.shattered ? tables->combat.shield_bonus : 0;
}
