#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Orc --npc --hd 1 --hp 9 --luck 3");
    run("luck award Brom 6");
}

FIXTURE(start, campaign_finish)

TEST(k14_avoid_trap_takes_back_all_that_nobody_dealt_in_this_minute)
{
    run("damage Brom 1");
    run("advance 1r");
    run("damage Brom 6");
    run("damage Brom 4 --from Orc");
    run("damage Brom 2");
    run("damage Brom 3");
    run("damage Brom 5 --necrotic");
    run("damage Brom 8 --save breath --roll 20");
    run("luck spend Brom avoid-trap");
    sheet("Brom", "hp.current=35 life.current=12 luck.current=7");
    assert_contains(run("luck spend Brom avoid-trap"), "K15");
    sheet("Brom", "hp.current=35");
}

TEST(k14_it_spares_only_him)
{
    run("damage party 6");
    run("luck spend Brom avoid-trap");
    sheet("Brom", "hp.current=40");
    sheet("Mira", "hp.current=13");
}

TEST(k14_it_is_open_to_one_whom_the_trap_has_just_killed)
{
    run("damage Brom 42");
    run("damage Brom 30");
    run("luck spend Brom avoid-trap");
    sheet("Brom", "status=up hp.current=40 timer.bleed=null");
    run("damage Brom 2");
    run("damage Brom 60 --from Orc");
    refused("H6", "luck spend Brom avoid-trap");
}

TEST(k14_negating_it_deals_the_damage_again)
{
    run("damage Brom 6");
    run("damage Brom 3");
    run("luck spend Brom avoid-trap");
    run("luck spend Orc negate");
    sheet("Brom", "hp.current=31");
    run("luck spend Brom negate");
    sheet("Brom", "hp.current=40");
}

TEST(k14_hit_points_given_to_an_adept_are_no_traps)
{
    run("add Sana" HUMAN "--class adept:3 --hp 20 --con 15 --cha 13");
    run("adept effect Sana 1 --from Brom:3");
    assert_contains(run("luck spend Brom avoid-trap"), "K15");
    sheet("Brom", "hp.current=37");
}
