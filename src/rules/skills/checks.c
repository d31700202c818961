/* P2, P3 and K14: a check of anything. */
#include "luckbook/base/limits.h"
#include "luckbook/model/games.h"
#include "luckbook/rules/skills.h"
#include "rules/combat/steps.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"

static bool require_open(Play *play, const Character *character, Test test)
{
    const Tables *tables = play->tables;
    if (test.kind == TEST_SKILL)
        return has_skill(tables, character, (Skill)test.which) ||
               refuse(play->error, "P3",
                      "%s has no skill to %s (P3). Check an ability instead, or give a figure "
                      "with skill set.",
                      character->name, text_fold(play->arena, test_title(character, test)));
    if (test.kind == TEST_FEAT)
        return require_in_play(part_barring_rule(tables, "E1"), test_word(character, test),
                               play->error);
    Score ability = test_ability(character, test);
    return require_in_play(part_barring_ability(tables, ability), ABILITY_TITLES[ability],
                           play->error);
}

/* Ruling: a heroic feat goes first, since it is good for less. */
static const Spending *luck_that_passes(const Play *play, const Character *character, Test test)
{
    const Spending *heroic =
        test.kind == TEST_FEAT ? waiting_use(play, character, WORKS_FEAT) : NULL;
    return heroic ? heroic : waiting_use(play, character, WORKS_CHECK);
}

static int under_the_cap(Play *play, const Character *character, Test test, int figure)
{
    int cap = test.kind == TEST_SKILL ? skill_ceiling(play->tables, character, (Skill)test.which)
                                      : LIMIT_TOTAL;
    if (figure <= cap)
        return figure;
    remark(play, "%s's hit points cap a skill of %d%% at %d%% (C3).", character->name, figure, cap);
    return cap;
}

bool make_check(Play *play, Character *character, Test test, int bonus, const LuckSpending *luck)
{
    if (!require_alive(play, character, "make a check") || !require_open(play, character, test) ||
        !spend_before(play, character, luck,
                      test.kind == TEST_FEAT ? OCCASION_FEAT : OCCASION_CHECK))
        return false;
    const Spending *decisive = luck_that_passes(play, character, test);
    int figure = test_sum(TOTAL_ONLY, play->tables, character, test).total;
    if (!decisive && figure == UNKNOWN_SCORE &&
        !require_known(play, character, test_ability(character, test)))
        return false;
    Trial trial = {.stamp = stamp_now(play),
                   .kind = TRIAL_CHECK,
                   .what = test_title(character, test),
                   .percentile = test_is_percentile(test)};
    figure += bonus + take_bonus(play, character, character->id, trial.stamp.serial);
    trial.needs = decisive ? figure : under_the_cap(play, character, test, figure);
    decide_trial(play, character, &trial, decisive);
    return !failed(play->error);
}
