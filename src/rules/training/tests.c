/* What `check` rolls: an ability (X4), a skill (P3), a proficiency (P2) or a feat of part E. */
#include "luckbook/model/games.h"
#include "luckbook/rules/training.h"

const char *const FEAT_WORDS[] = {"open-doors", "open-locked-doors", "bend-bars", "system-shock",
                                  NULL};
const char *const FEAT_TITLES[] = {"Open doors", "Open locked doors", "Bend bars", "System shock"};

const char *test_word(const Character *character, Test test)
{
    static const char *const *const WORDS[] = {
        [TEST_ABILITY] = ABILITY_WORDS, [TEST_SKILL] = SKILL_WORDS, [TEST_FEAT] = FEAT_WORDS};
    return test.kind == TEST_PROFICIENCY ? character->proficiencies.items[test.which].name
                                         : WORDS[test.kind][test.which];
}

const char *test_title(const Character *character, Test test)
{
    static const char *const *const TITLES[] = {
        [TEST_ABILITY] = ABILITY_TITLES, [TEST_SKILL] = SKILL_TITLES, [TEST_FEAT] = FEAT_TITLES};
    return test.kind == TEST_PROFICIENCY ? test_word(character, test)
                                         : TITLES[test.kind][test.which];
}

bool test_is_percentile(Test test)
{
    return test.kind == TEST_SKILL || (test.kind == TEST_FEAT && test.which >= FEAT_BEND_BARS);
}

Score test_ability(const Character *character, Test test)
{
    if (test.kind == TEST_PROFICIENCY)
        return character->proficiencies.items[test.which].ability;
    if (test.kind == TEST_FEAT)
        return test.which == FEAT_SYSTEM_SHOCK ? SCORE_CON : SCORE_STR;
    return (Score)test.which;
}

static Sum feat_sum(Arena *words, const Tables *tables, const Character *character, Test feat)
{
    int score = ability_now(tables, character, test_ability(character, feat));
    if (score == UNKNOWN_SCORE)
        return (Sum){.words = words, .total = UNKNOWN_SCORE};
    if (feat.which == FEAT_SYSTEM_SHOCK)
        return sum_from(words, tables_score(tables, score)->con_shock, "CON %d", score);
    const StrengthRow *row = strength_now(tables, character);
    const int figures[] = {[FEAT_OPEN_DOORS] = row->doors,
                           [FEAT_OPEN_LOCKED_DOORS] = row->locked_doors,
                           [FEAT_BEND_BARS] = row->bend_bars};
    return sum_from(words, figures[feat.which], "%s",
                    score_named(words, tables, character, SCORE_STR));
}

Sum test_sum(Arena *words, const Tables *tables, const Character *character, Test test)
{
    switch (test.kind) {
    case TEST_SKILL:
        return skill_sum(words, tables, character, (Skill)test.which);
    case TEST_PROFICIENCY:
        return proficiency_sum(words, tables, character,
                               &character->proficiencies.items[test.which]);
    case TEST_FEAT:
        return feat_sum(words, tables, character, test);
    default:
        return ability_sum(words, tables, character, (Score)test.which);
    }
}

static bool can_try_feat(const Tables *tables, const Character *character, Feat feat)
{
    int figure = test_sum(TOTAL_ONLY, tables, character, (Test){TEST_FEAT, (int)feat}).total;
    return tables->parts.abilities && figure != UNKNOWN_SCORE &&
           (figure > 0 || feat != FEAT_OPEN_LOCKED_DOORS);
}

Tests tests_open_to(Arena *arena, const Tables *tables, const Character *character)
{
    Tests tests = {0};
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        if (has_skill(tables, character, (Skill)skill))
            VEC_PUSH(arena, &tests, (Test){TEST_SKILL, skill});
    for (int i = 0; i < character->proficiencies.count; i++)
        if (!character->proficiencies.items[i].weapon)
            VEC_PUSH(arena, &tests, (Test){TEST_PROFICIENCY, i});
    for (int ability = 0; ability < ABILITY_COUNT; ability++)
        if (ability_in_play(tables, (Score)ability) &&
            field_in_play(tables, ABILITY_WORDS[ability]))
            VEC_PUSH(arena, &tests, (Test){TEST_ABILITY, ability});
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        if (can_try_feat(tables, character, (Feat)feat))
            VEC_PUSH(arena, &tests, (Test){TEST_FEAT, feat});
    return tests;
}
