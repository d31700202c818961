/* M6: what a spell does after its casting. */
#include <string.h>

#include "casters.h"

FIXTURE(campaign_start_with_casters, campaign_finish)

TEST(M6_acid_burns_each_round_until_its_time_is_up)
{
    run("cast Mira 'acid arrow' --on o1 --level 6 --roll 5");
    sheet("Orc 1", "hp.current=55 effects.0.due_in=2");
    assert_contains(printed("advance 1 round --roll 3"), "hurt again by acid arrow");
    sheet("Orc 1", "hp.current=52");
    run("advance 1 hour --roll 8");
    sheet("Orc 1", "hp.current=44 effects.length=0");
    run("undo");
    sheet("Orc 1", "hp.current=52 effects.length=1");
}

TEST(M6_two_acid_arrows_both_burn)
{
    run("cast Mira 'acid arrow' --on o1 --dice 2");
    run("cast Mira 'acid arrow' --on o1 --dice 2");
    run("advance 1 turn");
    sheet("Orc 1", "hp.current=52");
}

TEST(M6_acid_stops_for_one_who_saves_washes_it_off_or_dies)
{
    run("cast Mira 'acid arrow' --on o1-2 --half o1 --roll 4");
    run("effect end o2 'acid arrow'");
    run("cast Mira 'acid arrow' --on Osk --level 20 --dice 25");
    run("advance 1 turn --yes");
    sheet("Orc 1", "hp.current=58");
    sheet("Orc 2", "hp.current=56");
    sheet("Osk", "status=dead effects.length=0");
}

TEST(M6_acid_from_a_low_level_burns_once)
{
    run("cast Mira 'acid arrow' --on o1 --level 2 --roll 4");
    sheet("Orc 1", "hp.current=56 effects.length=0");
}

TEST(M6_secret_acid_burns_in_secret)
{
    run("cast Mira 'acid arrow' --on Osk --secret --roll 4");
    run("advance 1 round --roll 4");
    sheet("Osk", "hp.current=22");
    assert_contains(printed("log"), "hurt again");
    sit("Mira");
    ck_assert_ptr_null(strstr(printed("log"), "acid"));
    ck_assert_ptr_null(strstr(printed("log"), "Osk takes"));
}

TEST(K7_luck_overturns_the_save_against_an_instant_spell)
{
    run("cast Mira disintegrate --on Osk --roll 1");
    assert_contains(printed("luck spend Osk reroll-save --roll 20"), "Osk escapes disintegrate");
    sheet("Osk", "effects.length=0");
}

TEST(M6_acid_is_rolled_before_the_new_rounds_initiative)
{
    run("fight start Mira,o1");
    run("cast Mira 'acid arrow' --on o1 --roll 2");
    run("round --roll 7,1,2");
    sheet("Orc 1", "hp.current=51");
}
