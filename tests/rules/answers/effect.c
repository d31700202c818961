/* Luck that is paid for has its effect (K5 to K7, K11, K15). The orc needs 10 to hit Mira. */
#include <string.h>

#include "support/campaign.h"

static void start_with_orc(void)
{
    campaign_start_with_party();
    run("set Brom luck 12");
    run("add Orc --npc --hp 99 --luck 9 --attacks 1d8");
}

FIXTURE(start_with_orc, campaign_finish)

static const char *const DRAINS[] = {"", "--permanent", "--for 1h"};

TEST_EACH(K5_an_impossible_save_takes_back_a_drain_of_any_kind, DRAINS)
{
    run("drain Brom 2 %s", DRAINS[_i]);
    run("damage Brom 3");
    run("save Brom spell --luck impossible-save --roll 19");
    sheet("Brom", "life.current=10 classes.0.effective=3");
    run("luck spend Brom reroll-save --roll 20");
    sheet("Brom", "life.current=12 classes.0.effective=5 hp.current=37 timer.level=null");
    run("luck spend Orc negate");
    sheet("Brom", "life.current=10 classes.0.effective=3");
}

TEST(K5_an_impossible_save_leaves_an_earlier_minutes_drain)
{
    run("drain Brom 1");
    run("advance 1 round");
    run("drain Brom 2");
    run("save Brom spell --luck impossible-save --roll 20");
    run("save Brom spell --luck impossible-save --roll 20");
    sheet("Brom", "life.current=11 classes.0.effective=4 hp.current=32 timer.level=1439");
}

TEST(K5_an_impossible_save_rolled_with_the_damage_stops_its_drain)
{
    run("damage Brom 4 --drain 1 --save spell --luck impossible-save --roll 20");
    sheet("Brom", "life.current=12 classes.0.effective=5 hp.current=38");
}

static const char *const GUARDS[] = {"parry", "avoid-attack"};

TEST_EACH(K11_a_guard_stops_the_hit_that_waits_until_it_is_negated, GUARDS)
{
    run("attack Orc Brom --hold --roll 19");
    run("luck spend Brom %s", GUARDS[_i]);
    refused("X4", "land Brom");
    run("luck spend Orc negate");
    run("land Brom --roll 5");
    sheet("Brom", "hp.current=35");
}

TEST_EACH(K11_a_guard_outlasts_a_miss_and_stops_one_hit, GUARDS)
{
    run("luck spend Brom %s", GUARDS[_i]);
    run("attack Orc Brom --roll 2");
    run("luck spend Orc reroll-attack --roll 19,8");
    sheet("Brom", "hp.current=40");
    run("attack Orc Brom --roll 19,3");
    sheet("Brom", "hp.current=37");
}

TEST(K11_a_parry_stops_no_missile_and_nothing_unrolled)
{
    run("attack Orc Brom --missile --hold --roll 19");
    run("luck spend Brom parry");
    run("land Brom --roll 1");
    run("attack Orc Brom --missile --roll 19,2");
    run("damage Brom 4 --from Orc");
    run("attack Orc Brom --roll 19,8");
    sheet("Brom", "hp.current=33");
}

TEST(K11_an_escape_stops_damage_that_had_a_dealer_and_no_attack_roll)
{
    run("luck spend Brom avoid-attack");
    run("damage Brom 1");
    run("damage Brom,Mira 6 --drain 1 --from Orc");
    sheet("Brom", "hp.current=39 life.current=12");
    sheet("Mira", "hp.current=13");
    run("luck spend Orc negate");
    sheet("Brom", "hp.current=32 life.current=11");
}

TEST(K6_typed_damage_settles_its_dealers_hit_with_his_bonuses)
{
    run("attack Mira Orc --roll 19");
    run("attack Brom Orc --roll 19");
    run("luck spend Brom round-damage");
    run("damage Orc 2d4 --from Brom --luck max-damage");
    sheet("Orc", "hp.current=87");
    ck_assert(strstr(printed("damage Orc 1 --from Brom"), "whole damage"));
    run("land Orc --damage 1");
    sheet("Orc", "hp.current=85");
    refused("X4", "land Orc --damage 1");
}

static const char *const SPELLS[] = {"Brom 2d6 --necrotic", "Brom 2d6 --save spell",
                                     "Brom,Mira 2d6 --half Mira"};

TEST_EACH(K7_only_a_physical_blow_is_deflected, SPELLS)
{
    run("damage %s", SPELLS[_i]);
    refused("K7", "luck spend Brom deflect");
    run("damage Brom 1d8 --roll 8");
    run("drain Brom 1");
    ck_assert(strstr(printed("luck spend Brom deflect --roll 1"), "instead of 8"));
}

TEST(W1_a_shield_is_rolled_only_before_the_damage)
{
    run("shield equip Brom buckler");
    run("attack Orc Brom --roll 19,3");
    refused("W1", "shield roll Brom");
    run("shield roll Brom --yes");
    run("attack Orc Brom --hold --roll 19");
    run("shield roll Brom --roll 4");
    sheet("Brom", "hp.current=37");
}

TEST(L6_a_spell_drains_a_monsters_hit_dice)
{
    run("add Ogre --npc --hd 4+1 --hp 21");
    refused("L3", "drain Ogre 2");
    run("drain Ogre 2 --for 1h");
    sheet("Ogre", "thac0=19 hp.max=11 hp.current=11");
    run("advance 1 hour");
    sheet("Ogre", "thac0=17 hp.max=21 hp.current=21");
    run("drain Ogre 9 --permanent");
    sheet("Ogre", "thac0=20 hp.max=1");
}

static const char *const IDLE[] = {"beyond-rules", "initiative",    "reroll-save", "reroll-damage",
                                   "deflect",      "stop-bleeding", "negate"};

TEST_EACH(K15_a_use_that_changes_nothing_says_so_and_costs_its_luck, IDLE)
{
    ck_assert(strstr(printed("luck spend Brom %s", IDLE[_i]), "(K15)"));
    ck_assert_int_lt(number_in("show Brom", "luck.current"), 12);
}

TEST(K15_a_use_is_left_to_the_table_only_while_it_works_nothing)
{
    ck_assert(strstr(printed("check Brom con --luck beyond-rules"), "left to the table"));
    run("rules set use.beyond-rules.works check");
    ck_assert(!strstr(printed("check Brom con --luck beyond-rules"), "(K15)"));
}

TEST(L3_harm_and_its_cures_take_several_names)
{
    run("drain Brom,Mira 1");
    sheet("Mira", "life.current=26");
    run("restore Brom,Mira restoration");
    run("check Brom,Mira con --luck check");
    run("kill Brom,Mira");
    run("raise Brom,Mira");
    sheet("Brom", "life.current=11 luck.current=11");
    sheet("Mira", "life.current=23 luck.current=12");
}
