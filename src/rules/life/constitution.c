/* E1 and E2: what CON adds to each hit die, and what follows when play changes it. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

int con_bonus_per_die(const Tables *tables, const Class *class, int con)
{
    if (con == UNKNOWN_SCORE)
        return 0;
    if (!tables->parts.abilities) {
        int bonus = ability_modifier(tables, con);
        return class->full_con_bonus ? bonus : min_int(bonus, tables->level.con_bonus_cap);
    }
    const ScoreRow *row = tables_score(tables, max_int(1, con));
    return class->full_con_bonus ? row->con_warrior_hp : row->con_hp;
}

int classes_advancing(const Character *character)
{
    int count = 0;
    for (int i = 0; i < character->classes.count; i++)
        count += !character->classes.items[i].former;
    return count;
}

/* Gives each level that rolled a die its part of that CON's bonus, or with a `sign` of -1 takes it
 * away. Ruling: several classes divide the sum of the bonuses, so no fraction is lost on each die.
 */
static void count_in(Play *play, Character *character, int con, int sign)
{
    int ways = max_int(1, classes_advancing(character));
    int undivided = 0;
    ClassLevels *classes = LIST_EDIT(play->arena, &character->classes);
    for (int i = 0; i < character->classes.count; i++) {
        const Class *class = class_of(play->tables, &classes[i]);
        int bonus = con_bonus_per_die(play->tables, class, con);
        int *gains = LIST_EDIT(play->arena, &classes[i].gains);
        for (int die = 0; die < min_int(classes[i].gains.count, class->last_die_level); die++) {
            int before = undivided;
            undivided += classes[i].former ? bonus * ways : bonus;
            gains[die] += sign * ((undivided / ways) - (before / ways));
        }
    }
}

void follow_con(Play *play, Character *character, int old_con)
{
    const Tables *tables = play->tables;
    int con = ability_now(tables, character, SCORE_CON);
    if (!tables->parts.abilities || con == old_con || character->classes.count == 0 ||
        tables->level.hit_dice == HIT_DICE_ONCE)
        return;
    count_in(play, character, old_con, -1);
    count_in(play, character, con, 1);
    character->hp.current = min_int(character->hp.current, hp_max(character));
}
