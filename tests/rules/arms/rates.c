/* I4, K13 and I10: how often he attacks, and when. */
#include <string.h>

#include "armed.h"

FIXTURE(campaign_start_armed, campaign_finish)

static const struct {
    const char *class, *weapon;
    bool specialist;
    const char *rate;
} RATES[] = {
    {"fighter:6", "mace", false, "1"},          {"ranger:7", "mace", false, "3/2"},
    {"paladin:13", "mace", false, "2"},         {"cleric:13", "mace", false, "1"},
    {"fighter:7", "mace", true, "2"},           {"fighter:13", "mace", true, "5/2"},
    {"fighter:13", "long bow", true, "2"},      {"fighter:7", "heavy crossbow", false, "1/2"},
    {"fighter:7", "heavy crossbow", true, "1"}, {"wizard:1", "dart", false, "3"},
    {"fighter:1", "dart", true, "4"},
};

TEST_EACH(I4_attacks_come_from_class_level_and_weapon, RATES)
{
    run("add Ada" HUMAN "--class %s --hp 50", RATES[_i].class);
    wield("Ada", RATES[_i].weapon);
    if (RATES[_i].specialist)
        run("skill add Ada '%s' --specialist", RATES[_i].weapon);
    assert_contains(run("show Ada"), FORMAT("\"rate\": \"%s\"", RATES[_i].rate));
}

TEST(I4_three_in_two_is_one_in_odd_rounds_and_two_in_even)
{
    run("set Brann class fighter:7");
    sheet("Brann", "attacks_left=null");
    run("fight start");
    sheet("Brann", "attacks_left=1");
    run("attack Brann Orc --roll 1");
    sheet("Brann", "attacks_left=0 target=Orc");
    assert_contains(printed("attack Brann Ogre --roll 1"), "is allowed 1 (I4)");
    sheet("Brann", "attacks_left=0 target=Ogre");
    run("round");
    sheet("Brann", "attacks_left=2");
    run("attack Brann Orc --roll 1");
    sheet("Brann", "attacks_left=1");
    run("fight end");
    run("fight start");
    run("round");
    sheet("Brann", "attacks_left=2 target=null");
}

TEST(I4_the_count_goes_by_the_weapon_that_he_uses)
{
    run("item add Brann dart");
    run("fight start");
    run("attack Brann Orc --with dart --roll 1");
    sheet("Brann", "attacks_left=2");
}

TEST(I4_a_player_character_makes_his_own_attacks_one_at_a_time_but_in_all)
{
    run("add Cat" HUMAN "--class thief:1 --hp 6 --attacks 1,10");
    run("fight start");
    run("attack Cat Orc --roll 19");
    sheet("Orc", "hp.current=199");
    run("attack Cat Orc --roll 19");
    sheet("Orc", "hp.current=189");
    run("rules game all");
    run("attack Cat Orc --roll 19,19");
    sheet("Orc", "hp.current=178");
}

TEST(K13_luck_adds_to_the_attacks_of_this_round)
{
    assert_contains(printed("luck spend Brann extra-attack"), "not in a fight");
    run("fight start");
    run("attack Brann Orc --luck extra-attack --roll 1");
    sheet("Brann", "attacks_left=1");
    run("initiative Brann 3 --luck two-attacks");
    run("luck spend Brann three-attacks");
    sheet("Brann", "attacks_left=6");
    run("luck award Orc 1");
    run("luck spend Orc negate");
    sheet("Brann", "attacks_left=3");
    run("round");
    sheet("Brann", "attacks_left=1");
}

TEST(K13_a_monster_makes_only_the_attacks_that_it_has_bought)
{
    run("add Ghoul --npc --hd 2 --hp 9 --luck 1 --attacks 1,1,1");
    run("fight start");
    run("attack Ghoul Brann --roll 19,19,19");
    run("attack Ghoul Brann --luck extra-attack --roll 19");
    sheet("Brann", "hp.current=40");
}

TEST(I10_speed_adds_to_initiative_where_it_is_on_or_by_hand)
{
    run("fight start");
    run("initiative Brann 3");
    sheet("Brann", "initiative=3");
    run("initiative Brann 3 --bonus 4");
    sheet("Brann", "initiative=7");
    run("rules set combat.speed on");
    assert_contains(printed("initiative Brann 3"), "has initiative 8 (rolls 3, weapon speed +5)");
    run("initiative Brann 3 --bonus -1");
    sheet("Brann", "initiative=2");
    run("round 2 4");
    campaign("fight.turn=Orc characters.0.initiative=7");
}

TEST(X3_a_hidden_leader_gives_the_first_known_fighter_no_entry_that_seats_see)
{
    run("hide Orc");
    run("fight start --roll 5,1,9");
    assert_contains(printed("next"), "Brann's turn");
    run("next");
    sit("Brann");
    ck_assert(!strstr(printed("log"), "Brann's turn"));
    assert_contains(printed("log"), "Ogre's turn");
}
