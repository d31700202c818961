/* I7: the stash, and splitting by shares. */
#include <string.h>

#include "support/campaign.h"

static void start_with_a_henchman(void)
{
    campaign_start_with_party();
    run("add Hob" HUMAN "--class fighter:1 --hp 8");
    run("set Hob share 0.5");
}

FIXTURE(start_with_a_henchman, campaign_finish)

TEST(I7_each_kind_of_coin_is_split_by_shares_and_the_odd_ones_go_to_the_stash)
{
    run("gold party '+101gp 9sp' --split");
    sheet("Brom", "gold=40 coins.sp=3");
    sheet("Hob", "gold=20 coins.sp=1 share=0.5");
    campaign("stash.coins.gp=1 stash.coins.sp=2");
    run("undo");
    campaign("stash.coins.gp=0 characters.0.gold=0");
    run("redo");
    sheet("stash", "coins.gp=1");
}

TEST(I7_the_dead_and_those_without_a_share_get_nothing)
{
    run("kill Mira");
    run("set Hob share 0");
    run("gold party +10 --split");
    answer("entries.length=1");
    sheet("Brom", "gold=10");
    refused("I7", "gold Hob +10 --split");
    refused("I7", "xp Hob 10 --split");
}

TEST(I7_a_shared_cost_is_rounded_up_and_the_stash_keeps_what_is_over)
{
    run("gold party +10");
    run("gold party -11 --split");
    sheet("Brom", "gold=5");
    sheet("Hob", "gold=7");
    campaign("stash.coins.gp=2");
    refused("I5", "gold party -20 --split");
    run("gold Brom,Mira 4 --split --to Hob");
    sheet("Hob", "gold=11");
}

TEST(I7_the_stash_is_paid_into_and_shared_out)
{
    run("gold party +10");
    run("gold party 4 --to stash");
    campaign("stash.coins.gp=12");
    run("gold stash all --to party --split");
    sheet("Brom", "gold=10");
    campaign("stash.coins.gp=2");
    rejected("gold Brom,Mira 2 --to party --split");
    assert_contains(printed("statement stash gold"), "shares out 12 gp");
    rejected("statement stash hp");
}

TEST(I7_the_stash_is_shown_only_while_it_holds_something)
{
    ck_assert_ptr_null(strstr(printed("show"), "stash"));
    assert_contains(printed("show stash"), "empty");
    run("gold stash '+3gp 4sp'");
    int entry = number_in(NULL, "entries.0.id");
    assert_contains(printed("show"), "3 gp, 4 sp");
    run("gold stash -all");
    assert_contains(printed("show stash --at %d", entry), "3 gp, 4 sp");
    assert_contains(rejected("damage stash 3"), "only coins and things");
}

TEST(I7_dealings_with_the_stash_run_again_when_an_earlier_entry_is_undone)
{
    run("gold stash +10");
    int mistake = number_in(NULL, "entries.0.id");
    run("gold stash +2d6 --roll 6");
    run("gold stash all --to party --split");
    run("undo %d --yes", mistake);
    campaign("characters.0.gold=2 stash.coins.gp=1");
}

TEST(G2_a_character_named_Stash_keeps_his_name)
{
    run("gold stash +1");
    run("add Stash" HUMAN "--class thief:1 --hp 4");
    run("gold stash +5");
    run("gold 'the stash' +2");
    sheet("Stash", "gold=5");
    campaign("stash.coins.gp=3");
}

TEST(I7_experience_is_split_by_shares_and_the_odd_points_are_dropped_aloud)
{
    int before = number_in("show Brom", "classes.0.xp");
    assert_contains(printed("xp party 1004 --split"), "2 odd experience points are dropped");
    sheet("Brom", "classes.0.xp=%d", before + 401);
    sheet("Hob", "classes.0.xp=200");
}

TEST(I7_his_bonus_is_added_to_each_award_and_comes_out_of_no_share)
{
    run("set Hob xp-bonus 10%%");
    run("xp party 1000 --split");
    sheet("Hob", "classes.0.xp=220 xp_bonus=10");
    assert_contains(printed("xp Hob 19"), "gains 20 experience (19 +10%)");
    run("set Hob xp 100");
    sheet("Hob", "classes.0.xp=100");
}

TEST(I6_a_typed_movement_stands_for_that_of_his_race)
{
    run("set Hob move 9");
    sheet("Hob", "move=9");
    run("set Hob move 0");
    sheet("Hob", "move=12");
}

TEST(I7_a_share_is_a_decimal_or_a_fraction)
{
    run("set Hob share 1/4");
    sheet("Hob", "share=0.25");
    run("set Hob share 2");
    assert_contains(printed("show Hob"), "Share");
    rejected("set Hob share -1");
    rejected("set Hob share 0.333");
    rejected("set Hob share 1/0");
    rejected("set Hob share half");
    rejected("set Hob share ''");
}

TEST(I7_seats_are_not_told_that_a_hidden_hand_gave_it)
{
    run("add Spy --npc --hp 4 --hidden --gold 9");
    run("gold Spy 2 --to stash");
    run("gold Spy 2 --to Brom");
    run("gold Spy 4 --to party --split");
    run("gold Brom 1 --to Spy");
    sit("Brom");
    ck_assert_ptr_null(strstr(heard_from("log"), "Spy"));
    ck_assert_ptr_null(strstr(heard_from("statement stash gold"), "Spy"));
    ck_assert_ptr_null(strstr(heard_from("log stash"), "Spy"));
}

TEST(I7_the_stash_has_a_log)
{
    run("gold stash +12");
    run("gold Brom +7");
    run("item add stash rope");
    run("note 'The stash is heavy'");
    expect_at(HERE, "log stash", "length=2");
    ck_assert_ptr_null(strstr(printed("log stash"), "Brom"));
    assert_contains(printed("log stash,Brom"), "Brom gains 7 gp");
}

TEST(I7_splitting_the_stash_among_nobody_loses_no_coin)
{
    run("gold stash +100");
    assert_contains(rejected("gold stash -all --split"), "--to party");
}
