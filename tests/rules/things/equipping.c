/* What is in hand and worn, what it weighs (I6), and what is used up (I9). */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *equip(const char *name, const char *item)
{
    run("item add %s %s", name, item);
    return printed("equip %s %s", name, item);
}

TEST(a_weapon_or_armor_takes_the_place_of_the_last)
{
    equip("Brom", "dagger");
    equip("Brom", "leather");
    assert_contains(equip("Brom", "sling"), "in place of dagger");
    equip("Brom", "chain");
    sheet("Brom", "weapons.0.name=sling ac=5");
    run("equip Brom chain");
    run("unequip Brom chain");
    refused(NULL, "unequip Brom chain");
    sheet("Brom", "ac=10 gear.length=4");
}

TEST(I2_a_typed_armor_class_stands_until_he_equips_armor)
{
    run("set Brom ac 2");
    run("item add Brom chain");
    sheet("Brom", "ac=2");
    run("equip Brom chain");
    sheet("Brom", "ac=5");
    run("item drop Brom chain");
    sheet("Brom", "ac=10");
}

TEST(what_the_base_game_forbids_gets_a_remark_and_counts)
{
    assert_contains(equip("Mira", "plate"), "wizard");
    sheet("Mira", "gear.0.equipped=true");
    equip("Brom", "shield");
    assert_contains(equip("Brom", "halberd"), "both hands");
    assert_contains(equip("Brom", "longbow"), "both hands");
    sheet("Brom", "ac=9");
    ck_assert_ptr_null(strstr(equip("Brom", "buckler"), "both hands"));
    ck_assert_ptr_null(strstr(equip("Brom", "lance"), "both hands"));
    equip("Brom", "gold ring");
    ck_assert_ptr_null(strstr(equip("Brom", "ring of warmth"), "rings"));
    assert_contains(equip("Brom", "iron ring"), "3 rings");
}

TEST(W2_a_shield_stays_shattered_and_its_fellow_sound)
{
    run("item add Brom 'small shield' --count 2");
    run("equip Brom shield");
    run("shield roll Brom --roll 6,2");
    sheet("Brom", "ac=10 shield.state=shattered");
    run("equip Brom 'small shield'");
    sheet("Brom", "ac=9 shield.state=sound");
    run("equip Brom 'small shield #2'");
    sheet("Brom", "ac=10 shield.state=shattered");
}

TEST(W3_a_shields_dents_go_with_it)
{
    equip("Brom", "metal shield");
    run("shield roll Brom --roll 10");
    run("item give Brom 'metal shield' Mira");
    sheet("Brom", "shield=null ac=10");
    run("equip Mira shield");
    sheet("Mira", "shield.kind=medium-metal shield.stops=1");
}

TEST(W1_shield_equip_puts_aside_the_shield_that_he_bore)
{
    equip("Brom", "shield +2");
    sheet("Brom", "ac=7");
    run("shield equip Brom buckler");
    sheet("Brom", "ac=9");
}

TEST(stowing_or_remaking_a_thing_puts_it_aside)
{
    equip("Brom", "shield");
    run("item set Brom shield stowed yes");
    sheet("Brom", "ac=10 load.pounds=0");
    run("equip Brom shield");
    sheet("Brom", "ac=9 load.pounds=10");
    assert_contains(printed("item set Brom shield like club"), "equip it again");
    sheet("Brom", "ac=10 shield=null");
}

static const struct {
    const char *pounds, *band;
    int move;
} LOADS[] = {{"40", "none", 12}, {"40.01", "light", 8}, {"58", "light", 8},  {"76", "moderate", 6},
             {"96", "heavy", 4}, {"96.5", "severe", 1}, {"500", "severe", 1}};

TEST_EACH(I6_a_load_on_a_limit_is_in_the_lighter_band, LOADS)
{
    run("set Brom str 10");
    run("item add Brom idol --weight %s", LOADS[_i].pounds);
    sheet("Brom", "load.pounds=%s load.band=%s move=%d", LOADS[_i].pounds, LOADS[_i].band,
          LOADS[_i].move);
}

TEST(I6_coins_count_but_not_clothes_or_what_is_stowed)
{
    run("item add Brom cloak --weight 4");
    run("item add Brom 'large tent' --stowed");
    run("item add Brom arrows --count 12");
    run("gold Brom '+75gp 25sp'");
    sheet("Brom", "load.pounds=3.2");
}

TEST(I6_load_follows_Strength_and_holds_nobody_without_one)
{
    run("item add Brom plate");
    sheet("Brom", "load.band=none move=12");
    run("set Brom str 14");
    assert_contains(printed("item add Brom rope"), "light: 70 lb, movement 8");
    run("set Brom move 9");
    sheet("Brom", "move=6");
    run("set Brom str 18/50");
    sheet("Brom", "move=9");
    assert_contains(printed("item add Brom anvil --weight 300"), "no more than 280");
}

TEST(I6_where_load_is_off_nothing_slows_him_or_is_weighed)
{
    run("set Brom str 3");
    run("rules set parts.load off");
    run("item add Brom plate");
    sheet("Brom", "load.band=none move=12");
    ck_assert_ptr_null(strstr(printed("show Brom"), "50 lb"));
}

TEST(I9_supplies_stay_on_the_sheet_until_they_are_dropped)
{
    run("item add Brom torch --count 3");
    run("item add Brom 'potion of healing'");
    run("item use Brom torches --count 2");
    refused(NULL, "item use Brom torch --count 2");
    run("item use Brom torch");
    run("item use Brom potion");
    sheet("Brom", "gear.length=1 gear.0.count=0");
    refused("I9", "item use Brom torch");
    refused("I9", "equip Brom torch");
    run("item add Brom torch");
    sheet("Brom", "gear.length=1 gear.0.count=1");
    run("item use Brom torch");
    run("item drop Brom torch");
    sheet("Brom", "gear.length=0");
}

TEST(I9_each_charged_thing_runs_down_by_itself_and_stays)
{
    run("item add Brom wand --charges 1 --count 2");
    run("item use Brom wand");
    run("item use Brom wand");
    sheet("Brom", "gear.length=2 gear.0.charges=0 gear.1.charges=0 gear.1.count=1");
    refused("I9", "item use Brom wand");
    run("item set Brom 'wand #2' charges 5");
    run("item use Brom wand --count 2");
    sheet("Brom", "gear.1.charges=3");
    run("kill Brom");
    refused("H6", "item use Brom wand");
}

TEST(I7_the_stash_holds_things_but_equips_none)
{
    run("item add stash rations --count 2");
    run("item use stash ration");
    run("item set stash rations value 1");
    campaign("stash.gear.0.count=1 stash.gear.0.value_cp=100");
    rejected("equip stash rations");
    run("item drop stash rations");
    campaign("stash.gear.length=0");
}
