/* Hit dice and levels, from part X. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *spelling, *name;
    int sides, last_level, then;
} CLASSES[] = {
    {"fighter", "fighter", 10, 9, 3},
    {"paladin", "paladin", 10, 9, 3},
    {"ranger", "ranger", 10, 9, 3},
    {"cleric", "cleric", 8, 9, 2},
    {"priest", "cleric", 8, 9, 2},
    {"druid", "druid", 8, 9, 2},
    {"thief", "thief", 6, 10, 2},
    {"rogue", "thief", 6, 10, 2},
    {"bard", "bard", 6, 10, 2},
    {"wizard", "wizard", 4, 10, 1},
    {"Mage", "wizard", 4, 10, 1},
    {"'magic user'", "wizard", 4, 10, 1},
    {"illusionist", "illusionist", 4, 10, 1},
    {"field-adept", "adept", 8, 10, 2},
};

TEST_EACH(X1_a_hit_die_up_to_the_last_level_and_a_fixed_gain_after, CLASSES)
{
    int sides = CLASSES[_i].sides;
    run("add Osk" HUMAN "--class %s:%d --hp 50 --con 15 --cha 13", CLASSES[_i].spelling,
        CLASSES[_i].last_level - 1);
    rejected("level Osk --roll %d", sides + 1);
    run("level Osk --roll %d", sides);
    sheet("Osk", "classes.0.class=%s hp.max=%d", CLASSES[_i].name, 50 + sides + 1);
    run("level Osk");
    sheet("Osk", "hp.max=%d", 50 + sides + 1 + CLASSES[_i].then);
}

static const struct {
    const char *classes;
    int con, roll, gain;
} DICE[] = {
    {"fighter:1", 18, 5, 8},         {"cleric:1", 18, 5, 7},
    {"adept:1", 18, 5, 8},           {"wizard:1", 3, 2, 1},
    {"fighter:1/thief:1", 10, 7, 3}, {"fighter:1/thief:1/wizard:1", 10, 2, 1},
};

TEST_EACH(X1_constitution_and_several_classes_change_a_die, DICE)
{
    run("add Osk" HUMAN "--class %s --hp 10 --con %d --cha 13", DICE[_i].classes, DICE[_i].con);
    run("level Osk %s --roll %d", words_cut(&test_arena, DICE[_i].classes, ':').items[0],
        DICE[_i].roll);
    sheet("Osk", "hp.max=%d", 10 + DICE[_i].gain);
}

TEST(X1_a_new_character_rolls_his_hit_dice)
{
    run("add Osk" HUMAN "--class wizard:12 --con 16");
    int most = number_in("show Osk", "hp.max");
    ck_assert(most >= 32 && most <= 62);
    sheet("Osk", "hp.current=%d", most);
}

TEST(X1_levels_run_to_forty)
{
    rejected("add Osk" HUMAN "--class cleric:41");
    run("add Osk" HUMAN "--class cleric:40");
    refused(NULL, "level Osk");
}

TEST(X2_the_rise_in_the_maximum_is_healing)
{
    run("damage Brom 45");
    run("level Brom --hp 3");
    sheet("Brom", "hp.current=-2 hp.max=43 status=stable");
}

TEST(X2_a_class_that_he_lacks_starts_at_one)
{
    rejected("level Mira");
    run("level Brom thief --hp 2");
    sheet("Brom", "classes.1.class=thief classes.1.level=1 hp.max=42");
}
