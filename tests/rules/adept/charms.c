/* F8 and F9: charms. */
#include "support/adept.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(f8_a_charm_takes_gold_and_all_his_hit_points)
{
    add_adept(8);
    run("set Sana temp-hp 3");
    run("charm make Sana 'Dispel Magic' 3");
    sheet("Sana",
          "gold=120 hp.current=0 hp.temp=0 status=asleep charms.0.level=3 charms.0.cost=12");
    run("heal Sana 59");
    refused("F8", "charm make Sana Spark 0");
    run("heal Sana 1");
    assert_contains(refused("F8", "charm make Sana Fly 3"), "180");
    run("charm make Sana Spark 0");
    sheet("Sana", "gold=120 charms.length=2");
}

TEST(I5_a_charm_is_paid_for_in_any_coin)
{
    add_adept(8);
    run("set Sana gold 0");
    run("gold Sana +13pp");
    run("charm make Sana Light 1");
    sheet("Sana", "coins.pp=1 gold=0");
}

TEST(f8_no_adept_makes_a_charm_above_level_4)
{
    add_adept(20);
    refused("F8", "charm make Sana Teleport 5");
    rejected("charm make Sana ' ' 1");
    refused("F8", "charm make Brom Spark 0");
}

static const struct {
    int level, cost;
} PRICES[] = {{0, 1}, {1, 4}, {9, 36}};

TEST_EACH(f9_anyone_works_a_charm_and_it_lasts, PRICES)
{
    run("charm add Brom 'Odd Spell' %d", PRICES[_i].level);
    run("charm use Brom odd spell");
    sheet("Brom", "hp.current=%d charms.length=1", 40 - PRICES[_i].cost);
}

TEST(f9_he_pays_as_an_adept_does_or_nothing_happens)
{
    run("charm add Brom Light 1");
    run("set Brom hp 0");
    run("set Brom temp-hp 7");
    run("charm use Brom Light");
    sheet("Brom", "hp.current=0 hp.temp=3");
    refused("F9", "charm use Brom Light");
    run("set Brom hp -1");
    run("set Brom temp-hp 7");
    refused("F9", "charm use Brom Light");
}

TEST(f9_the_undead_and_the_dead_work_none)
{
    run("add Wight --npc --undead --hp 20");
    run("charm add Wight Light 1");
    refused("F9", "charm use Wight Light");
    run("kill Wight");
    refused("H6", "charm use Wight Light");
    run("charm give Wight Light Brom");
    run("charm use Brom Light");
}

TEST(charms_change_hands_one_at_a_time)
{
    run("charm add Brom Light 1");
    run("charm add Brom Light 1");
    refused("F9", "charm add Brom Wish 10");
    refused("F9", "charm give Brom Light Brom");
    run("charm give Brom LIGHT Mira");
    sheet("Brom", "charms.length=1");
    sheet("Mira", "charms.0.spell=Light");
    assert_contains(refused("F9", "charm use Mira Ligt"), "Did you mean Light");
    run("charm drop Brom light");
    refused("F9", "charm use Brom Light");
}

TEST(F9_a_charm_that_is_dropped_is_gone)
{
    run("charm add Brom Light 1");
    assert_contains(refused("F9", "charm drop Brom Lihgt"), "Did you mean Light?");
    run("charm drop Brom light");
    refused("F9", "charm use Brom Light");
    refused("F9", "charm give Brom Light Mira");
    rejected("charm drop Brom ''");
}
