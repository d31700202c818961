/* The DM's corrections with `set`. Brom and Mira are described in support/campaign.h. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(H5_a_corrected_maximum_is_shared_over_the_levels)
{
    run("set Brom max-hp 33");
    sheet("Brom", "hp.current=33 hp.max=33");
    run("drain Brom 5");
    sheet("Brom", "hp.max=3");
}

TEST(H5_drained_levels_keep_what_they_brought_through_a_correction)
{
    run("drain Brom 2");
    run("set Brom hp 20/30");
    sheet("Brom", "hp.current=20 hp.max=30");
    run("restore Brom restoration");
    sheet("Brom", "hp.max=46");
}

TEST(H5_a_maximum_that_is_typed_again_shares_nothing_anew)
{
    run("level Brom --hp 2");
    run("set Brom hp 10/42");
    run("drain Brom 1");
    sheet("Brom", "hp.current=10 hp.max=40");
}

TEST(H2_corrected_hit_points_stay_between_death_and_the_maximum)
{
    assert_contains(rejected("set Brom hp 41"), "41/41");
    assert_contains(rejected("set Brom hp -11"), "no lower than -10");
    run("set Brom hp -10");
    sheet("Brom", "status=dead");
}

TEST(H3_a_correction_leaves_the_stable_stable)
{
    run("set Brom hp -2");
    sheet("Brom", "status=bleeding");
    run("stabilize Brom");
    run("set Brom hp -4");
    sheet("Brom", "status=stable hp.current=-4");
}

TEST(H6_of_the_dead_only_the_maximum_is_corrected)
{
    run("kill Brom");
    refused("H6", "set Brom hp 5");
    run("set Brom max-hp 50");
    sheet("Brom", "status=dead hp.max=50");
}

TEST(L12_no_more_comes_back_from_a_cause_than_was_lost_to_it)
{
    run("drain Brom 2");
    assert_contains(refused(NULL, "set Brom life 13 --cause drain"), "only 2");
    run("set Brom life 12 --cause drain");
    sheet("Brom", "life.current=12 life.earned=12 life.lost.drain=0");
}

TEST(A2_a_corrected_age_costs_nothing)
{
    run("set Brom age 60");
    sheet("Brom", "age.years=60 age.category=old life.current=12");
}

TEST(A3_a_corrected_age_stays_below_the_age_of_death)
{
    refused("A3", "set Brom age 120");
    refused("A3", "set Brom death-age 20");
    run("set Brom death-age 21");
    sheet("Brom", "age.death=21");
}

TEST(A4_a_corrected_age_includes_the_unnatural_years)
{
    run("age Brom 10");
    assert_contains(rejected("set Brom age 9"), "10 unnatural");
    run("set Brom age 35");
    run("restore Brom youth");
    sheet("Brom", "age.years=25");
}

TEST(A3_a_monster_that_is_given_an_age_has_birthdays_and_no_age_of_death)
{
    run("add Troll --npc --hp 30");
    run("advance 2 years");
    run("set Troll age 300");
    run("advance 1 year");
    sheet("Troll", "age.years=301 age.death=null status=up");
}

TEST(X1_a_class_that_is_kept_at_its_level_keeps_its_experience)
{
    run("xp Mira 200");
    run("set Mira class wizard:4/thief:6");
    sheet("Mira", "classes.0.xp=10100 classes.1.xp=20000 hp.max=19");
}

TEST(X1_corrected_experience_is_one_total_or_one_for_each_class)
{
    run("set Mira xp 30000");
    sheet("Mira", "classes.0.xp=15000 classes.1.xp=15000");
    run("set Mira xp 11000/12000");
    sheet("Mira", "classes.0.xp=11000 classes.1.xp=12000");
    assert_contains(rejected("set Mira xp 1/2/3"), "2 classes");
    assert_contains(rejected("set Brom xp 1/2"), "1 class.");
    run("add Troll --npc --hp 30");
    assert_contains(rejected("set Troll xp 5"), "0 classes");
}

TEST(X2_corrected_experience_passes_a_former_class_by)
{
    run("add Osk" HUMAN "--class fighter:2,wizard:3 --hp 20");
    run("set Osk xp 6000");
    sheet("Osk", "classes.0.xp=2000 classes.1.xp=6000");
}

TEST(B3_only_a_cap_that_exists_is_corrected_and_it_holds_at_once)
{
    refused("B3", "set Mira luck-cap 5");
    run("rules set luck.system labyrinth");
    run("set Mira luck-cap 5");
    sheet("Mira", "luck.current=5 luck.cap=5");
}

TEST(X4_a_monsters_attacks_are_corrected)
{
    run("add Troll --npc --hd 6 --hp 30 --attacks 1d4");
    run("set Troll attacks 1d6,2d6");
    run("attack Troll Brom --roll 15,6,15,12");
    sheet("Brom", "hp.current=22");
    rejected("set Troll attacks claws");
    assert_contains(printed("set Troll attacks 1d6,claws"), "and not: claws.");
    assert_contains(rejected("set Troll attacks 1,1,1,1,1,1,1,1,1,1,1,1,1"), "more than 12");
    assert_contains(printed("set Troll attacks ''"), "none");
}

TEST(X1_a_class_may_be_named_by_its_abbreviation)
{
    run("set Brom class thf:5");
    sheet("Brom", "classes.0.class=thief");
    assert_contains(rejected("level Brom theif"), "Did you mean thief?");
}

TEST(someone_is_not_recalled_while_a_namesake_is_in_play)
{
    run("retire Brom");
    run("set Mira name Brom");
    assert_contains(refused(NULL, "recall Brom"), "rename this one first");
}

TEST(lowering_a_level_says_what_he_keeps)
{
    assert_contains(printed("set Brom class fighter:3"),
                    "keeps a maximum of 40 hit points, 12 Life");
    ck_assert_ptr_null(strstr(printed("set Brom class fighter:4"), "keeps"));
    assert_contains(printed("set Brom class fighter:3/thief:3"), "keeps");
}
