/* D1, D3 and D6: dungeon turns, wandering monsters, surprise and reaction. */
#include <string.h>

#include "support/campaign.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("table define halls '1-4 3d4 skeletons; 5 Guard post; 6 a cold draught'");
}

FIXTURE(set_table, campaign_finish)

TEST(D1_turns_pass_and_are_counted)
{
    campaign("exploration.turns=0 exploration.dark=false");
    run("explore");
    assert_contains(printed("explore 3"), "Turn 4: the party explores for 30 minutes");
    campaign("clock.minute=40 exploration.turns=4 exploration.dark=true");
    run("undo");
    campaign("clock.minute=10 exploration.turns=1");
    rejected("explore 0");
    rejected("explore 1001");
}

TEST(D1_every_sixth_turn_a_rest_is_due_and_stops_nothing)
{
    ck_assert(!strstr(printed("explore 5"), "rest is due"));
    assert_contains(printed("explore"), "A rest is due");
    assert_contains(printed("show"), "Turn 6, rest due");
    assert_contains(printed("explore 7"), "A rest is due, after turn 12");
    campaign("exploration.turns=13");
    run("rules set dungeon.rest_turns 0");
    ck_assert(!strstr(printed("explore 12"), "rest is due"));
}

TEST(D1_it_stops_at_the_end_of_a_turn_in_which_something_happens)
{
    run("effect add Brom blessed --for 15 minutes");
    run("remind 4 turns the gong");
    assert_contains(printed("explore 9"), "Stopped after 2 of the 9 turns");
    assert_contains(printed("explore 9"), "the gong");
    campaign("clock.minute=40");
}

TEST(D1_a_turn_that_would_kill_is_confirmed_first)
{
    run("damage Brom 42");
    refused("T4", "explore 3");
    run("explore 3 --yes");
    campaign("clock.minute=10");
}

TEST(D1_the_count_begins_again_after_a_night_or_a_journey)
{
    run("explore 2");
    run("rest 1 turn");
    campaign("exploration.turns=2");
    run("rest 8 hours");
    campaign("exploration.turns=0");
    run("fight start");
    assert_contains(printed("explore"), "The fight is still on");
    run("fight end");
    run("travel 1 hour");
    campaign("exploration.turns=0");
}

TEST(D3_a_check_comes_every_so_many_turns_and_a_find_stops_the_party)
{
    run("wander halls --chance 2/6 --every 2");
    run("explore");
    campaign("wandering.check_in=1 wandering.found=null");
    assert_contains(printed("explore 9 --roll 3,2,1,7"), "Wandering monsters: 7 skeletons");
    campaign("clock.minute=40 wandering.check_in=2");
    assert_contains(printed("show"), "7 skeletons");
    run("explore");
    campaign("wandering.found=null");
    run("wander off");
    ck_assert(!strstr(printed("explore 20"), "Wandering"));
    assert_contains(printed("wander off"), "no checks");
}

TEST(D3_what_is_left_out_stays_as_it_was)
{
    assert_contains(printed("wander halls"), "on 1 in 6, checked every turn");
    assert_contains(printed("wander halls --chance 15%% --every 3"), "15 in 100");
    run("explore");
    assert_contains(printed("wander halls --chance '1 in 10'"), "1 in 10, checked every 3 turns");
    campaign("wandering.check_in=2");
}

TEST(D3_bad_checks_are_refused)
{
    assert_contains(rejected("wander hals"), "Did you mean halls?");
    rejected("wander halls --chance 7/6");
    rejected("wander halls --chance 0/6");
    rejected("wander halls --chance 16");
    rejected("wander halls --chance often");
    rejected("wander halls --every 0");
    run("wander halls");
    refused("D3", "table drop halls");
}

TEST(D3_meeting_brings_in_the_monsters_or_the_encounter_that_a_row_names)
{
    refused("D3", "meet");
    run("encounter add 'Guard post' '1 wight'");
    run("wander halls");
    run("explore --roll 1,1,3");
    run("meet");
    campaign("fight.round=1 characters.length=5 wandering.found=null");
    run("fight end");
    run("explore --roll 1,5");
    run("meet --hidden");
    sheet("Wight", "ac=5");
    run("fight end");
    run("explore --roll 1,6");
    assert_contains(rejected("meet"), "a cold draught");
    run("meet '2 ghouls'");
    sheet("Ghoul 2", "npc=true");
}

TEST(D3_words_that_describe_the_monsters_are_set_aside_and_named)
{
    assert_contains(printed("meet '2 orcs, asleep'"), "description: asleep");
    assert_contains(printed("meet 'an ogre with a sack and 2 ghouls guarding a door'"),
                    "description: with a sack, guarding a door");
    sheet("Orc 2", "npc=true");
    sheet("Ghoul 2", "npc=true");
    assert_contains(rejected("meet '2 orcs, 3 flumphs'"), "flumphs");
    assert_contains(rejected("meet 'a goblin king'"), "goblin king");
    rejected("encounter add Den '2 orcs, wihgt'");
}

TEST(D3_monsters_in_the_company_of_others_are_met_too)
{
    assert_contains(printed("meet '2 orcs with 3 wolves, led by an ogre with 2 sacks'"),
                    "description: with 2 sacks");
    sheet("Orc 2", "npc=true");
    sheet("Wolf 3", "npc=true");
    sheet("Ogre", "npc=true");
}

TEST(D3_meeting_nobody_says_whether_checks_are_set)
{
    assert_contains(refused("D3", "meet"), "No wandering checks are set");
    run("wander halls");
    assert_contains(refused("D3", "meet"), "No wanderers are waiting");
}

TEST(D3_dice_in_brackets_count_the_monsters_of_a_row)
{
    run("table define cellar '1 Orcs (1d2+2), asleep'");
    run("wander cellar");
    run("explore --roll 1,1,1");
    run("meet");
    sheet("Orc 3", "npc=true");
}

TEST(D3_an_earlier_entry_can_be_undone_under_later_checks)
{
    run("damage Brom 5");
    int entry = number_in(NULL, "entries.0.id");
    run("table define cellar '1 1d4 skeletons (asleep): they rise'");
    run("wander cellar");
    run("explore --roll 1,1,2");
    run("meet");
    run("undo %d --yes", entry);
    campaign("clock.minute=10 characters.length=4 characters.0.hp.current=40");
}

TEST(D6_surprise_is_1_to_3_on_a_d10)
{
    assert_contains(printed("surprise --roll 3"), "3, surprised");
    assert_contains(printed("surprise --roll 4"), "4, not surprised");
    assert_contains(printed("surprise --roll 4 --bonus -1"), ", surprised");
    rejected("surprise --roll 11");
}

TEST(D6_dexterity_and_charisma_count_by_the_base_games_tables)
{
    run("set Brom dex 17");
    run("set Brom cha 18");
    assert_contains(printed("reaction Brom --roll 9"), "Reaction to Brom: 9, cautious");
    run("rules game falgorna --yes");
    assert_contains(printed("reaction Brom --roll 9"), "16 (9, CHA +7), friendly");
    assert_contains(printed("surprise Brom --roll 2"), "4 (2, DEX +2), not surprised");
    run("add Ogre --npc --hp 20");
    assert_contains(printed("reaction Ogre --roll 4"), "Reaction of Ogre: 4, hostile");
    assert_contains(printed("reaction --roll 5"), "threatening");
}

TEST(N7_treasure_that_ends_in_a_full_stop_gets_no_second_one)
{
    run("encounter add Den '1 orc' --treasure '200 gp.'");
    run("encounter run Den");
    assert_contains(printed("fight end"), "200 gp. Coins");
}
