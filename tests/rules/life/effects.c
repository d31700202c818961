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

TEST(effects_of_one_name_count_once_and_keep_their_own_timers)
{
    run("effect add Brom Shielded --for 9m --ac 2");
    run("effect add Brom shielded --for 5m --ac 2");
    sheet("Brom", "ac=8 effects.length=2 effects.0.due_in=9 effects.1.due_in=5");
    assert_contains(run("advance 5m"), "another of that name lasts");
    sheet("Brom", "ac=8 timer.effect=4");
    assert_contains(run("advance 4m"), "Brom is no longer Shielded");
    sheet("Brom", "ac=10 effects.length=0");
}

TEST(the_strongest_of_one_name_counts_for_each_number)
{
    run("effect add Brom curse --hit -2 --ac -1 --damage -1 --saves -3 --life 2");
    run("effect add Brom CURSE --hit -1 --ac -3 --damage -1 --saves -1 --life 1 --for 1h");
    sheet("Brom", "ac=13 life.bonus=2");
    assert_contains(run("save Brom spell --roll 5"), "needs 17");
    assert_contains(run("attack Brom Mira --damage 1d4 --roll 15,4"), "needs 8");
    sheet("Mira", "hp.current=16");
    run("advance 1h");
    sheet("Brom", "ac=11 life.bonus=2");
}

TEST(ending_an_effect_ends_all_of_its_name_in_one_entry)
{
    run("effect add Brom curse --hit -2");
    run("effect add Brom curse --hit -2");
    run("effect add Brom Curse --saves -1 --for 1h");
    sheet("Brom", "effects.length=2");
    run("effect end Brom CURSE");
    answer("entries.length=1");
    sheet("Brom", "effects.length=0");
}

static void fight_until_brom_has_acted(void)
{
    run("fight start Brom,Mira");
    run("initiative Brom 2");
    run("initiative Mira 7");
    run("next");
}

TEST(a_round_costs_a_turn_to_one_who_has_acted)
{
    fight_until_brom_has_acted();
    assert_contains(printed("effect add Brom stunned --helpless --for 1 round"), "next round");
    run("next --roll 1,9");
    campaign("fight.round=2 fight.turn=Mira");
    run("next --roll 1,9");
    campaign("fight.round=3 fight.turn=Brom");
}

TEST(only_rounds_on_one_who_has_acted_wait_for_the_next_round)
{
    fight_until_brom_has_acted();
    run("effect add Brom,Mira slowed --for 2 rounds");
    run("effect add Brom lit --for 2 minutes");
    sheet("Brom", "effects.0.due_in=3 effects.1.due_in=2");
    sheet("Mira", "effects.0.due_in=2");
}

TEST(until_rest_takes_eight_unbroken_hours_of_complete_rest)
{
    run("effect add Brom,Mira weary --hit -1 --for until rest");
    assert_contains(printed("show Brom"), "until 8 hours of complete rest");
    run("travel 1 day");
    run("rest 7 hours");
    run("advance 1 turn");
    run("rest 7 hours");
    sheet("Brom", "effects.length=1 effects.0.due_in=null timer.effect=null");
    run("rest 1 hour Brom");
    sheet("Brom", "effects.length=0");
    sheet("Mira", "effects.length=1");
}

TEST(rest_taken_before_an_effect_does_not_count_towards_its_end)
{
    run("rules set time.night_hours 6");
    run("rest 1 day");
    run("effect add Brom weary --for 'until rest'");
    run("rest 5 hours");
    sheet("Brom", "effects.length=1");
    run("rest 1 hour");
    sheet("Brom", "effects.length=0");
}

TEST(only_an_effect_lasts_until_rest)
{
    assert_contains(rejected("advance until rest"), "Only an effect");
    rejected("drain Brom 1 --for 'until rest'");
    rejected("remind 'until rest' wake");
}

static const char *const SPOKEN[][2] = {
    {"effect add Brom asleep --for 20m", "Brom is asleep for 20 minutes"},
    {"effect add Brom stunned --for 12 rounds", "Brom is stunned for 12 rounds"},
    {"effect add Brom bless --for 90m", "Brom is affected by bless for 1 hour and 30 minutes"},
    {"effect add Brom speed --for until dawn", "Brom is affected by speed until dawn"},
    {"effect add Brom 'on fire'", "Brom is on fire"},
    {"effect add Brom 'turned to stone'", "Brom is turned to stone"},
    {"effect add Brom 'enchanted weapon'", "Brom is affected by enchanted weapon"},
    {"effect add Brom weary --for until rest", "Brom is weary until a night's rest"},
    {"advance 1 turn", "Time passes: 10 minutes"},
    {"travel 1d 2h 5m", "The party travels for 1 day, 2 hours and 5 minutes"},
    {"rest 8h Brom", "Brom rests for 8 hours"},
    {"rest 8h Brom,Mira --light", "Brom and Mira rest lightly for 8 hours"},
};

TEST_EACH(effects_and_time_are_told_as_speech, SPOKEN)
{
    assert_contains(run("%s", SPOKEN[_i][0]), SPOKEN[_i][1]);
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

TEST(H6_effects_run_out_on_the_dead)
{
    run("effect add Brom Blessed --for 1h");
    run("effect add Brom Warded --for 25h");
    run("kill Brom");
    run("advance 1 day");
    answer("entries.0.minute=60");
    sheet("Brom", "effects.length=1 effects.0.due_in=60");
    run("raise Brom");
    sheet("Brom", "timer.effect=60");
}

TEST(H6_effects_run_out_on_the_retired)
{
    run("effect add Brom Vigour --life 5 --for 1h");
    run("effect add Brom Warded --for 25h");
    run("luck convert Brom 12 --yes");
    run("retire Brom");
    run("advance 1 day");
    run("recall Brom");
    sheet("Brom", "effects.length=1 effects.0.due_in=60 fading=true");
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

TEST(W1_several_take_up_and_drop_shields_at_once)
{
    run("shield equip Brom,Mira buckler");
    sheet("Mira", "shield.kind=buckler");
    run("shield drop party");
    sheet("Brom", "shield=null");
    sheet("Mira", "shield=null");
}
