/* I3, P1, P4 and E6: what a weapon does to an attack. */
#include <string.h>

#include "armed.h"

FIXTURE(campaign_start_armed, campaign_finish)

TEST(I3_the_weapon_in_hand_brings_its_plus_and_its_dice_by_size)
{
    sheet("Brann",
          "thac0=16 weapons.0.thac0=13 weapons.0.damage=1d8+5 weapons.0.damage_large=1d12+5");
    needs(7, "attack Brann Orc");
    assert_contains(printed("attack Brann Orc --roll 7,3"), "hits Orc with long sword +1");
    sheet("Orc", "hp.current=192");
    run("attack Brann Ogre --roll 8,12");
    sheet("Ogre", "hp.current=183");
}

TEST(I3_with_damage_no_weapon_counts)
{
    needs(8, "attack Brann Orc --damage 1d4");
    run("attack Brann Orc --damage 1d4 --roll 8,1");
    sheet("Orc", "hp.current=195");
}

TEST(I3_the_sheet_lists_what_he_carries_with_the_one_in_hand_first)
{
    run("item add Brann spear --stowed");
    wield("Brann", "mace");
    sheet("Brann", "weapons.length=2 weapons.0.name=mace weapons.0.damage=1d6+5 "
                   "weapons.0.in_hand=true weapons.1.in_hand=false");
}

TEST(I3_only_a_weapon_that_he_carries_can_be_named)
{
    run("item add Brann spear --stowed");
    run("item add Brann rope");
    assert_contains(refused(NULL, "attack Brann Orc --with halberd"), "has no halberd");
    assert_contains(refused("I3", "attack Brann Orc --with spear"), "stowed");
    assert_contains(refused("I3", "attack Brann Orc --with rope"), "--damage");
    rejected("attack Brann Orc --range far");
}

TEST(I3_a_launcher_takes_dex_and_its_ammunitions_damage_and_uses_it_up)
{
    run("item add Brann 'long bow'");
    run("item add Brann 'sheaf arrow' --count 3");
    sheet("Brann", "weapons.1.thac0=15 weapons.1.damage=1d8");
    needs(11, "attack Brann Orc --with 'long bow' --range medium");
    needs(14, "attack Brann Orc --with 'long bow' --range long");
    run("attack Brann Orc --with 'long bow' --roll 9,8");
    sheet("Orc", "hp.current=192");
    sheet("Brann", "gear.2.count=0");
    assert_contains(refused("I3", "attack Brann Orc --with 'long bow'"), "--yes");
    run("attack Brann Orc --with 'long bow' --roll 9,1 --yes");
    sheet("Brann", "gear.2.count=0");
    run("undo");
    run("undo");
    sheet("Brann", "gear.2.count=1");
}

TEST(I3_magic_arrows_are_kept_until_they_are_named)
{
    wield("Brann", "long bow");
    run("item add Brann 'flight arrow +2' --count 2");
    run("item add Brann 'flight arrow' --count 2");
    needs(9, "attack Brann Orc");
    run("attack Brann Orc --with 'flight arrow +2' --roll 7,1");
    sheet("Orc", "hp.current=197");
    sheet("Brann", "gear.2.count=1 gear.3.count=1");
}

TEST(E1_a_thrown_weapon_takes_both_str_and_dex)
{
    run("item add Brann dagger");
    run("item add Brann dart");
    needs(8, "attack Brann Orc --with dagger");
    needs(7, "attack Brann Orc --with dagger --range short");
    needs(7, "attack Brann Orc --with dart");
    run("attack Brann Orc --with dagger --missile --hold --roll 7");
    run("land Orc --roll 2");
    sheet("Orc", "hp.current=194");
}

TEST(I3_a_hit_that_waits_keeps_the_weapon_that_struck_it)
{
    run("attack Brann Orc --hold --roll 7");
    wield("Brann", "dagger");
    run("land Orc --roll 8");
    sheet("Orc", "hp.current=187");
}

TEST(P1_once_he_has_a_proficiency_other_weapons_carry_his_groups_penalty)
{
    run("skill add Brann 'broad sword'");
    sheet("Brann", "weapons.0.thac0=15");
    run("rules set arms.related_weapons on");
    sheet("Brann", "weapons.0.thac0=14");
    run("add Wren" HUMAN "--class wizard:1 --hp 4");
    wield("Wren", "dagger");
    sheet("Wren", "weapons.0.thac0=20");
    run("skill add Wren quarterstaff");
    sheet("Wren", "weapons.0.thac0=25");
}

TEST(P1_a_specialist_has_his_bonuses_in_melee_and_at_point_blank_range)
{
    run("skill add Brann 'long sword' --specialist");
    sheet("Brann", "weapons.0.thac0=12 weapons.0.damage=1d8+7 weapons.0.rate=3/2");
    assert_contains(printed("show Brann"),
                    "THAC0 12: fighter 5 is 16, STR 18/76 -2, specialist -1, the sword -1");
    wield("Brann", "long bow");
    run("skill add Brann 'long bow' --specialist");
    sheet("Brann", "weapons.0.thac0=15 weapons.0.damage=1d6");
    needs(7, "attack Brann Orc --range point-blank --yes");
}

TEST(I3_a_weapons_line_follows_a_drain_and_an_effect)
{
    run("drain Brann 2");
    run("effect add Brann bless --hit 1 --damage 1");
    sheet("Brann", "weapons.0.thac0=14 weapons.0.damage=1d8+6");
    needs(8, "attack Brann Orc");
}

TEST(P4_a_backstab_ignores_shield_and_dex_and_multiplies_only_the_dice)
{
    run("add Pip" HUMAN "--class thief:5 --hp 20 --str 16");
    wield("Pip", "short sword +1");
    wield("Brann", "chain mail");
    wield("Brann", "medium shield");
    needs(15, "attack Pip Brann");
    needs(8, "attack Pip Brann --backstab");
    run("attack Pip Brann --backstab --roll 8,4");
    sheet("Brann", "hp.current=30");
    run("drain Pip 1");
    run("attack Pip Orc --backstab --roll 15,4");
    sheet("Orc", "hp.current=190");
}

TEST(P4_someone_who_is_no_thief_gets_a_remark_and_no_multiplier)
{
    assert_contains(printed("attack Brann Orc --backstab --roll 3,4"), "not multiplied");
    sheet("Orc", "hp.current=191");
}

TEST(E6_a_hit_deals_at_least_1_unless_its_damage_is_0)
{
    run("add Wren" HUMAN "--class wizard:1 --hp 4 --str 3 --luck 1");
    wield("Wren", "dagger");
    run("attack Wren Orc --roll 19,1");
    sheet("Orc", "hp.current=199");
    run("luck spend Wren reroll-damage --roll 1");
    sheet("Orc", "hp.current=199");
    run("attack Wren Orc --damage 0 --roll 19");
    sheet("Orc", "hp.current=199");
    run("rules game all");
    run("attack Wren Orc --roll 19,1");
    sheet("Orc", "hp.current=199");
}

TEST(I8_no_seat_learns_an_unidentified_things_truth_from_a_roll_or_an_entry)
{
    run("add Pip" HUMAN "--class thief:1 --hp 60");
    run("item add Brann 'mace +3' --unidentified 'black mace'");
    run("item add Pip 'leather +4' --unidentified 'old jerkin'");
    run("equip Brann 'black mace'");
    run("equip Pip 'old jerkin'");
    needs(7, "attack Brann Pip");
    sit("Brann");
    const char *log = printed("log");
    assert_contains(log, "misses Pip with black mace");
    assert_contains(log, "AC 10 → 8");
    ck_assert(!strstr(log, "needs"));
    ck_assert(!strstr(log, "+3"));
    sheet("Brann", "weapons.0.thac0=14 'weapons.0.name=black mace'");
}

TEST(I3_a_seat_sees_no_sum_that_a_secret_effect_would_spoil)
{
    run("effect add Brann curse --hit -1 --damage -1 --secret");
    sit("Brann");
    assert_contains(printed("show Brann"), "    THAC0 14\n    1 a round");
}
