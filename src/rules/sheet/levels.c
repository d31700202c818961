/* X1 and L4: the levels that he has, and those that he has the use of. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"

const Class *class_of(const Tables *tables, const ClassLevels *levels)
{
    static const Class DROPPED = {.name = "unknown", .hit_die = 1, .xp_per_level = LIMIT_NUMBER};
    const Class *class = tables_class(tables, levels->name);
    return class ? class : &DROPPED;
}

int hit_die_of(const Tables *tables, const Character *character, const Class *class)
{
    int con = ability_now(tables, character, SCORE_CON);
    if (tables->level.hit_dice != HIT_DICE_BY_CON || con == UNKNOWN_SCORE)
        return class->hit_die;
    int step = 0;
    while (step < min_int(tables->level.con_steps.count, tables->level.con_dice.count - 1) &&
           con > tables->level.con_steps.items[step])
        step++;
    return tables->level.con_dice.items[step];
}

int warrior_level(const Tables *tables, const Character *character)
{
    int level = -1;
    for (int i = 0; i < character->classes.count; i++) {
        const Group *group =
            tables_group(tables, class_of(tables, &character->classes.items[i])->group);
        if (group && group->warrior)
            level = max_int(level, effective_level(character, i));
    }
    return level;
}

const char *race_and_classes(Arena *arena, const Character *character)
{
    Text text = {.arena = arena};
    if (character->race)
        text_add(&text, "%s", character->race);
    for (int i = 0; i < character->classes.count; i++)
        text_join(&text, i == 0 ? " " : "/", "%s %d", character->classes.items[i].name,
                  character->classes.items[i].gains.count);
    return text_string(&text);
}

int xp_for_level(const Class *class, int level)
{
    int listed = min_int(level - 1, class->xp.count);
    int64_t xp = (listed > 0 ? class->xp.items[listed - 1] : 0) +
                 (int64_t)(level - 1 - listed) * class->xp_per_level;
    return xp < LIMIT_TOTAL ? (int)xp : LIMIT_TOTAL;
}

int xp_total(const Character *character)
{
    int64_t total = 0;
    for (int i = 0; i < character->classes.count; i++)
        total += character->classes.items[i].xp;
    return total < INT32_MAX ? (int)total : INT32_MAX;
}

int levels_total(const Character *character)
{
    int total = 0;
    for (int i = 0; i < character->classes.count; i++)
        total += character->classes.items[i].gains.count;
    return total;
}

int levels_to_lose(const Character *character)
{
    return character->classes.count > 0 ? levels_total(character) : character->hit_dice;
}

int levels_drained(const Character *character)
{
    int64_t drained = (int64_t)character->drained.undead + character->drained.permanent;
    for (int i = 0; i < character->drained.spells.count; i++)
        drained += character->drained.spells.items[i].levels;
    int total = levels_to_lose(character);
    return drained < total ? (int)drained : total;
}

static int levels_above(const Character *character, int class_count, int line)
{
    int above = 0;
    for (int i = 0; i < class_count; i++)
        above += max_int(0, character->classes.items[i].gains.count - line);
    return above;
}

/* Taking levels one at a time off the highest class shaves all classes down to one line, and then
 * takes one more from each of the first few that reach it. */
static int level_after(const Character *character, int class_index, int drained)
{
    const int class_count = character->classes.count;
    int level = character->classes.items[class_index].gains.count;
    if (drained == 0)
        return level;
    int line = 0;
    while (levels_above(character, class_count, line) > drained)
        line++;
    if (level < line)
        return level;
    int left_over = drained - levels_above(character, class_count, line);
    int ahead =
        levels_above(character, class_index, line - 1) - levels_above(character, class_index, line);
    return ahead < left_over ? line - 1 : line;
}

int effective_level(const Character *character, int class_index)
{
    return level_after(character, class_index, levels_drained(character));
}

int next_class_to_return(const Character *character)
{
    int drained = levels_drained(character);
    for (int i = 0; drained > 0 && i < character->classes.count; i++)
        if (level_after(character, i, drained - 1) > level_after(character, i, drained))
            return i;
    return -1;
}
