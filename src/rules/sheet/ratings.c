/* X1 and S9: THAC0, saves, Armor Class, and the bonuses to rolls. */
#include <stdlib.h>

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

/* The best that the tables give him, and where it comes from. */
typedef struct {
    int value;
    const char *group; /* NULL at level 0 */
    int level, undrained_level;
} Rating;

static void consider(const Tables *tables, const char *group, int level, int undrained_level,
                     const Save *save, Rating *best)
{
    int value = from_tables(tables, tables_group(tables, group), level, save);
    if (level > 0 && (!best->group || value < best->value))
        *best = (Rating){value, group, level, undrained_level};
}

static Rating best_rating(const Tables *tables, const Character *character, const Save *save)
{
    Rating best = {.value = from_tables(tables, NULL, 0, save),
                   .undrained_level = levels_to_lose(character)};
    int hit_dice = min_int(character->hit_dice, LIMIT_DICE);
    int drained = character->classes.count == 0 ? levels_drained(character) : 0;
    consider(tables, tables->combat.monster_group, hit_dice - drained, hit_dice, save, &best);
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        consider(tables, class_of(tables, levels)->group, effective_level(character, i),
                 levels->gains.count, save, &best);
    }
    return best;
}

static Sum rating_sum(Arena *words, Rating rating, int shift)
{
    const char *group = rating.group ? rating.group : "";
    const char *gap = rating.group ? " " : "";
    bool drained = rating.level < rating.undrained_level;
    Sum sum = drained ? sum_from(words, rating.value, "%s%slevel %d, drained from %d", group, gap,
                                 rating.level, rating.undrained_level)
                      : sum_from(words, rating.value, "%s%slevel %d", group, gap, rating.level);
    sum.drained = drained;
    sum_add_part(&sum, (Part){"written in", shift, PART_AS});
    return sum;
}

Sum thac0_sum(Arena *words, const Tables *tables, const Character *character)
{
    return rating_sum(words, best_rating(tables, character, NULL), character->shift.thac0);
}

Sum save_sum(Arena *words, const Tables *tables, const Character *character, Save save)
{
    return rating_sum(words, best_rating(tables, character, &save), character->shift.saves[save]);
}

/* Of the effects with one name only the strongest counts, or the first of those equally strong. */
static bool is_outdone(const Character *character, int index, Bonus bonus)
{
    const Effect *effects = character->effects.items;
    for (int i = 0; i < character->effects.count; i++) {
        int lead = abs(effects[i].bonus[bonus]) - abs(effects[index].bonus[bonus]);
        if ((lead > 0 || (lead == 0 && i < index)) &&
            text_equal(effects[i].name, effects[index].name))
            return true;
    }
    return false;
}

static Sum from_effects(Arena *words, const Character *character, Bonus bonus)
{
    Sum sum = {.words = words};
    for (int i = 0; i < character->effects.count; i++)
        if (!is_outdone(character, i, bonus))
            sum_add(&sum, character->effects.items[i].name,
                    character->effects.items[i].bonus[bonus]);
    return sum;
}

int effects_bonus(const Character *character, Bonus bonus)
{
    return from_effects(TOTAL_ONLY, character, bonus).total;
}

/* What Prowess adds to attacks, or Celerity to Armor Class, if the campaign uses them (S9). */
static int optional_modifier(const Tables *tables, const Character *character, Score ability)
{
    return tables->combat.ability_bonuses ? modifier_now(tables, character, ability) : 0;
}

Sum hit_bonus_sum(Arena *words, const Tables *tables, const Character *character, Reach reach)
{
    Sum sum = from_effects(words, character, BONUS_HIT);
    sum_add(&sum, ABILITY_TITLES[SCORE_PRO], optional_modifier(tables, character, SCORE_PRO));
    if (reach == MISSILE)
        sum_add(&sum, SCORE_LABELS[SCORE_DEX], modifier_now(tables, character, SCORE_DEX));
    return sum;
}

Sum damage_bonus_sum(Arena *words, const Tables *tables, const Character *character, Reach reach)
{
    Sum sum = from_effects(words, character, BONUS_DAMAGE);
    if (reach == MELEE)
        sum_add(&sum, SCORE_LABELS[SCORE_STR], modifier_now(tables, character, SCORE_STR));
    return sum;
}

Sum save_bonus_sum(Arena *words, const Character *character)
{
    Sum sum = from_effects(words, character, BONUS_SAVES);
    sum_add(&sum, "Mana, for the next save", character->resisting);
    return sum;
}

Sum attack_thac0_sum(Arena *words, const Tables *tables, const Character *character, Reach reach)
{
    Sum sum = thac0_sum(words, tables, character);
    sum_subtract(&sum, hit_bonus_sum(words, tables, character, reach), PART_SIGNED);
    return sum;
}

Sum armor_class_sum(Arena *words, const Tables *tables, const Character *character, Guard guard)
{
    int celerity = optional_modifier(tables, character, SCORE_CEL);
    Sum bonus = from_effects(words, character, BONUS_AC);
    sum_add(&bonus, ABILITY_TITLES[SCORE_CEL], guard == UNAWARE ? min_int(0, celerity) : celerity);
    sum_add(&bonus, "shield", shield_bonus(tables, character));

    Sum sum = sum_from(words, tables->combat.base_ac + character->shift.ac, "%d %s",
                       ac_as_typed(tables, character),
                       character->shift.ac ? "as written in" : "unarmored");
    sum_subtract(&sum, bonus, PART_BONUS);
    return sum;
}

int armor_class(const Tables *tables, const Character *character)
{
    return armor_class_sum(TOTAL_ONLY, tables, character, ON_GUARD).total;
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
    character->shift.thac0 += thac0 - thac0_sum(TOTAL_ONLY, tables, character).total;
}

void shift_save(const Tables *tables, Character *character, Save save, int value)
{
    character->shift.saves[save] += value - save_sum(TOTAL_ONLY, tables, character, save).total;
}

int shield_bonus(const Tables *tables, const Character *character)
{
    return character->shield.kind && !character->shield.shattered ? tables->combat.shield_bonus : 0;
}
