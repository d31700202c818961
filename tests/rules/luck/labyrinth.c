/* Part B, and what else the labyrinth system turns on (S9, S10). */
#include <stdio.h>

#include "support/campaign.h"

#define FIGHTER HUMAN "--class fighter:1 --hp 8 --life 9 "

/* Osk's scores add up to 70, which with a roll of 3 gives him 12 Luck. His APP was rolled as 16. */
static void start_with_osk(void)
{
    campaign_start();
    campaign_close();
    ck_assert_int_eq(remove(campaign_path()), 0);
    run("init --seed 1 --luck labyrinth");
    run("add Osk" FIGHTER "--pool 4,4,4,4,4,4,4 --score-rolls 16,9,5,9,9,9,16 --luck-roll 3");
}

FIXTURE(start_with_osk, campaign_finish)

static const struct {
    int each, strength, luck;
} SUMS[] = {{3, 3, 12},  {8, 7, 12},  {8, 8, 11},  {8, 12, 11},
            {8, 13, 10}, {16, 14, 1}, {16, 15, 0}, {25, 25, 0}};

TEST_EACH(B1_luck_falls_as_the_scores_rise, SUMS)
{
    int each = SUMS[_i].each;
    run("add Lia" HUMAN "--class fighter:3/thief:3 --aura 18 --luck-roll 6 --str %d --dex %d "
        "--con %d --int %d --wis %d --cha %d --app %d",
        SUMS[_i].strength, each, each, each, each, each, each);
    sheet("Lia", "luck.current=%d", 6 + SUMS[_i].luck);
}

TEST(B1_needs_all_seven_scores_or_a_typed_luck)
{
    assert_contains(rejected("add Lia" FIGHTER "--str 9"), "--luck");
    run("add Lia" FIGHTER "--luck 5");
    sheet("Lia", "luck.current=5 luck.cap=null");
}

TEST(B2_luck_buys_scores_up_to_18_and_is_not_worked_out_again)
{
    refused("B2", "luck buy Osk score str 3");
    refused("B2", "luck buy Osk score pro 1");
    run("luck buy Osk score str 2");
    run("luck buy Osk score dex 9");
    sheet("Osk", "scores.str=18 scores.dex=18 luck.current=1");
    refused("B2", "luck buy Osk score wis 2");
}

TEST(S3_bought_con_lifts_appearance_towards_its_roll)
{
    refused("S3", "luck buy Osk score app 1");
    run("luck buy Osk score con 2");
    sheet("Osk", "scores.app=15");
    run("luck buy Osk score con 3");
    sheet("Osk", "scores.app=16 luck.current=7");
}

TEST(S3_a_corrected_appearance_forgets_the_roll)
{
    run("set Osk app 6");
    run("luck buy Osk score con 2");
    sheet("Osk", "scores.app=6");
}

TEST(B2_luck_buys_feats_and_one_background)
{
    run("luck buy Osk feat Cleave");
    run("luck buy Osk feat 'Iron will' --cost 2");
    rejected("luck buy Osk background Sailor");
    run("luck buy Osk background Sailor --cost 3");
    refused("B2", "luck buy Osk background Smith --cost 0");
    sheet("Osk", "luck.current=6 feats.length=2 background=Sailor");
}

static const char *const ENDINGS[] = {"session start", "luck spend Osk bonus", "luck nat20 Osk",
                                      "luck award Osk 2"};

TEST_EACH(B2_creation_ends_with_play_and_B3_what_is_left_is_the_cap, ENDINGS)
{
    run("luck buy Osk feat Cleave");
    run("%s", ENDINGS[_i]);
    sheet("Osk", "luck.cap=11");
    refused("B2", "luck buy Osk score dex 1");
    run("undo");
    run("luck buy Osk score dex 1");
}

TEST(B2_someone_who_joins_during_a_session_may_still_buy)
{
    run("session start");
    run("add Lia" FIGHTER "--luck 5");
    run("luck buy Lia feat Cleave");
    run("session end");
    sheet("Lia", "luck.current=4 luck.cap=4");
}

TEST(B3_levels_bring_no_luck)
{
    run("xp Osk 4000");
    sheet("Osk", "classes.0.level=3 luck.current=12 life.current=11");
}

TEST(B4_has_its_own_uses)
{
    rejected("luck spend Osk critical");
    run("luck spend Osk bonus");
    run("luck spend Osk reroll");
    run("luck spend Osk force-reroll");
    run("luck spend Osk other --cost 2");
    sheet("Osk", "luck.current=3");
    refused("B4", "luck spend Osk force-reroll");
}

TEST(B4_the_bonus_is_the_modifier_before_paying_and_never_negative)
{
    run("set Osk luck 16");
    assert_contains(run("luck spend Osk bonus"), "(+2)");
    assert_contains(run("luck spend Osk bonus"), "(+1)");
    run("set Osk luck 2");
    assert_contains(run("luck spend Osk bonus"), "(+0)");
}

TEST(B5_sessions_twenties_and_awards_refill_up_to_the_cap)
{
    run("session start");
    run("luck spend Osk force-reroll");
    run("luck nat20 Osk");
    run("session end");
    sheet("Osk", "luck.current=10");
    refused("B5", "luck award Osk 4");
    run("luck award Osk 3");
    run("luck nat20 Osk");
    run("session start");
    run("session end");
    sheet("Osk", "luck.current=12 luck.cap=12");
}

TEST(B5_the_dead_regain_nothing)
{
    run("session start");
    run("luck spend Osk reroll");
    run("kill Osk");
    refused("H6", "luck nat20 Osk");
    run("session end");
    sheet("Osk", "luck.current=10");
}

TEST(B5_life_burns_only_up_to_the_cap_and_luck_is_never_passed_on)
{
    run("luck spend Osk reroll");
    refused("B5", "luck convert Osk 3");
    run("luck convert Osk 2");
    sheet("Osk", "luck.current=12 life.lost.burned=2");
    refused("K8", "luck give Osk Lia 1");
}

TEST(B5_an_npc_has_only_what_the_dm_gives)
{
    run("add Ogre --npc --hp 20");
    run("session start");
    run("luck award Ogre 5");
    run("session end");
    sheet("Ogre", "luck.current=5 luck.cap=null");
}

TEST(S9_celerity_improves_the_typed_armor_class)
{
    run("add Lia" FIGHTER "--luck 1 --dex 16 --int 16 --ac 5");
    sheet("Lia", "ac=3");
    run("ability damage Lia cel 8");
    sheet("Lia", "ac=6");
}

static const struct {
    int con, sides, bonus;
} CON_DICE[] = {{8, 4, -1}, {9, 6, 0},   {12, 6, 0},  {13, 8, 1},
                {15, 8, 1}, {16, 10, 2}, {17, 10, 2}, {18, 12, 3}};

TEST_EACH(S10_con_decides_the_hit_die, CON_DICE)
{
    run("set Osk con %d", CON_DICE[_i].con);
    rejected("level Osk --roll %d", CON_DICE[_i].sides + 1);
    run("level Osk --roll %d", CON_DICE[_i].sides);
    sheet("Osk", "hp.max=%d", 8 + CON_DICE[_i].sides + CON_DICE[_i].bonus);
}

TEST(B1_a_lineage_may_have_its_own_ancestral_die)
{
    run("rules add lineage hill");
    run("add Pip" FIGHTER "--lineage hill --score-rolls 9,9,9,9,9,9,9 --luck-roll 6");
    run("rules set lineage.hill.ancestral_die 1d12");
    run("add Tam" FIGHTER "--lineage hill --score-rolls 9,9,9,9,9,9,9 --luck-roll 12");
    sheet("Pip", "luck.current=16");
    sheet("Tam", "luck.current=22");
}

TEST(B2_luck_buys_no_unknown_score_and_nothing_for_the_dead)
{
    run("add Pip" FIGHTER "--luck 9 --app 16");
    refused(NULL, "luck buy Pip score str 1");
    run("luck buy Pip score app 2");
    sheet("Pip", "scores.app=18 luck.current=7");
    run("kill Pip");
    refused("H6", "luck buy Pip background Sailor --cost 1");
}

TEST(B2_luck_buys_nothing_nameless)
{
    rejected("luck buy Osk feat ''");
    rejected("luck buy Osk background '' --cost 1");
}

TEST(S3_bought_appearance_stays_within_reach_of_con)
{
    run("add Pip" FIGHTER "--luck 9 --con 5 --app 12");
    run("luck buy Pip score app 1");
    refused("S3", "luck buy Pip score app 1");
}

TEST(B4_of_two_failed_checks_the_lower_stands)
{
    run("check Osk dex --roll 12");
    assert_contains(printed("luck spend Osk reroll --roll 15"), "keeps the first roll");
    assert_contains(printed("luck spend Osk reroll --roll 11"), "rolls 11");
}

TEST(B4_a_forced_reroll_may_name_whose_attack_it_is)
{
    run("add Orc --npc --count 2 --hd 1 --hp 5 --attacks 2");
    run("attack o1 Osk --roll 19");
    run("attack o2 Osk --roll 2");
    run("luck spend Osk force-reroll --against o1 --roll 2");
    sheet("Osk", "hp.current=8");
}

TEST(B4_a_forced_reroll_reaches_no_attack_of_an_earlier_minute)
{
    run("add Orc --npc --hd 1 --hp 5 --attacks 2");
    run("attack Orc Osk --roll 19");
    run("advance 1 round");
    run("luck spend Osk force-reroll --roll 2");
    sheet("Osk", "hp.current=6");
}
