/* Effects, and L13. Brom and Mira are described in support/campaign.h. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(effects_add_up_and_change_the_numbers_that_they_name)
{
    run("effect add Brom Blessed --hit 1 --saves 1 --damage 2");
    run("effect add Brom,Mira Prayer --hit 1 --ac 2");
    sheet("Brom", "ac=8 thac0=16 saves.spell=14 effects.length=2");
    run("attack Brom Mira --damage 1d4 --roll 6,1");
    sheet("Mira", "hp.current=16");
    run("save Brom spell --roll 13");
    answer("entries.0.success=true");
}

TEST(an_effect_runs_on_the_clock_in_and_out_of_fights)
{
    run("effect add Brom Shielded --for '3 rounds' --ac 4");
    run("fight start");
    run("round");
    run("fight end");
    int left = number_in("show Brom", "timer.effect");
    ck_assert_int_eq(left, 3 - number_in("show", "clock.minute"));
    run("advance %dm", left);
    sheet("Brom", "ac=10 timer.effect=null effects.length=0");
}

TEST(an_effect_with_no_duration_outlasts_rests_and_fights)
{
    run("effect add Mira Cursed --ac -2");
    run("fight start");
    run("fight end");
    run("rest 1 year");
    sheet("Mira", "ac=12 timer.effect=null");
    run("effect end Mira cursed");
    sheet("Mira", "ac=10");
}

TEST(an_effect_that_he_has_starts_afresh_and_counts_once)
{
    run("effect add Brom Shielded --for 5m --ac 2");
    run("effect add Brom shielded --for 9m --ac 2");
    sheet("Brom", "ac=8 effects.length=1 timer.effect=9");
}

TEST(a_duration_may_be_dice_or_until_dawn)
{
    run("effect add Brom,Mira Slowed --for '1d4 hours' --roll 3");
    sheet("Brom", "timer.effect=180");
    run("effect end Brom,Mira Slowed");
    run("effect add Brom Warded --for 'until dawn'");
    sheet("Brom", "timer.effect=1320");
}

TEST(a_bad_effect_changes_nothing)
{
    rejected("effect add Brom Slowed --for 3");
    rejected("effect add Brom Slowed --for '0 rounds'");
    rejected("effect add Brom ''");
    rejected("effect add Brom Slowed --hit 1000001");
    run("effect add Brom Slowed");
    assert_contains(refused(NULL, "effect end Brom Slowd"), "Slowed");
}

TEST(H6_the_effects_of_the_dead_stand_still)
{
    run("effect add Brom Blessed --for 1h");
    run("kill Brom");
    run("advance 1 day");
    run("raise Brom");
    sheet("Brom", "timer.effect=60");
}

TEST(L13_raised_life_is_beside_his_life_and_cannot_be_spent)
{
    run("effect add Brom Vigour --life 5 --for 1h");
    sheet("Brom", "life.current=12 life.earned=12");
    refused(NULL, "luck convert Brom 13 --yes");
}

TEST(L13_raised_life_holds_off_the_fading_while_it_lasts)
{
    run("luck convert Brom 12 --yes --roll 1");
    run("effect add Brom Vigour --life 1 --for 5d");
    sheet("Brom", "fading=false timer.fade=null");
    run("advance 5 days --roll 2");
    sheet("Brom", "status=up fading=true timer.fade=2880");
}

TEST(L13_too_little_holds_off_nothing_and_ending_it_starts_the_fading)
{
    run("set Brom life 1");
    run("effect add Brom Vigour --life 2");
    run("drain Brom 2");
    sheet("Brom", "fading=false life.current=-1");
    run("effect end Brom Vigour");
    sheet("Brom", "fading=true");
    run("effect add Brom Vigour --life 1");
    sheet("Brom", "fading=true");
}

TEST(L13_raised_life_does_not_keep_a_death_from_being_final)
{
    run("effect add Brom Vigour --life 5");
    run("luck convert Brom 12 --yes");
    run("kill Brom");
    sheet("Brom", "final=true");
}

TEST(T4_a_step_that_outlasts_raised_life_is_refused)
{
    run("effect add Brom Vigour --life 5 --for 1h");
    run("luck convert Brom 12 --yes");
    refused("T4", "advance 4 days");
}

TEST(L13_an_effect_without_an_end_outlasts_one_with)
{
    run("effect add Brom bless --for 1h");
    run("effect add Brom curse");
    run("effect add Brom haste --for 2h");
    sheet("Brom", "timer.effect=60");
    run("advance 2h");
    sheet("Brom", "effects.length=1 timer.effect=null");
}

TEST(an_effect_that_none_of_them_has_is_not_ended)
{
    assert_contains(refused(NULL, "effect end Brom,Mira bless"), "None of them");
    rejected("effect end Brom ''");
}
