/* P3: the skills of thieves, bards and rangers. */
#include <stdlib.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/training.h"

const char *const SKILL_TITLES[] = {"Pick pockets",  "Open locks",      "Find traps",
                                    "Move silently", "Hide in shadows", "Hear noise",
                                    "Climb walls",   "Read languages"};

enum { NO_CLASS = -1, CERTAIN = 100, STUDDED_LEATHER_POUNDS = 25 };

static const Class *class_at(const Tables *tables, const Character *character, int index)
{
    return class_of(tables, &character->classes.items[index]);
}

static int percent_in(const Tables *tables, const char *row, Skill skill)
{
    const SkillRow *found = row ? tables_skill(tables, row) : NULL;
    return found ? found->percent[skill] : 0;
}

/* A class has the skills that it starts with, and reading languages, which starts from nothing. */
static int class_with_points(const Tables *tables, const Character *character, Skill skill)
{
    for (int i = 0; i < character->classes.count; i++) {
        const char *row = class_at(tables, character, i)->base_skill;
        if (row && (skill == SKILL_READ_LANGUAGES || percent_in(tables, row, skill) > 0))
            return i;
    }
    return NO_CLASS;
}

static bool is_stealthy(Skill skill)
{
    return skill == SKILL_HIDE || skill == SKILL_MOVE_SILENTLY;
}

static int class_that_stalks(const Tables *tables, const Character *character, Skill skill)
{
    for (int i = 0; i < character->classes.count; i++)
        if (is_stealthy(skill) && class_at(tables, character, i)->stalks)
            return i;
    return NO_CLASS;
}

static const Training *training_of(const Character *character, Skill skill)
{
    for (int i = 0; i < character->training.count; i++)
        if (character->training.items[i].skill == skill)
            return &character->training.items[i];
    return NULL;
}

Training training_in(const Character *character, Skill skill)
{
    const Training *training = training_of(character, skill);
    return training ? *training : (Training){.skill = skill};
}

bool takes_points(const Tables *tables, const Character *character, Skill skill)
{
    return class_with_points(tables, character, skill) != NO_CLASS;
}

bool has_skill(const Tables *tables, const Character *character, Skill skill)
{
    return takes_points(tables, character, skill) ||
           class_that_stalks(tables, character, skill) != NO_CLASS || training_of(character, skill);
}

/* The points of his true levels, and of those that he has the use of. */
typedef struct {
    int64_t earned, usable;
} Pool;

static int64_t points_at(const Class *class, int level)
{
    return level > 0 ? class->first_points + (int64_t)(level - 1) * class->level_points : 0;
}

static Pool pool_of(const Tables *tables, const Character *character)
{
    Pool pool = {0};
    for (int i = 0; i < character->classes.count; i++) {
        const Class *class = class_at(tables, character, i);
        if (class->base_skill) {
            pool.earned += points_at(class, character->classes.items[i].gains.count);
            pool.usable += points_at(class, effective_level(character, i));
        }
    }
    return pool;
}

static int points_usable(Pool pool, int points)
{
    return pool.earned > 0 ? (int)(points * pool.usable / pool.earned) : points;
}

int skill_points_waiting(const Tables *tables, const Character *character)
{
    int64_t waiting = pool_of(tables, character).earned;
    for (int i = 0; i < character->training.count; i++)
        waiting -= character->training.items[i].points;
    return (int)waiting;
}

int most_points_in_a_skill(const Tables *tables, const Character *character)
{
    int index = class_with_points(tables, character, SKILL_READ_LANGUAGES);
    int level = index == NO_CLASS ? 1 : character->classes.items[index].gains.count;
    return tables->thieving.first_most + (level - 1) * tables->thieving.level_most;
}

/* A row holds up to the next, and the lowest for any score below it. */
static const char *dexterity_row(const Tables *tables, int dexterity)
{
    static const char PREFIX[] = "dex-";
    const char *name = NULL;
    long nearest = 0;
    for (int i = 0; dexterity != UNKNOWN_SCORE && i < tables->skills.count; i++) {
        const char *row = tables->skills.items[i].name;
        if (!text_starts_with(row, PREFIX))
            continue;
        long from = strtol(row + sizeof PREFIX - 1, NULL, 10);
        long distance = from <= dexterity ? dexterity - from : from;
        if (!name || distance < nearest) {
            name = row;
            nearest = distance;
        }
    }
    return name;
}

static void add_race_and_dexterity(Sum *sum, const Tables *tables, const Character *character,
                                   Skill skill)
{
    int dexterity = ability_now(tables, character, SCORE_DEX);
    sum_add(sum, character->race, percent_in(tables, character->race, skill));
    sum_add(sum, sum->words ? arena_printf(sum->words, "DEX %d", dexterity) : NULL,
            percent_in(tables, dexterity_row(tables, dexterity), skill));
}

static Sum by_points(Arena *words, const Tables *tables, const Character *character, int index,
                     Training training)
{
    const Class *class = class_at(tables, character, index);
    int base = percent_in(tables, class->base_skill, training.skill);
    Sum sum = sum_from(words, base, "a %s starts at %d", class->name, base);
    int lost = training.points - points_usable(pool_of(tables, character), training.points);
    sum_add(&sum, "points", training.points);
    sum_add(&sum, "drained", -lost);
    sum.drained = lost > 0;
    add_race_and_dexterity(&sum, tables, character, training.skill);
    const Item *armor = armor_worn(character);
    sum_add(&sum, armor ? item_called(armor) : "no armor",
            percent_in(tables, armor ? armor->figures.hampers : "no-armor", training.skill));
    return sum;
}

static Numbers stalking_table(const Tables *tables, Skill skill)
{
    return skill == SKILL_HIDE ? tables->thieving.stalker_hide : tables->thieving.stalker_silence;
}

static int stalking_at(Numbers table, int level)
{
    return level > 0 && table.count > 0 ? table.items[min_int(level, table.count) - 1] : 0;
}

static bool is_too_heavy_to_stalk_in(const Item *armor)
{
    return text_equal(armor->figures.hampers, "chain") ||
           (armor->figures.hampers &&
            armor->figures.weight > STUDDED_LEATHER_POUNDS * WEIGHT_PER_POUND);
}

static Sum by_stalking(Arena *words, const Tables *tables, const Character *character, int index,
                       Skill skill)
{
    const ClassLevels *levels = &character->classes.items[index];
    int level = effective_level(character, index);
    int base = stalking_at(stalking_table(tables, skill), level);
    Sum sum = sum_from(words, base, "%s %d is %d", levels->name, level, base);
    sum.drained = level < levels->gains.count;
    add_race_and_dexterity(&sum, tables, character, skill);
    return sum;
}

/* Before what was typed, and before any limit. */
static Sum by_the_tables(Arena *words, const Tables *tables, const Character *character,
                         Training training)
{
    int thief = class_with_points(tables, character, training.skill);
    int ranger = class_that_stalks(tables, character, training.skill);
    if (thief != NO_CLASS)
        return by_points(words, tables, character, thief, training);
    if (ranger != NO_CLASS)
        return by_stalking(words, tables, character, ranger, training.skill);
    return (Sum){.words = words};
}

Sum skill_sum(Arena *words, const Tables *tables, const Character *character, Skill skill)
{
    Training training = training_in(character, skill);
    Sum sum = by_the_tables(words, tables, character, training);
    sum_add_part(&sum, (Part){"written in", training.shift, PART_AS});
    int most = max_int(tables->thieving.most, training.most);
    if (!takes_points(tables, character, skill) &&
        class_that_stalks(tables, character, skill) != NO_CLASS) {
        Numbers table = stalking_table(tables, skill);
        const Item *armor = armor_worn(character);
        most = max_int(most, stalking_at(table, table.count));
        if (armor && is_too_heavy_to_stalk_in(armor))
            sum_add(&sum, item_called(armor), -max_int(0, sum.total));
    }
    sum_add(&sum, "over the limit", min_int(0, most - sum.total));
    sum_add(&sum, "never below 0", max_int(0, -sum.total));
    return sum;
}

/* Ruling: a paper sheet's figure was bought with points, as far as he has any, so they no longer
 * wait and a drain shrinks them. */
Training training_for_figure(const Tables *tables, const Character *character, Skill skill,
                             int percent)
{
    Training training = {.skill = skill, .most = percent > tables->thieving.most ? percent : 0};
    Pool pool = pool_of(tables, character);
    int lacking = percent - by_the_tables(TOTAL_ONLY, tables, character, training).total;
    if (lacking > 0 && pool.usable > 0 && takes_points(tables, character, skill)) {
        int spare = skill_points_waiting(tables, character) + training_in(character, skill).points;
        int needed = (int)((lacking * pool.earned + pool.usable - 1) / pool.usable);
        training.points = clamp_int(spare, 0, needed);
    }
    training.shift = lacking - points_usable(pool, training.points);
    return training;
}

int stealth_cap(const Tables *tables, const Character *character)
{
    int hp = character->hp.current + character->hp.temp;
    return clamp_int(tables->consciousness.stealth_base - hp, 0, CERTAIN);
}

int skill_ceiling(const Tables *tables, const Character *character, Skill skill)
{
    return tables->parts.field && is_stealthy(skill) ? stealth_cap(tables, character) : LIMIT_TOTAL;
}
