/* Several attack in one command. A skeleton needs 9 to hit Brom or Mira. */
#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Skeleton --npc --count 5 --hd 1 --hp 4 --attacks 1d6");
    run("set Brom ac 10");
    run("set Mira ac 10");
}

FIXTURE(start, campaign_finish)

TEST(N5_attackers_are_dealt_round_the_targets_and_roll_in_turn)
{
    assert_contains(printed("attack s1-5 Brom,Mira --roll 15,1,15,2,2,15,3,15,4"),
                    "4 of 5 attacks hit");
    sheet("Brom", "hp.current=35");
    sheet("Mira", "hp.current=14");
    run("undo");
    sheet("Brom", "hp.current=40");
}

TEST(N5_hits_that_the_table_rolled_need_only_their_damage)
{
    assert_contains(printed("attack s1-5 Brom,Mira --hits 3 --roll 1,2,4"), "as the table rolled");
    sheet("Brom", "hp.current=35");
    sheet("Mira", "hp.current=17");
    run("attack s1-5 Brom --hits 0");
    sheet("Brom", "hp.current=35");
    assert_contains(rejected("attack s1-5 Brom --hits 6"), "5 attacks");
    rejected("attack s1-5 Brom --hits -1");
}

TEST(N5_each_has_one_of_the_hits_before_any_has_two)
{
    run("add Bear --npc --count 2 --hd 3 --hp 9 --attacks 1,2,4");
    run("attack 'bear 1-2' Brom,Mira --hits 5");
    sheet("Brom", "hp.current=33");
    sheet("Mira", "hp.current=16");
}

TEST(N5_one_alone_deals_its_own_attacks_round_the_targets)
{
    run("add Bear --npc --hd 3 --hp 9 --attacks 1,2,4");
    run("attack Bear Brom,Mira --roll 15,15,15");
    sheet("Brom", "hp.current=35");
    sheet("Mira", "hp.current=17");
}

TEST(N5_those_who_cannot_attack_are_passed_over)
{
    run("damage s1 9");
    run("effect add s2 asleep --helpless");
    assert_contains(printed("attack s1-4 Brom,Mira --roll 15,1,15,2"), "attack: Skeleton 2.");
    sheet("Brom", "hp.current=39");
    sheet("Mira", "hp.current=17");
    run("effect add s3 asleep --helpless");
    refused("N5", "attack s2-3 Brom");
    rejected("attack s4-5 Brom,s5");
    refused("H6", "attack s4-5 Brom,s1");
}

TEST(N5_the_next_target_stands_in_for_one_who_has_died)
{
    run("attack s1-3 Mira,Brom --damage 30 --hits 3");
    sheet("Brom", "status=dead");
    run("undo");
    assert_contains(printed("attack s1-3 Mira --damage 30 --hits 3"), "Nobody is left");
}

TEST(N5_held_hits_can_each_be_parried_or_landed)
{
    run("attack s1-5 Brom,Mira --hits 5 --hold");
    run("luck spend Brom avoid-attack --burn");
    run("land Mira --roll 1");
    run("land party --all --roll 2,2,3");
    sheet("Brom", "hp.current=36");
    sheet("Mira", "hp.current=15");
    refused("X4", "land party --all");
}

TEST(N5_only_those_who_have_a_shield_roll_it)
{
    run("shield equip Brom medium-metal");
    assert_contains(printed("attack s1-2 Mira,Brom --hits 2 --shield --roll 3"), "Brom's shield");
    sheet("Mira", "hp.current=16");
}

TEST(N5_Luck_answers_the_blow_that_hit_and_not_a_later_miss)
{
    run("rules set luck.system labyrinth");
    run("attack s1-3 Mira --roll 15,6,2,2");
    run("luck spend Mira force-reroll --roll 2");
    sheet("Mira", "hp.current=19");
}

TEST(N5_a_hit_that_the_table_called_can_be_forced_to_roll)
{
    run("rules set luck.system labyrinth");
    run("attack s1-3 Mira --hits 1 --roll 6");
    run("luck spend Mira force-reroll --roll 2");
    sheet("Mira", "hp.current=19");
}
