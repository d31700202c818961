/* X1 and X2: experience. Brom and Mira are described in support/campaign.h. */
#include <stdlib.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define PALADIN "2250,4500,9000,18000,36000,75000,150000,300000,600000,900000"
#define CLERIC "1500,3000,6000,13000,27500,55000,110000,225000,450000,675000"
#define THIEF "1250,2500,5000,10000,20000,40000,70000,110000,160000,220000,440000,660000"
#define WIZARD "2500,5000,10000,20000,40000,60000,90000,135000,250000,375000,750000,1125000"

static const struct {
    const char *class, *thresholds;
} TABLES[] = {
    {"fighter", "2000,4000,8000,16000,32000,64000,125000,250000,500000,750000"},
    {"paladin", PALADIN},
    {"ranger", PALADIN},
    {"cleric", CLERIC},
    {"adept", CLERIC},
    {"druid", "2000,4000,7500,12500,20000,35000,60000,90000,125000,200000,300000,750000,1500000,"
              "3000000,3500000,4000000"},
    {"thief", THIEF},
    {"bard", THIEF},
    {"wizard", WIZARD},
    {"illusionist", WIZARD},
};

TEST_EACH(X2_each_level_comes_with_its_last_point_of_experience, TABLES)
{
    run("add Osk" HUMAN "--class %s:1", TABLES[_i].class);
    Words thresholds = words_cut(&test_arena, TABLES[_i].thresholds, ',');
    for (int i = 0, has = 0; i < thresholds.count; i++) {
        int needs = (int)strtol(thresholds.items[i], NULL, 10);
        run("xp Osk %d", (needs - has) / 2);
        run("xp Osk %d", (needs - has) / 2 - 1);
        sheet("Osk", "classes.0.level=%d", i + 1);
        run("xp Osk 1");
        sheet("Osk", "classes.0.level=%d classes.0.xp=%d", i + 2, needs);
        has = needs;
    }
}

TEST(X2_several_levels_come_at_once_with_life_luck_and_healing)
{
    run("damage Brom 10");
    run("xp Brom 48000 --roll 4,7");
    sheet("Brom", "classes.0.level=7 life.current=14 luck.current=5 hp.max=53 hp.current=43");
    run("undo");
    sheet("Brom", "classes.0.level=5 classes.0.xp=16000");
}

TEST(X1_several_classes_share_experience_and_divide_the_die)
{
    run("xp Mira 20001 --roll 3,6");
    sheet("Mira", "classes.0.xp=20000 classes.1.xp=20000 classes.0.level=5 classes.1.level=6 "
                  "hp.max=23 life.current=29 luck.current=15");
}

TEST(X2_a_former_class_gets_nothing_and_the_new_die_is_whole)
{
    run("add Osk" HUMAN "--class fighter:3,wizard:7 --hp 30");
    run("xp Osk 30000 --roll 4");
    sheet("Osk", "classes.0.former=true classes.0.xp=4000 classes.1.xp=90000 classes.1.level=8 "
                 "hp.max=34");
}

TEST(X2_a_level_gained_while_drained_raises_the_maximum_by_the_level_now_in_use)
{
    run("drain Brom 2");
    run("xp Brom 16000 --roll 2");
    sheet("Brom", "classes.0.level=6 classes.0.effective=4 hp.max=32 life.current=11");
    run("advance 2 days");
    sheet("Brom", "hp.max=43 hp.current=43");
}

TEST(X2_typed_experience_is_taken_as_it_is)
{
    run("add Osk" HUMAN "--class fighter:2 --xp 3999");
    run("add Lia" HUMAN "--class fighter:2/thief:2 --xp 2100/1300");
    run("xp Osk,Lia 1");
    sheet("Osk", "classes.0.level=3");
    sheet("Lia", "classes.0.xp=2100 classes.1.xp=1300");
}

TEST(X1_experience_brings_no_level_past_40)
{
    run("add Osk" HUMAN "--class thief:39");
    run("xp Osk 1000000");
    sheet("Osk", "classes.0.level=40");
}

TEST(X2_the_dead_and_the_classless_gain_no_experience)
{
    run("add Ogre --npc --hd 4");
    refused("X1", "xp Brom,Ogre 100");
    run("kill Brom");
    refused("H6", "xp Brom 1");
    rejected("xp Mira -1");
    run("xp party 100");
    sheet("Brom", "classes.0.xp=16000");
}

TEST(S10_con_may_decide_the_die_and_a_drain_of_it_counts)
{
    run("rules set level.hit_dice con");
    rejected("level Brom --roll 9");
    run("ability drain Brom con 7");
    rejected("level Brom --roll 5");
    run("level Brom --roll 4");
    sheet("Brom", "hp.max=43");
}

TEST(S10_con_dice_once_and_nothing_for_levels)
{
    run("rules set level.hit_dice once");
    rejected("add Osk" HUMAN "--class fighter:9");
    run("add Osk" HUMAN "--class fighter:9 --life 12 --con 16 --hp-rolls 96");
    answer("entries.0.rolls.0.dice=16d6");
    run("level Osk");
    sheet("Osk", "classes.0.level=10 hp.max=96");
    run("drain Osk 5");
    sheet("Osk", "hp.max=96");
}

TEST(X2_a_level_in_a_former_class_has_its_whole_hit_die)
{
    run("add Osk" HUMAN "--class fighter:2,wizard:3 --hp 20");
    run("level Osk fighter --roll 10");
    sheet("Osk", "hp.max=30");
}

TEST(X2_a_monsters_first_level_needs_its_class_named)
{
    run("add Troll --npc --hp 30");
    assert_contains(rejected("level Troll"), "gains a level in.");
}

TEST(X2_experience_is_not_gained_with_a_hit_die_that_cannot_be)
{
    assert_contains(rejected("xp Brom 16000 --roll 11"), "11");
}

TEST(S10_with_con_unknown_the_hit_die_is_the_classs)
{
    run("rules set level.hit_dice con");
    run("level Mira thief");
    answer("entries.0.rolls.0.dice=1d6");
}
