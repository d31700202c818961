/* T1, D5 and D6: time passing for the hidden and the dead, and dice that fail on the way. */
#include "luckbook/base/limits.h"
#include "support/scene.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(D5_a_hidden_henchman_eats_nothing)
{
    run_each("rules set supplies.rations on;add Spy --npc --hp 4;set Spy share 0.5");
    run_each("item add Spy rations --count 2;hide Spy;travel 1 day");
    sheet("Spy", "gear.0.count=2");
}

TEST(D5_what_is_not_food_is_not_eaten)
{
    run_each("rules set supplies.rations on;item add Brom 'odd trinket'");
    assert_contains(printed("travel 1 day"), "no rations today for Brom");
    sheet("Brom", "gear.0.count=1");
}

TEST(T1_a_seat_is_not_told_who_rests_in_hiding)
{
    run_each("add Spy --npc --hp 4;hide Spy;rest 2 hours Spy");
    sit("Brom");
    assert_contains(printed("log"), "Time passes: 2 hours");
}

TEST(T1_a_die_that_cannot_be_stops_the_clock_where_it_was)
{
    run_each("rules game falgorna --yes;cast Mira 'acid arrow' --on Brom --level 9 --roll 4");
    assert_contains(rejected("advance 1 hour --roll 99"), "can't show 99");
    campaign("clock.minute=0");
}

TEST(D6_a_reminder_has_a_limit_to_its_length)
{
    assert_contains(rejected("remind 1h a%0*d", LIMIT_LABEL, 0), "1 to 200 characters");
}

TEST(D5_stowed_rations_are_eaten_last)
{
    run_each("rules set supplies.rations on;item add Brom 'iron rations' --count 2 --stowed");
    run_each("item add Brom rations --count 2;travel 1 day");
    sheet("Brom", "gear.0.count=2 gear.1.count=1");
}

TEST(D1_a_die_that_cannot_be_stops_the_turn)
{
    run_each("rules game falgorna --yes;cast Mira 'acid arrow' --on Brom --level 9 --roll 4");
    assert_contains(rejected("explore --roll 99"), "can't show 99");
}
