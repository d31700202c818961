/* Part W. Brom and Mira are described in support/campaign.h. */
#include "support/campaign.h"

/* The ogre needs 7 to hit Brom, or 8 past a shield. Brom needs 6 to hit it. */
static void start_with_ogre(void)
{
    campaign_start_with_party();
    run("add Ogre --npc --hd 4 --hp 30 --attacks 1d10");
}

FIXTURE(start_with_ogre, campaign_finish)

static const struct {
    const char *kind;
    int faces, least;
    const char *after_a_stop;
} SHIELDS[] = {
    {"buckler", 4, 4, "sound"},       {"small-wood", 6, 5, "shattered"},
    {"small-metal", 8, 6, "sound"},   {"medium-wood", 8, 5, "shattered"},
    {"medium-metal", 10, 7, "sound"}, {"large-wood", 10, 6, "shattered"},
    {"large-metal", 12, 5, "sound"},
};

TEST_EACH(W1_each_shield_has_its_die_and_range, SHIELDS)
{
    run("shield equip Brom %s", SHIELDS[_i].kind);
    sheet("Brom", "ac=9 shield.kind=%s", SHIELDS[_i].kind);
    rejected("shield roll Brom --roll %d", SHIELDS[_i].faces + 1);
    run("shield roll Brom --roll %d", SHIELDS[_i].least - 1);
    answer("entries.0.success=false");
    run("shield roll Brom --roll %d", SHIELDS[_i].least);
    answer("entries.0.success=true");
    sheet("Brom", "shield.state=%s", SHIELDS[_i].after_a_stop);
}

TEST(W1_an_attack_rolls_its_d20_then_the_shield_then_the_damage)
{
    run("shield equip Brom small-wood");
    run("attack Ogre Brom --shield --roll 7,6");
    sheet("Brom", "hp.current=40 shield.state=sound");
    run("attack Ogre Brom --shield --roll 8,4,9");
    sheet("Brom", "hp.current=31");
    run("attack Ogre Brom --shield --roll 8,5,2");
    answer("entries.0.success=true");
    sheet("Brom", "hp.current=31 shield.state=shattered splinters=2 ac=10");
}

TEST(W1_a_stopped_blow_drains_nothing)
{
    run("set Ogre drains 2");
    run("shield equip Brom buckler");
    run("attack Ogre Brom --shield --roll 15,4");
    sheet("Brom", "hp.current=40 life.current=12");
}

TEST(W1_the_roll_comes_between_a_hit_and_its_damage_and_only_once)
{
    run("shield equip Brom buckler");
    run("attack Ogre Brom --hold --roll 15");
    run("shield roll Brom --roll 4");
    refused(NULL, "land Brom");
    run("attack Ogre Brom --hold --roll 15");
    run("shield roll Brom --roll 1");
    refused("W1", "shield roll Brom --roll 4");
    run("land Brom --roll 6");
    run("shield roll Brom --roll 4 --yes");
    sheet("Brom", "hp.current=34");
}

TEST(W1_needs_a_shield)
{
    sheet("Brom", "shield=null splinters=0");
    refused("W1", "shield roll Brom");
    refused("W1", "attack Ogre Brom --shield --roll 15");
    rejected("shield equip Brom tower");
    run("shield equip Brom buckler");
    run("shield drop Brom");
    sheet("Brom", "shield=null ac=10");
}

TEST(W2_a_splinter_is_a_dagger_for_one_attack_hit_or_miss)
{
    run("shield equip Brom large-wood");
    run("shield roll Brom --roll 6,2");
    refused("W2", "shield roll Brom");
    refused(NULL, "shield repair Brom");
    run("shield equip Brom buckler");
    run("shield splinter Brom Ogre --roll 5");
    run("shield splinter Brom Ogre --roll 6,3");
    sheet("Ogre", "hp.current=27");
    refused("W2", "shield splinter Brom");
}

TEST(W2_clerics_may_not_use_splinters)
{
    run("add Osk" HUMAN "--class fighter:1/cleric:1");
    run("shield equip Osk small-wood");
    run("shield roll Osk --roll 6,4");
    refused("W2", "shield splinter Osk");
}

TEST(W3_metal_wears_out_and_is_repaired_at_a_price)
{
    run("shield equip Brom small-metal");
    for (int i = 0; i < 8; i++)
        run("shield roll Brom --roll 8");
    sheet("Brom", "shield.state=worn shield.stops=8 ac=9");
    refused("W3", "shield roll Brom");
    refused(NULL, "shield repair Brom --gold 5");
    run("gold Brom +7");
    run("shield repair Brom --gold 5");
    sheet("Brom", "shield.state=sound shield.stops=0 gold=2");
}

TEST(W3_a_buckler_neither_shatters_nor_wears)
{
    run("shield equip Brom buckler");
    for (int i = 0; i < 5; i++)
        run("shield roll Brom --roll 4");
    sheet("Brom", "shield.state=sound");
}

TEST(W1_only_a_shield_that_he_has_is_dropped_or_repaired)
{
    refused("W1", "shield drop Brom");
    refused("W1", "shield repair Brom");
    run("shield equip Brom buckler");
    refused("W3", "shield repair Brom");
}

TEST(W1_a_kind_that_the_campaign_has_dropped_is_rolled_no_more)
{
    run("shield equip Brom buckler");
    run("rules remove shield buckler");
    refused("W1", "shield roll Brom");
    sheet("Brom", "shield.state=sound ac=9");
}

TEST(W1_players_see_no_numbers_of_an_npcs_shield)
{
    run("shield equip Ogre large-metal");
    run("shield roll Ogre --roll 7");
    sit("Brom");
    run("log --last 1");
    answer("\"0.text=Ogre's shield stops the blow\"");
}

TEST(W1_against_a_hit_with_no_dice_the_shield_may_be_rolled_again)
{
    run("shield equip Ogre large-metal");
    run("attack Brom Ogre --roll 15");
    run("shield roll Ogre --roll 2");
    run("shield roll Ogre --roll 12");
    answer("entries.0.success=true");
}

TEST(W2_a_shield_that_shatters_is_not_rolled_against_the_next_attack)
{
    run("set Ogre attacks 1d10,1d10");
    run("shield equip Brom small-wood");
    run("attack Ogre Brom --shield --roll 15,6,2,15,9");
    sheet("Brom", "hp.current=31 splinters=2");
    run("kill Ogre");
    refused("H6", "shield splinter Brom Ogre");
}

TEST(W3_a_repair_may_be_free)
{
    run("shield equip Brom small-metal");
    run("shield roll Brom --roll 8");
    run("shield repair Brom");
    sheet("Brom", "shield.stops=0 gold=0");
}

TEST(W2_a_splinter_may_be_used_up_on_no_one_in_play)
{
    run("shield equip Brom small-wood");
    run("shield roll Brom --roll 6,3");
    run("shield splinter Brom");
    answer("entries.length=1");
    sheet("Brom", "splinters=2");
}

TEST(W3_an_undented_shield_needs_no_repair)
{
    run("shield equip Brom small-metal");
    refused("W3", "shield repair Brom");
}
