/* Luck after a roll (K7, B4, B5). Brom has THAC0 16, and saves against spells at 14. */
#include "support/campaign.h"

/* Brom needs 11 to hit the wight, and it needs 7 to hit him or Mira. */
static void start_with_wight(void)
{
    campaign_start_with_party();
    run("add Wight --npc --hd 4 --hp 50 --ac 5 --luck 9 --undead --attacks 1d100 --drains 1");
}

FIXTURE(start_with_wight, campaign_finish)

TEST(K7_a_reroll_repeats_his_last_roll_of_that_kind_with_its_bonus)
{
    run("save Brom spell --bonus 2 --roll 3");
    run("check Brom con --roll 19");
    run("luck spend Brom reroll-save --roll 11");
    answer("entries.0.success=false");
    run("luck spend Brom reroll-save --roll 12");
    answer("entries.0.success=true");
    run("luck spend Brom reroll-check --roll 15");
    answer("entries.0.success=true");
}

TEST(K7_a_rerolled_attack_that_hits_does_its_damage)
{
    run("attack Brom Wight --damage 1d8+1 --roll 3");
    run("luck spend Brom reroll-attack --roll 11,4");
    sheet("Wight", "hp.current=45");
}

TEST(K7_a_success_is_not_rerolled)
{
    run("save Brom spell --roll 14");
    refused("K7", "luck spend Brom reroll-save");
}

TEST(K7_with_no_roll_of_this_minute_a_use_only_costs_the_luck)
{
    run("attack Mira Wight --damage 5 --roll 2");
    run("attack Wight Mira --roll 15,5");
    run("advance 1 round");
    int hp = number_in("show Mira", "hp.current");
    run("luck spend Mira reroll-attack --roll 20");
    run("luck spend Mira deflect --damage 1");
    run("luck spend Mira negate");
    sheet("Mira", "luck.current=10 hp.current=%d", hp);
    sheet("Wight", "hp.current=50");
}

TEST(K7_rerolled_damage_stands_even_if_it_is_worse)
{
    run("attack Brom Wight --damage 1d100 --roll 15,60");
    sheet("Wight", "status=dead");
    run("luck spend Brom reroll-damage --roll 2");
    sheet("Wight", "status=up hp.current=48");
}

TEST(K7_deflect_rolls_the_blow_again_for_better_or_worse)
{
    run("set Wight drains 0");
    run("attack Wight Brom --damage 1d10+1 --roll 15,8");
    run("luck spend Brom deflect --roll 2");
    sheet("Brom", "hp.current=37");
    run("luck spend Brom deflect --roll 10");
    sheet("Brom", "hp.current=29");
    run("luck spend Brom deflect --damage 0");
    sheet("Brom", "hp.current=40 luck.current=0");
}

TEST(K7_deflect_answers_only_the_last_blow)
{
    run("damage Brom 5");
    run("damage Brom 2d6 --roll 12");
    run("luck spend Brom deflect --roll 3");
    sheet("Brom", "hp.current=32");
}

TEST(K7_deflect_takes_back_a_death)
{
    run("damage Mira 21");
    run("damage Mira 50");
    run("luck spend Mira deflect --damage 3");
    sheet("Mira", "status=bleeding hp.current=-5 timer.bleed=1 life.current=27");
    run("undo");
    sheet("Mira", "status=dead luck.current=13");
}

TEST(K7_a_death_taken_back_keeps_his_timers_and_effects)
{
    run("drain Brom 1");
    run("effect add Brom Blessed --for 1h --saves 1");
    run("advance 10m");
    run("damage Brom 90");
    run("luck spend Brom deflect --damage 1");
    sheet("Brom", "status=up timer.level=1430 timer.effect=50");
}

TEST(K7_a_blow_that_no_longer_kills_drains)
{
    run("attack Wight Brom --roll 15,90");
    sheet("Brom", "status=dead life.current=12");
    run("luck spend Brom deflect --roll 2");
    sheet("Brom", "hp.current=32 life.current=11 classes.0.effective=4 timer.level=1440");
}

TEST(K7_a_redone_blow_drains_once)
{
    run("attack Wight Brom --roll 15,2");
    run("luck spend Brom deflect --roll 20");
    sheet("Brom", "hp.current=20 life.current=11 classes.0.effective=4");
    run("advance 1 day");
    sheet("Brom", "hp.current=20 classes.0.effective=5");
}

TEST(K7_a_redone_blow_leaves_the_fading_as_it_was)
{
    run("set Brom life 1");
    run("damage Brom 5 --drain 1 --roll 2");
    run("luck spend Brom deflect --damage 1");
    sheet("Brom", "hp.current=32 timer.fade=2880");
}

TEST(K7_a_rerolled_save_halves_the_blow_that_killed)
{
    run("damage Brom,Mira 31 --save spell --necrotic --roll 2,2");
    sheet("Mira", "status=dead");
    run("luck spend Mira reroll-save --roll 3");
    sheet("Mira", "status=dead");
    run("luck spend Mira reroll-save --roll 18");
    sheet("Mira", "status=up hp.current=4 life.lost.necrotic=2 luck.current=11");
    sheet("Brom", "hp.current=9 life.lost.necrotic=4");
}

TEST(K7_healing_since_the_blow_is_kept)
{
    run("damage Brom 20");
    run("heal Brom 5");
    run("luck spend Brom deflect --damage 10");
    sheet("Brom", "hp.current=35");
}

TEST(K7_deflect_undoes_no_other_kind_of_death)
{
    run("damage Brom 5");
    run("death-spell Brom");
    refused("H6", "luck spend Brom deflect --damage 1");
    run("damage Mira 4 --save spell --roll 2");
    run("kill Mira");
    refused("H6", "luck spend Mira reroll-save");
}

TEST(K7_a_save_rerolled_after_a_death_by_poison_says_how_to_take_it_back)
{
    run("save Brom poison --roll 2");
    run("kill Brom");
    assert_contains(printed("luck spend Brom reroll-save --roll 19"), "undo ENTRY");
}

TEST(K7_a_busy_minute_keeps_his_last_save_and_the_luck_that_waits)
{
    run("save Mira spell --roll 2");
    run("luck spend Mira check");
    for (int i = 0; i < 8; i++)
        run("attack Mira Wight --damage 1 --luck extra-attack --roll 2");
    run("luck spend Mira reroll-save --roll 19");
    answer("entries.0.success=true");
    run("check Mira str");
    answer("entries.0.success=true");
}

TEST(K7_a_negated_point_stays_spent_and_a_negation_can_be_negated)
{
    run("luck spend Wight round-ac");
    run("luck spend Mira negate");
    sheet("Wight", "ac=5 luck.current=8");
    run("luck spend Wight negate");
    sheet("Wight", "ac=1 luck.current=7");
    run("luck spend Brom negate --against Wight");
    sheet("Wight", "ac=5");
}

TEST(K7_a_negated_hit_has_to_be_rolled)
{
    run("attack Wight Brom --luck hit --roll 10");
    run("luck spend Brom negate --roll 2");
    sheet("Brom", "hp.current=40 life.current=12 classes.0.effective=5 timer.level=null");
    run("luck spend Wight negate --roll 10");
    sheet("Brom", "hp.current=30 life.current=11 classes.0.effective=4");
}

TEST(K7_a_negated_reroll_or_deflection_leaves_the_first_result)
{
    run("attack Brom Wight --damage 1d8 --roll 3");
    run("luck spend Brom reroll-attack --roll 11,4");
    run("luck spend Wight negate");
    sheet("Wight", "hp.current=50");
    run("damage Mira 15");
    run("luck spend Mira deflect --damage 1");
    run("luck spend Wight negate --against Mira");
    sheet("Mira", "hp.current=4");
}

TEST(K7_an_escape_beats_a_hit_by_luck_until_it_is_negated)
{
    run("luck spend Brom avoid-attack");
    run("attack Wight Brom --damage 20 --luck hit");
    sheet("Brom", "hp.current=40");
    run("luck spend Mira negate --roll 19");
    sheet("Brom", "hp.current=40");
    run("undo");
    run("luck spend Wight negate --roll 1");
    sheet("Brom", "hp.current=20");
    refused("K7", "luck spend Wight negate --against Wight");
}

TEST(K7_a_negated_use_waits_for_no_roll)
{
    run("luck spend Wight hit");
    run("luck spend Brom negate");
    run("attack Wight Brom --roll 2");
    answer("entries.0.success=false");
}

TEST(K7_an_older_mistake_is_taken_back_under_a_redone_blow)
{
    run("damage Brom 7");
    int mistake = number_in(NULL, "entries.0.id");
    run("damage Brom 2d6 --roll 12");
    run("luck spend Brom deflect --roll 3");
    run("undo %d", mistake);
    sheet("Brom", "hp.current=37 luck.current=2");
}

static void play_labyrinth(void)
{
    run("rules set luck.system labyrinth");
    run("session start");
}

TEST(B4_bonus_is_the_modifier_of_his_luck_before_paying)
{
    play_labyrinth();
    run("attack Mira Wight --luck bonus --roll 12");
    answer("entries.0.success=true");
    run("attack Mira Wight --luck bonus --roll 12");
    answer("entries.0.success=false");
    run("attack Brom Wight --luck bonus --roll 11");
    answer("entries.0.success=true");
}

TEST(B4_the_result_that_is_better_for_him_stands)
{
    play_labyrinth();
    run("attack Mira Wight --damage 4 --roll 2");
    run("luck spend Mira reroll --roll 15");
    run("luck spend Mira reroll --roll 2");
    sheet("Wight", "hp.current=46");
    run("attack Wight Mira --damage 6 --roll 15");
    run("luck spend Mira force-reroll --roll 2");
    sheet("Mira", "hp.current=19");
    run("luck spend Mira force-reroll --roll 19");
    sheet("Mira", "hp.current=19 luck.current=1");
}

TEST(B5_each_natural_20_brings_a_point_up_to_the_cap)
{
    play_labyrinth();
    run("luck spend Mira reroll");
    run("attack Mira Wight --roll 20");
    sheet("Mira", "luck.current=12");
    run("save Mira spell --roll 20");
    run("save Mira spell --roll 20");
    sheet("Mira", "luck.current=13");
}

TEST(K2_a_natural_20_brings_no_luck_points)
{
    run("attack Mira Wight --roll 20");
    sheet("Mira", "luck.current=13");
}

static const char *const SLOW_DEATHS[][2] = {
    {"damage Brom 49", "advance 1 round --yes"},
    {"set Brom life 0 --roll 1", "advance 1 day --yes"},
    {"set Brom age 119", "advance 1 year --yes"},
};

TEST_EACH(K7_no_save_answers_a_death_that_came_with_time, SLOW_DEATHS)
{
    run("%s", SLOW_DEATHS[_i][0]);
    run("%s", SLOW_DEATHS[_i][1]);
    refused("H6", "luck spend Brom reroll-save");
}

TEST(K4_every_use_that_was_bought_ahead_gets_its_roll)
{
    enum { BOUGHT = 8 };
    for (int i = 0; i < BOUGHT; i++)
        run("luck spend Mira hit");
    run("luck spend Mira heroic");
    for (int i = 0; i < BOUGHT; i++)
        run("attack Mira Wight --damage 1 --roll 1");
    sheet("Wight", "hp.current=42");
}

TEST(K7_damage_rerolled_on_several_leaves_each_his_own_bonus)
{
    run("add Orc --npc --hp 50 --ac 5");
    run("effect add Brom Rage --damage 3");
    run("attack Brom Orc --hold --roll 15");
    run("damage Wight,Orc 1d8 --from Brom --roll 2");
    sheet("Orc", "hp.current=45");
    run("luck spend Brom reroll-damage --roll 7");
    sheet("Wight", "hp.current=43");
    sheet("Orc", "hp.current=40");
    run("luck spend Wight negate");
    sheet("Wight", "hp.current=48");
    sheet("Orc", "hp.current=45");
}
