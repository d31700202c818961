/* X1 and E5: THAC0 and saves. */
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
    const char *class; /* NULL if it goes by his Hit Dice */
    int level, undrained_level;
    bool monster_table; /* E5 */
} Rating;

static void consider(Rating rating, Rating *best)
{
    if (rating.level > 0 && (!best->group || rating.value < best->value))
        *best = rating;
}

/* E5: what the plus of his Hit Dice counts for. With a minus, one die is less than one. */
static int monster_level(int dice, int plus, const Save *save)
{
    enum { PLUS_FOR_A_DIE = 3, PLUS_FOR_A_SAVE = 4 };
    if (dice <= 0 || (dice == 1 && plus < 0))
        return 0;
    return dice + (save ? (max_int(0, plus) + PLUS_FOR_A_SAVE - 1) / PLUS_FOR_A_SAVE
                        : plus >= PLUS_FOR_A_DIE);
}

static Rating by_hit_dice(const Tables *tables, const Character *character, const Save *save)
{
    int whole = min_int(character->hit_dice, LIMIT_DICE);
    int dice = whole - (character->classes.count == 0 ? levels_drained(character) : 0);
    Rating rating = {
        .group = tables->combat.monster_group, .level = dice, .undrained_level = whole};
    if (tables->parts.abilities && save) {
        rating.level = monster_level(dice, character->hit_dice_bonus, save);
        rating.undrained_level = monster_level(whole, character->hit_dice_bonus, save);
    }
    rating.value = from_tables(tables, tables_group(tables, rating.group), rating.level, save);
    Numbers table = tables->combat.monster_thac0;
    rating.monster_table = tables->parts.abilities && !save && table.count > 0;
    if (rating.monster_table)
        rating.value = table.items[min_int(monster_level(dice, character->hit_dice_bonus, NULL),
                                           table.count - 1)];
    return rating;
}

static Rating best_rating(const Tables *tables, const Character *character, const Save *save)
{
    Rating best = {.value = from_tables(tables, NULL, 0, save),
                   .undrained_level = levels_to_lose(character)};
    Rating monster = by_hit_dice(tables, character, save);
    if (character->classes.count == 0 && monster.level == 0)
        best.undrained_level = monster.undrained_level;
    if (monster.monster_table && character->hit_die_fraction)
        best.value = monster.value;
    consider(monster, &best);
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        const char *group = class_of(tables, levels)->group;
        int level = effective_level(character, i);
        consider((Rating){from_tables(tables, tables_group(tables, group), level, save), group,
                          levels->name, level, .undrained_level = levels->gains.count},
                 &best);
    }
    return best;
}

/* "warrior level 5" or "4+1 Hit Dice"; `by_class`, "fighter 5". */
static const char *source_of(Arena *words, const Character *character, Rating rating, bool by_class)
{
    if (rating.monster_table && character->hit_dice_bonus)
        return arena_printf(words, "%d%+d Hit Dice", rating.level, character->hit_dice_bonus);
    if (rating.monster_table)
        return arena_printf(words, "%d Hit %s", rating.level, rating.level == 1 ? "Die" : "Dice");
    if (by_class && rating.class)
        return arena_printf(words, "%s %d", rating.class, rating.level);
    return rating.group ? arena_printf(words, "%s level %d", rating.group, rating.level)
                        : arena_printf(words, "level %d", rating.level);
}

/* `with_value` is for a sum that goes on, so that its reader can follow the arithmetic. */
static Sum rating_sum(Arena *words, const Tables *tables, const Character *character,
                      const Save *save, bool with_value)
{
    Rating rating = best_rating(tables, character, save);
    Sum sum = {words, rating.value, .drained = rating.level < rating.undrained_level};
    if (words) {
        Text start = {.arena = words};
        text_add(&start, "%s", source_of(words, character, rating, with_value));
        if (sum.drained)
            text_add(&start, ", drained from %d%s", rating.undrained_level, with_value ? "," : "");
        if (with_value)
            text_add(&start, " is %d", rating.value);
        sum.start = text_string(&start);
    }
    int shift = save ? character->shift.saves[*save] : character->shift.thac0;
    sum_add_part(&sum, (Part){"written in", shift, PART_AS});
    return sum;
}

Sum thac0_sum(Arena *words, const Tables *tables, const Character *character)
{
    return rating_sum(words, tables, character, NULL, false);
}

Sum save_sum(Arena *words, const Tables *tables, const Character *character, Save save)
{
    return rating_sum(words, tables, character, &save, false);
}

Sum attack_thac0_sum(Arena *words, const Tables *tables, const Character *character, Reach reach)
{
    Sum sum = rating_sum(words, tables, character, NULL, true);
    sum_subtract(&sum, hit_bonus_sum(words, tables, character, reach), PART_SIGNED);
    return sum;
}

void shift_thac0(const Tables *tables, Character *character, int thac0)
{
    character->shift.thac0 += thac0 - thac0_sum(TOTAL_ONLY, tables, character).total;
}

void shift_save(const Tables *tables, Character *character, Save save, int value)
{
    character->shift.saves[save] += value - save_sum(TOTAL_ONLY, tables, character, save).total;
}
