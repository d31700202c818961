/* C1 to C3: the consciousness field. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(c1_he_senses_at_or_under_his_hit_points_with_the_temporary_ones)
{
    run("field sense Brom --roll 40");
    answer("entries.0.success=true entries.0.rule=C1");
    run("field sense Brom --roll 41");
    answer("entries.0.success=false");
    run("set Brom temp-hp 1");
    run("field sense Brom --roll 41");
    answer("entries.0.success=true");
    rejected("field sense Brom --roll 101");
    run("kill Brom");
    refused("H6", "field sense Brom");
}

static const struct {
    const char *opponent, *dice, *rounds;
    int bonus;
} READINGS[] = {
    {"--npc --hp 9 --hd 1", "1,1,1,2,2", "in 1 round ", 3},
    {"--npc --hp 9 --hd 3", "1,1,3,3,3", "in 1 round ", 2},
    {"--npc --hp 9 --hd 7", "3,3,4,7,3", "in 3 rounds", 3},
    {"--npc --hp 9 --hd 8", "1,2,3,5,6", "in 3 rounds", 1},
    {"--npc --hp 9", "1,1,2,2,2", "in 1 round ", 2},
    {"--npc --hp 9 --class thief:4", "4,4,2,2,2", "in 1 round ", 2},
    {"--npc --hp 9 --class thief:2/wizard:5", "5,5,5,5,2", "in 2 rounds", 4},
};

TEST_EACH(c2_each_hit_die_that_matches_gives_1_damage, READINGS)
{
    run("add Foe %s", READINGS[_i].opponent);
    run("fight start");
    assert_contains(run("field read Brom Foe --roll %s", READINGS[_i].dice), READINGS[_i].rounds);
    answer("entries.0.rolls.length=5");
    sheet("Brom", "readings.0.damage=%d", READINGS[_i].bonus);
}

TEST(c2_a_reading_holds_for_that_sort_until_the_fight_ends)
{
    run("add Ghoul --npc --count 2 --hp 30 --hd 4");
    run("add Ogre --npc --hp 30 --hd 4");
    run("fight start");
    run("field read Brom g1 --roll 2,2,2,1,1");
    run("field read Brom g2 --roll 1,1,1,1,1");
    sheet("Brom", "readings.length=1 readings.0.damage=3");
    run("attack Brom g2 --damage 1d8 --roll 19,4");
    run("attack Brom Ogre --damage 1d8 --roll 19,4");
    sheet("Ghoul 2", "hp.current=23");
    sheet("Ogre", "hp.current=26");
    run("fight end");
    sheet("Brom", "readings.length=0");
}

TEST(c2_he_rolls_the_hit_dice_that_he_has_the_use_of)
{
    run("add Ogre --npc --hp 30 --hd 4");
    run("add Lord" HUMAN "--class fighter:12 --hp 80");
    run("drain Brom 2");
    static const struct {
        const char *reader;
        int dice;
    } READERS[] = {{"Brom", 3}, {"Mira", 9}, {"Lord", 9}};
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        run("field read %s Ogre", READERS[i].reader);
        answer("entries.0.rolls.length=%d", READERS[i].dice);
    }
    run("field read Ogre Brom");
    answer("entries.0.rolls.length=4 entries.0.rolls.0.dice=1d8");
    refused("C2", "field read Brom Brom");
}

TEST(c3_hit_points_cap_stealth_from_0_to_100)
{
    run("add Dragon --npc --hp 130");
    sheet("Dragon", "stealth_cap=0");
    run("set Brom temp-hp 5");
    sheet("Brom", "stealth_cap=55");
    run("damage Mira 22");
    sheet("Mira", "stealth_cap=100");
}

static const struct {
    const char *options, *success;
} HIDINGS[] = {
    {"--roll 60", "true"},
    {"--roll 61", "false"},
    {"--skill 95 --roll 60", "true"},
    {"--skill 95 --roll 61", "false"},
    {"--skill 30 --roll 30", "true"},
    {"--skill 30 --roll 31", "false"},
};

TEST_EACH(c3_the_lower_of_skill_and_cap_decides, HIDINGS)
{
    run("field stealth Brom %s", HIDINGS[_i].options);
    answer("entries.0.success=%s", HIDINGS[_i].success);
}

TEST(house_rules_change_the_field)
{
    run("rules set field.stealth_base 120");
    sheet("Brom", "stealth_cap=80");
    run("rules set field.per_match 2");
    run("field read Brom Mira --roll 5,5,1,1,1");
    sheet("Brom", "readings.0.damage=4");
}

TEST(C2_each_sort_has_its_own_reading)
{
    run("add 'Orc 1' --npc --hd 2 --hp 50");
    run("add 'Orc 2b' --npc --hd 2 --hp 50");
    run("add 'Orc Chief' --npc --hd 2 --hp 50");
    run("field read Brom 'Orc 1' --roll 1,1,1,9,9");
    run("field read Brom 'Orc Chief' --roll 1,1,9,9,9");
    run("attack Brom 'Orc Chief' --damage 5 --roll 15");
    run("attack Brom 'Orc 2b' --damage 5 --roll 15");
    sheet("Orc Chief", "hp.current=43");
    sheet("Orc 2b", "hp.current=45");
}

TEST(C2_hit_dice_that_came_once_are_as_many_as_his_con)
{
    run("rules set level.hit_dice once");
    run("field read Brom Mira");
    answer("entries.0.rolls.length=15 entries.0.rolls.0.dice=1d6");
    run("field read Mira Brom");
    answer("entries.0.rolls.length=9 entries.0.rolls.0.dice=1d4");
}

TEST(H6_the_dead_neither_read_nor_are_read)
{
    run("kill Mira");
    refused("H6", "field read Brom Mira");
    refused("H6", "field read Mira Brom");
}
