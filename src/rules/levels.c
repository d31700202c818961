/* S2, X1 and X2: hit dice and new levels. */
#include "steps.h"

int ability_modifier(const Tables *tables, int score)
{
    if (score == 0)
        return 0;
    int modifier = tables->ability.lowest_modifier;
    for (int i = 0; i < tables->ability.modifier_steps.count; i++)
        if (score >= tables->ability.modifier_steps.items[i])
            modifier++;
    return modifier;
}

const Class *class_of(const Tables *tables, const ClassLevels *levels)
{
    static const Class DROPPED = {.name = "unknown", .hit_die = 1};
    const Class *class = tables_class(tables, levels->name);
    return class ? class : &DROPPED;
}

int roll_level_hp(Play *play, const Character *character, const Class *class, int level,
                  int class_count)
{
    /* Ruling: the fixed gain is divided among classes as a die is. */
    int hp = class->fixed_gain;
    if (level <= class->last_die_level) {
        int bonus = ability_modifier(play->tables, character->score[SCORE_CON]);
        if (!class->full_con_bonus)
            bonus = min_int(bonus, play->tables->level.con_bonus_cap);
        hp = roll(play, arena_printf(play->arena, "1d%d", class->hit_die), "hit die") + bonus;
    }
    return max_int(1, hp / class_count);
}

static bool choose_class(Play *play, const Character *character, const Class **class)
{
    if (!*class && character->classes.count == 1)
        *class = class_of(play->tables, &character->classes.items[0]);
    if (*class)
        return true;
    Text names = {.arena = play->arena};
    for (int i = 0; i < character->classes.count; i++)
        text_join(&names, " or ", "%s", character->classes.items[i].name);
    return bad_input(play->error, "Say which class %s gains a level in%s%s.", character->name,
                     names.length > 0 ? ": " : "", text_string(&names));
}

static int index_of_class(const Character *character, const Class *class)
{
    int index = 0;
    while (index < character->classes.count &&
           !text_equal(character->classes.items[index].name, class->name))
        index++;
    return index;
}

bool gain_level(Play *play, Character *character, const Class *class, Maybe hp)
{
    if (!choose_class(play, character, &class) || !require_alive(play, character, "gain a level"))
        return false;
    int index = index_of_class(character, class);
    if (index == LIMIT_CLASSES)
        return bad_input(play->error, "A character can have at most %d classes.", LIMIT_CLASSES);
    int old_max = hp_max(character);
    if (index == character->classes.count)
        LIST_APPEND(play->arena, &character->classes, &(ClassLevels){.name = class->name});

    ClassLevels *levels = (ClassLevels *)LIST_EDIT(play->arena, &character->classes) + index;
    int level = levels->gains.count + 1;
    if (level > play->tables->level.most)
        return refuse(play->error, "X1", "%s is a level %d %s, and levels run no higher (X1).",
                      character->name, level - 1, class->name);
    int gain = hp.given ? hp.value
                        : roll_level_hp(play, character, class, level, character->classes.count);
    LIST_APPEND(play->arena, &levels->gains, &gain);

    gain_hp(character, hp_max(character) - old_max);
    settle_levels(character, hp_max(character));
    earn_life(play->tables, character, play->tables->life.per_level);
    luck_for_new_level(play->tables, character);
    record(play, ENTRY_LEVEL, character, "L2", "reaches level %d as %s", level, class->name)
        ->topic = class->name;
    settle_life(play, character);
    return true;
}
