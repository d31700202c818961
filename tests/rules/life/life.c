/* Rules L1 to L6. Brom and Mira are described in support/campaign.h. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const int AURAS[][2] = {{1, -3}, {3, -3}, {4, -2}, {5, -2}, {6, -1}, {8, -1}, {9, 0},
                               {12, 0}, {13, 1}, {15, 1}, {16, 2}, {17, 2}, {18, 3}, {25, 3}};

TEST_EACH(L1_K1_aura_and_every_level_count, AURAS)
{
    run("add Osk" HUMAN "--class cleric:2/thief:3 --life-roll 7 --luck-roll 1 --aura %d",
        AURAS[_i][0]);
    sheet("Osk", "life.current=%d", 7 + AURAS[_i][1] + 5);
    sheet("Osk", "luck.current=%d", 1 + 2 + 1 + max_int(0, AURAS[_i][1]) + 3);
}

TEST(L1_starting_life_is_at_least_one)
{
    run("add Grub --race orc --class fighter:1 --life-roll 1 --aura 3");
    sheet("Grub", "life.current=1 fading=false");
}

TEST(L2_K2_a_new_level_in_any_class_earns_life_and_luck)
{
    run("level Mira wizard --hp 1");
    run("level Mira cleric --hp 1");
    sheet("Mira", "life.earned=29 life.current=29 luck.current=15");
}

TEST(L2_a_returning_level_earns_nothing)
{
    run("drain Brom 2");
    run("rest 1 year");
    sheet("Brom", "classes.0.effective=5 life.earned=12 life.current=10 luck.current=3");
}

TEST(L3_levels_return_one_a_day_from_the_first_drain)
{
    run("drain Brom 1");
    run("advance 10h");
    run("drain Brom 2");
    sheet("Brom", "life.lost.drain=3 classes.0.level=5 classes.0.effective=2 timer.level=840");
    run("advance 839m");
    sheet("Brom", "classes.0.effective=2");
    run("advance 1m");
    sheet("Brom", "classes.0.effective=3 timer.level=1440");
    run("rest 2 days");
    sheet("Brom", "classes.0.effective=5 timer.level=null life.current=9");
}

TEST(L4_the_highest_class_loses_first_and_the_first_on_a_tie)
{
    run("drain Mira 2");
    sheet("Mira", "classes.0.effective=3 classes.1.effective=4 life.earned=27 luck.current=13");
    run("drain Mira 1 --for 1h");
    sheet("Mira", "classes.0.effective=3 classes.1.effective=3");
    run("advance 1 day");
    sheet("Mira", "classes.0.effective=4 classes.1.effective=4");
}

TEST(L4_draining_past_level_zero_costs_life_and_adds_no_wait)
{
    run("drain Brom 4");
    run("drain Brom 4");
    sheet("Brom", "classes.0.effective=0 life.current=4");
    run("advance 1 day");
    sheet("Brom", "classes.0.effective=1");
    run("advance 4 days");
    sheet("Brom", "classes.0.effective=5 timer.level=null hp.current=40");
}

TEST(L4_a_spell_past_level_zero_costs_life_and_returns_it)
{
    run("drain Brom 8 --for 1h");
    sheet("Brom", "classes.0.effective=0 life.lost.enervation=8");
    run("advance 1h");
    sheet("Brom", "classes.0.effective=5 life.current=12");
}

TEST(L4_cut_hit_points_return_as_far_as_each_level_allows)
{
    run("damage Brom 6");
    run("drain Brom 2");
    run("damage Brom 20");
    run("advance 1 day");
    sheet("Brom", "hp.current=12 hp.max=32");
    run("advance 1 day");
    sheet("Brom", "hp.current=14 hp.max=40");
}

TEST(L4_returning_hit_points_are_healing)
{
    run("drain Mira 1 --for '1 round'");
    run("damage Mira 22");
    run("advance 1 round");
    sheet("Mira", "hp.current=-3 status=stable");
}

TEST(L4_what_is_owed_is_dropped_with_the_last_drain)
{
    run("drain Brom 1 --for 1h");
    run("heal Brom 1");
    run("advance 1h");
    run("damage Brom 20");
    run("drain Brom 1 --for 1h");
    run("advance 1h");
    sheet("Brom", "hp.current=20");
}

TEST(L4_what_is_owed_is_dropped_at_death)
{
    run("drain Brom 2");
    run("kill Brom");
    run("raise Brom");
    run("advance 2 days");
    sheet("Brom", "hp.current=1 hp.max=40");
}

TEST(L4_a_level_gained_while_drained_moves_the_drain_up)
{
    run("drain Brom 1");
    run("level Brom --hp 3");
    sheet("Brom", "classes.0.level=6 classes.0.effective=5 hp.max=40 hp.current=40");
}

static const int NECROTIC[][2] = {{1, 1}, {10, 1}, {11, 2}, {20, 2}, {49, 5}, {101, 11}};

TEST_EACH(L5_each_ten_or_part_of_the_whole_damage_costs_one, NECROTIC)
{
    run("damage Brom %d --necrotic", NECROTIC[_i][0]);
    sheet("Brom", "life.lost.necrotic=%d", NECROTIC[_i][1]);
}

TEST(L5_it_is_counted_hit_by_hit_after_any_save)
{
    run("damage Brom,Mira 12 --necrotic --half Mira");
    run("damage Brom 1 --necrotic");
    sheet("Brom", "life.lost.necrotic=3");
    sheet("Mira", "life.lost.necrotic=1");
}

TEST(L5_only_complete_rest_returns_it)
{
    run("damage Brom 21 --necrotic");
    run("heal Brom 21");
    run("travel 5 days");
    sheet("Brom", "life.lost.necrotic=3 timer.necrotic=1440");
    run("rest 30h");
    sheet("Brom", "life.lost.necrotic=2 timer.necrotic=1080");
    run("rest 9 days");
    sheet("Brom", "life.current=12 timer.necrotic=null");
}

TEST(L6_each_temporary_drain_ends_by_itself)
{
    run("drain Brom 2 --for 3h");
    run("drain Brom 1 --for '1d4 hours' --roll 1");
    sheet("Brom", "life.lost.enervation=3 classes.0.effective=2 timers.length=2 timers.0.due_in=60 "
                  "timers.1.due_in=180");
    run("advance 1h");
    sheet("Brom", "life.current=10 classes.0.effective=3");
    run("advance 2h");
    sheet("Brom", "life.current=12 classes.0.effective=5 hp.current=40");
}

TEST(L6_a_permanent_drain_waits_for_restoration)
{
    run("drain Brom 2 --permanent");
    run("rest 1 year");
    sheet("Brom", "life.lost.drain=2 classes.0.effective=3 timer.level=null");
    run("restore Brom restoration");
    sheet("Brom", "life.current=12 classes.0.effective=5 hp.current=40");
    rejected("drain Brom 1 --permanent --for 1h");
}

TEST(L4_a_corrected_class_leaves_no_wait_for_levels_that_he_lacks)
{
    run("drain Brom 3");
    run("set Brom class fighter:1");
    run("advance 1 day");
    sheet("Brom", "classes.0.effective=1");
    run("advance 1 day");
    answer("entries.0.kind=time");
}

TEST(L6_a_spell_that_ends_returns_no_life_that_another_holds)
{
    run("set Brom life 14");
    run("drain Brom 2 --for 2h");
    run("set Brom life 14 --cause enervation");
    run("drain Brom 1 --for 5h");
    run("advance 2h");
    sheet("Brom", "life.current=13");
    run("advance 3h");
    sheet("Brom", "life.current=14");
}

TEST(L3_someone_with_levels_and_no_life_loses_only_the_levels)
{
    run("add Guard --npc --class fighter:3 --hp 9");
    run("drain Guard 1");
    sheet("Guard", "classes.0.effective=2 life=null");
    run("level Guard --hp 3");
    sheet("Guard", "classes.0.effective=3 life=null");
}

TEST(L6_a_spell_that_drains_no_level_starts_no_timer)
{
    run("drain Brom 0 --for 1h");
    sheet("Brom", "life.current=12 timer.enervation=null");
    rejected("drain Brom 1 --for 0h");
}

TEST(L1_a_typed_sheet_must_agree_with_itself)
{
    assert_contains(rejected("add Osk" HUMAN "--class cleric:1 --unnatural-years 21"), "--age");
    assert_contains(rejected("add Wolf --npc --hp 9 --lost drain:1"), "no Life");
    assert_contains(rejected("add Osk" HUMAN "--class cleric:1 --xp 1/2"), "1 class");
    assert_contains(refused(NULL, "add Osk" HUMAN "--class cleric:1 --hidden"), "only NPCs");
    assert_contains(rejected("add Party" HUMAN "--class cleric:1"), "all the player characters");
}

TEST(a_timer_names_only_what_a_spell_took)
{
    run("drain Brom 5 --for 2h");
    run("drain Brom 1 --for 1h");
    assert_contains(printed("timers"), "Brom regains 1 Life from a spell");
    assert_contains(printed("timers"), "Brom regains 5 levels and 5 Life from a spell");
}
