/* X1, X2 and S10: hit dice, experience and new levels. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/coins.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

int roll_level_hp(Play *play, const Character *character, const Class *class, int level,
                  int class_count)
{
    const Tables *tables = play->tables;
    if (tables->level.hit_dice == HIT_DICE_ONCE)
        return 0;
    /* Ruling: the fixed gain is divided among classes as a die is. */
    int hp = class->fixed_gain;
    if (level <= class->last_die_level) {
        int bonus = con_bonus_per_die(tables, class, ability_now(tables, character, SCORE_CON));
        hp = roll(play, arena_printf(play->arena, "1d%d", hit_die_of(tables, character, class)),
                  "hit die") +
             bonus;
    }
    return max_int(tables->level.least_gain, hp / max_int(1, class_count));
}

static bool choose_class(Play *play, const Character *character, const Class **class)
{
    if (!*class && classes_advancing(character) == 1)
        *class = class_of(play->tables, &character->classes.items[character->classes.count - 1]);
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
    if (index == character->classes.count && !require_scores_for(play, character, class))
        return false;
    int old_max = hp_max(character);
    if (index == character->classes.count)
        LIST_APPEND(play->arena, &character->classes, &(ClassLevels){.name = class->name});

    ClassLevels *levels = (ClassLevels *)LIST_EDIT(play->arena, &character->classes) + index;
    int level = levels->gains.count + 1;
    if (level > play->tables->level.most)
        return refuse(play->error, "X1", "%s is a level %d %s, and levels run no higher (X1).",
                      character->name, level - 1, class->name);
    int gain = hp.given ? hp.value
                        : roll_level_hp(play, character, class, level,
                                        levels->former ? 1 : classes_advancing(character));
    levels->xp = max_int(levels->xp, xp_for_level(class, level));
    LIST_APPEND(play->arena, &levels->gains, &gain);

    gain_hp(character, hp_max(character) - old_max);
    settle_levels(character, hp_max(character));
    earn_life(play->tables, character, play->tables->life.per_level);
    luck_for_new_level(play->tables, character);
    record(play, ENTRY_LEVEL, character, "L2", "reaches %s level %d", class->name, level)->topic =
        class->name;
    settle_life(play, character);
    return true;
}

/* Ruling: the dead gain none, since it could bring a level (H6). */
bool gain_xp(Play *play, Character *character, int award)
{
    if (!require_alive(play, character, "gain experience"))
        return false;
    if (classes_advancing(character) == 0)
        return refuse(play->error, "X1",
                      "%s has no class to gain experience in (X1). Give one first, with level.",
                      character->name);
    int xp = (int)((int64_t)award * (100 + character->xp_bonus) / 100);
    ClassLevels *classes = LIST_EDIT(play->arena, &character->classes);
    for (int i = 0; i < character->classes.count; i++)
        classes[i].xp += classes[i].former ? 0 : xp / classes_advancing(character);
    record(play, ENTRY_XP, character, "X2", "gains %d experience%s", xp,
           character->xp_bonus
               ? arena_printf(play->arena, " (%d %+d%%)", award, character->xp_bonus)
               : "");

    for (int i = 0; i < character->classes.count && !failed(play->error);) {
        const ClassLevels *levels = &character->classes.items[i];
        const Class *class = class_of(play->tables, levels);
        int next = levels->gains.count + 1;
        if (!levels->former && next <= play->tables->level.most &&
            levels->xp >= xp_for_level(class, next))
            gain_level(play, character, class, (Maybe){0});
        else
            i++;
    }
    return !failed(play->error);
}

bool split_xp(Play *play, Characters among, int award)
{
    int odd = award;
    bool going = require_shares(play, among);
    for (int i = 0; going && i < among.count; i++) {
        int portion = portion_of(award, among.items[i], among);
        odd -= portion;
        going = share_of(among.items[i]) == 0 || gain_xp(play, among.items[i], portion);
    }
    if (going && odd > 0)
        remark(play, "%d odd experience point%s dropped (I7).", odd, odd == 1 ? " is" : "s are");
    return going;
}

bool share_out_xp(Play *play, Character *character, Numbers xp)
{
    int advancing = classes_advancing(character);
    if (advancing == 0 || (xp.count != 1 && xp.count != advancing))
        return bad_input(play->error,
                         "%s advances in %d class%s. Give one total to share among them, or one "
                         "for each with / between.",
                         character->name, advancing, advancing == 1 ? "" : "es");
    ClassLevels *classes = LIST_EDIT(play->arena, &character->classes);
    for (int i = 0, next = 0; i < character->classes.count; i++)
        if (!classes[i].former)
            classes[i].xp = xp.count == 1 ? xp.items[0] / advancing : xp.items[next++];
    return true;
}

ClassLevels levels_in(ClassChoice choice)
{
    return (ClassLevels){.name = choice.class->name,
                         .xp = xp_for_level(choice.class, choice.level),
                         .former = choice.former};
}

void share_out_hp(Play *play, Character *character, ClassChoices classes, int total)
{
    int levels = 0;
    for (int i = 0; i < classes.count; i++)
        levels += classes.items[i].level;
    int each = levels > 0 ? total / levels : 0;
    character->hp.remainder = total - each * levels;
    LIST_CLEAR(&character->classes);
    for (int i = 0; i < classes.count; i++) {
        ClassLevels class = levels_in(classes.items[i]);
        while (class.gains.count < classes.items[i].level)
            LIST_APPEND(play->arena, &class.gains, &each);
        LIST_APPEND(play->arena, &character->classes, &class);
    }
}
