/* X4 and K5: damage that is typed after a hit, and the Luck that bears on it. */
#include "../arms/armed.h"

FIXTURE(campaign_start_armed, campaign_finish)

static const struct {
    const char *damage;
    bool settles;
} AFTER_A_HIT[] = {
    {"Brann 4", true},
    {"Brann 4 --save spell --half Brann", true},
    {"Brann,Ogre 4", false},
    {"Brann 4 --save spell --roll 2", false},
};

TEST_EACH(X4_damage_is_a_diceless_hits_if_it_is_his_alone_with_no_save_to_roll, AFTER_A_HIT)
{
    run("set Orc drains 1");
    run("attack Orc Brann --hold --roll 15");
    run("damage %s", AFTER_A_HIT[_i].damage);
    sheet("Brann", "classes.0.effective=%d", AFTER_A_HIT[_i].settles ? 4 : 5);
}

TEST(X4_damage_of_nobodys_leaves_a_hit_with_dice_waiting)
{
    run("attack Brann Orc --hold --roll 15");
    run("damage Orc 4");
    sheet("Orc", "hp.current=196");
    run("damage Orc 3 --from Brann");
    sheet("Orc", "hp.current=188");
}

static const char *const MULTIPLIED[] = {"--roll 20", "--backstab --roll 15"};

TEST_EACH(K12_damage_typed_without_its_dealer_is_not_multiplied, MULTIPLIED)
{
    run("add Sly" HUMAN "--class thief:9 --hp 9");
    run("attack Sly Orc %s", MULTIPLIED[_i]);
    assert_contains(printed("damage Orc 4"), "taken as the whole damage");
    sheet("Orc", "hp.current=196");
}

TEST(K6_a_rounds_Luck_is_not_added_to_damage_typed_without_its_dealer)
{
    run("unequip Brann 'long sword +1'");
    run("effect add Brann blessed");
    run_each("luck spend Brann round-hit; luck spend Brann round-damage");
    run("attack Brann Orc --roll 15");
    assert_contains(printed("damage Orc 4"), "is added only to a hit");
    sheet("Orc", "hp.current=196");
}

static const char *const ON_DICE[] = {"max-damage", "reroll-low", "max-spell", "critical-spell"};

TEST_EACH(K5_Luck_for_dice_adds_nothing_to_a_fixed_amount, ON_DICE)
{
    run("damage Orc 3 --from Brann --luck %s", ON_DICE[_i]);
    sheet("Orc", "hp.current=197");
}

TEST(K5_Luck_for_a_save_does_not_go_with_a_waiting_hits_damage)
{
    run("attack Brann Orc --hold --roll 15");
    assert_contains(refused("K5", "land Orc --luck save"), "does nothing before damage");
    assert_contains(rejected("land Orc --roll 99"), "99");
    run("land Orc --luck max-damage");
    sheet("Orc", "hp.current=187");
}

TEST(H6_the_dead_roll_no_save_against_damage)
{
    run("kill Orc");
    assert_contains(refused("H6", "damage Orc 4 --save spell"), "dead");
}

TEST(K12_a_waiting_hit_can_be_upgraded)
{
    run("attack Brann Orc --hold --roll 15");
    run("luck spend Brann upgrade-hit");
    run("damage Orc 3 --from Brann");
    sheet("Orc", "hp.current=189");
}

TEST(K12_a_hit_on_one_who_has_left_play_deals_nothing_more)
{
    run_each("attack Brann Orc --roll 15,3; retire Orc");
    run("luck spend Brann upgrade-hit");
    run("recall Orc");
    sheet("Orc", "hp.current=192");
}

TEST(N5_the_routed_and_the_helpless_do_not_attack_with_the_rest)
{
    run_each("set Orc morale 5; fight start; morale Orc --roll 20");
    assert_contains(printed("attack Orc,Ogre Brann --roll 2"), "unable to attack: Orc");
    run("effect add Ogre asleep --helpless");
    assert_contains(refused("N5", "attack Orc,Ogre Brann"), "None of them");
}

TEST(H6_the_dead_do_not_attack_several)
{
    run("kill Orc");
    assert_contains(refused("H6", "attack Orc Brann,Ogre"), "dead");
}

TEST(N1_attacks_must_be_dice)
{
    assert_contains(rejected("set Orc attacks 1d0"), "1d0");
    assert_contains(rejected("set Orc attacks 1,1,1,1,1,1,1,1,1,1,1,1,1"), "more than 12");
}

TEST(W1_a_shield_has_one_try_at_each_waiting_hit)
{
    run("rules set parts.shield_rolls on");
    run_each("shield equip Brann buckler; attack Orc Brann --damage 2 --hold --roll 19");
    run("shield roll Brann --roll 1");
    assert_contains(refused("W1", "shield roll Brann --roll 4"), "has failed against that blow");
    run("attack Orc Brann --damage 5 --hold --roll 19");
    run_each("shield roll Brann --roll 4; advance 1 round");
    sheet("Brann", "hp.current=42");
}

TEST(K11_a_waiting_hit_can_be_parried_after_its_dealer_has_left_play)
{
    run_each("attack Orc Brann --damage 2 --hold --roll 19; retire Orc");
    assert_contains(printed("luck spend Brann parry"), "parries the blow");
    run("advance 1 round");
    sheet("Brann", "hp.current=44");
}

TEST(K11_a_parry_passes_over_a_hit_that_has_landed)
{
    run("attack Orc Brann --damage 2 --roll 19");
    assert_contains(printed("luck spend Brann parry"), "stops the next");
    sheet("Brann", "hp.current=42");
}

TEST(K5_Luck_for_a_plain_save_waits_while_a_save_has_a_penalty)
{
    run("luck spend Brann save");
    assert_contains(printed("save Brann spell --bonus -2 --roll 2"), "waits for another");
}

TEST(X4_an_impossible_total_makes_no_save)
{
    assert_contains(rejected("save Brann spell --roll 99"), "99");
    assert_contains(rejected("damage Brann 4 --save spell --roll 99"), "99");
}
