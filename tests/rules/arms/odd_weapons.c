/* I3, I4 and P4: launchers, ammunition, and things that are no weapons. */
#include <string.h>

#include "armed.h"

FIXTURE(campaign_start_armed, campaign_finish)

TEST(I3_ammunition_needs_a_launcher_that_is_carried)
{
    run("item add Brann 'flight arrow' --count 5");
    run("item add Brann 'long bow' --stowed");
    assert_contains(refused("I3", "attack Brann Orc --with 'flight arrow'"), "nothing that shoots");
}

TEST(I3_of_two_launchers_the_one_in_hand_shoots_or_else_the_first)
{
    run("item add Brann 'flight arrow' --count 5");
    run_each("item add Brann 'long bow'; item add Brann 'short bow'");
    assert_contains(printed("attack Brann Orc --with 'flight arrow' --roll 2"), "with long bow");
    run("equip Brann 'short bow'");
    assert_contains(printed("attack Brann Orc --with 'flight arrow' --roll 2"), "with short bow");
}

TEST(I3_a_stowed_arrow_is_not_shot_nor_a_magic_one_before_a_plain_one)
{
    wield("Brann", "long bow");
    run("item add Brann 'sheaf arrow' --count 9 --stowed");
    run("item add Brann 'sling bullet' --count 7");
    run("item add Brann 'flight arrow' --count 5");
    run("item add Brann 'flight arrow +1' --count 3");
    assert_contains(printed("attack Brann Orc --roll 2"), "4 left");
}

TEST(I3_an_arrow_whose_magic_is_unknown_is_shot_as_a_plain_one)
{
    wield("Brann", "long bow");
    run("item add Brann 'flight arrow +1' --count 3 --unidentified 'black arrow'");
    run("item add Brann 'flight arrow' --count 5");
    assert_contains(printed("attack Brann Orc --roll 2"), "2 left");
}

TEST(I3_readied_ammunition_goes_first)
{
    wield("Brann", "long bow");
    run("item add Brann 'flight arrow' --count 5");
    run("item add Brann 'sheaf arrow' --count 9");
    run("equip Brann 'sheaf arrow'");
    assert_contains(printed("attack Brann Orc --roll 2"), "8 left");
}

TEST(I3_a_launcher_that_names_no_ammunition_uses_none)
{
    run("item define zapper --category launcher --damage 1d4");
    wield("Brann", "zapper");
    run("attack Brann Ogre --roll 19,3");
    sheet("Ogre", "hp.current=197");
}

TEST(I3_a_launcher_without_dice_leaves_its_hit_waiting)
{
    run("item define zapper --category launcher");
    wield("Brann", "zapper");
    run("attack Brann Orc --roll 19");
    sheet("Orc", "hp.current=200");
    run("damage Orc 3");
    sheet("Orc", "hp.current=197");
}

TEST(I3_what_is_no_weapon_needs_its_damage_said)
{
    run("item add Brann turnip");
    assert_contains(refused("I3", "attack Brann Orc --with turnip"), "is no weapon");
    assert_contains(printed("attack Brann Orc --with turnip --damage 1 --missile --roll 2"),
                    "with turnip");
}

TEST(I3_a_secret_weapon_is_not_named)
{
    run("item add Brann dagger --secret");
    ck_assert_ptr_null(strstr(printed("attack Brann Orc --with dagger --roll 2"), "with dagger"));
}

TEST(I3_a_plus_on_a_weapon_of_no_known_kind_counts)
{
    run("item add Brann zweiblade --damage 1d6 --plus 2");
    run("equip Brann zweiblade");
    run("attack Brann Orc --roll 15,3");
    sheet("Orc", "hp.current=191");
    assert_contains(printed("show Brann"), "zweiblade");
}

TEST(I3_a_monster_with_a_weapon_in_hand_uses_it_in_place_of_its_attacks)
{
    run("set Orc attacks 1,1");
    run("item add Orc dagger");
    run("attack Orc Brann --with dagger --roll 19,3");
    sheet("Brann", "hp.current=41");
    run("equip Orc dagger");
    run("attack Orc Brann --roll 19,3");
    sheet("Brann", "hp.current=38");
}

TEST(P1_of_several_classes_the_mildest_penalty_counts)
{
    run("add Kit --race elf --class fighter:1/wizard:1 --hp 9");
    run("add Lia --race elf --class wizard:1/fighter:1 --hp 9");
    run_each("skill add Kit dagger; skill add Lia dagger");
    wield("Kit", "club");
    wield("Lia", "club");
    needs(16, "attack Kit Orc");
    needs(16, "attack Lia Orc");
}

TEST(P1_a_monster_is_as_unskilled_as_a_warrior)
{
    run("skill add Orc dagger");
    wield("Orc", "club");
    needs(16, "attack Orc Ogre");
}

TEST(P1_point_blank_does_nothing_for_a_throw_or_for_one_who_is_no_specialist)
{
    run("add Kit" HUMAN "--class fighter:1 --hp 9");
    wield("Kit", "dagger");
    needs(14, "attack Kit Orc --range point-blank");
    wield("Kit", "short bow");
    run("item add Kit 'flight arrow' --count 5");
    needs(14, "attack Kit Orc --range point-blank");
}

TEST(P4_a_backstab_at_range_counts_with_a_remark_and_passes_a_shield)
{
    run("add Sly" HUMAN "--class thief:1 --hp 9");
    run_each("rules set parts.shield_rolls on; shield equip Orc buckler");
    assert_contains(
        printed("attack Sly Orc --backstab --missile --shield --damage 1d4 --roll 15,3"),
        "only in melee");
    sheet("Orc", "hp.current=194");
}

TEST(I4_a_missile_with_no_weapon_has_no_rate_to_exceed)
{
    run("set Orc attacks 1");
    run("fight start");
    run("attack Brann Orc --missile --damage 1 --roll 2");
    const char *second = printed("attack Brann Orc --missile --damage 1 --roll 2");
    ck_assert_ptr_null(strstr(second, "is allowed"));
    run("attack Orc Brann --missile --roll 2");
    assert_contains(printed("attack Orc Brann --missile --roll 2"), "is allowed 1");
}

TEST(I4_a_heavy_crossbow_shoots_in_odd_rounds)
{
    wield("Brann", "heavy crossbow");
    run("item add Brann 'heavy quarrel' --count 5");
    run("fight start");
    ck_assert_ptr_null(strstr(printed("attack Brann Orc --roll 2"), "is allowed"));
    run("round");
    assert_contains(printed("attack Brann Orc --roll 2"), "is allowed 0");
}

TEST(N3_only_a_known_edge_or_point_is_halved)
{
    run("set Orc defence 'half damage from edge and point'");
    run_each("item add Brann club; item add Brann zweiblade --damage 1d6");
    assert_contains(printed("attack Brann Orc --roll 15,3"), "half damage");
    ck_assert_ptr_null(strstr(printed("attack Brann Orc --with club --roll 15,3"), "half"));
    ck_assert_ptr_null(strstr(printed("attack Brann Orc --with zweiblade --roll 15,3"), "half"));
}

TEST(I3_a_weapon_with_one_damage_deals_it_to_the_large_too)
{
    run("item add Brann zweiblade --damage 1d6");
    run("attack Brann Ogre --with zweiblade --roll 15,3");
    sheet("Ogre", "hp.current=193");
}
