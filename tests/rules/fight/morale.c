/* Morale, and when it is owed. */
#include <string.h>

#include "luckbook/rules/fight.h"
#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Goblin --npc --count 8 --hd 1-1 --hp 3 --morale 10");
    run("fight start");
}

FIXTURE(start, campaign_finish)

static int owing(void)
{
    return morale_due(&test_arena, campaign_state()).count;
}

TEST(N6_morale_holds_on_at_most_the_rating_and_those_who_fail_leave)
{
    run("morale g1-3 --roll 10,11,20");
    campaign("fight.order.length=8");
    sheet("Goblin 2", "monster.fled=true");
    run("morale g1 --bonus -2 --roll 9");
    campaign("fight.order.length=7");
}

TEST(N6_one_typed_roll_serves_for_all)
{
    run("morale g1-8 --roll 11");
    campaign("fight.order.length=2");
}

TEST(N6_one_typed_roll_still_serves_for_all_when_an_earlier_entry_is_undone)
{
    run("gold Brom +5");
    int entry = number_in(NULL, "entries.0.id");
    run("morale g1-8 --roll 11");
    run("undo %d --yes", entry);
    campaign("fight.order.length=2");
}

TEST(N6_a_rating_written_for_2d6_rolls_that)
{
    run("set g1 morale-2d6 yes");
    rejected("morale g1 --roll 13");
    run("morale g1 --roll 11");
    sheet("Goblin 1", "monster.fled=true");
}

TEST(N6_a_check_is_owed_at_a_quarter_and_at_a_half)
{
    run("damage g1 9");
    ck_assert_int_eq(owing(), 0);
    run("damage g2 9");
    ck_assert_int_eq(owing(), 6);
    run("morale g1-8 --roll 2");
    run("damage g3 9");
    ck_assert_int_eq(owing(), 0);
    run("effect add g4 asleep --helpless");
    ck_assert_int_eq(owing(), 4);
}

TEST(N6_a_check_that_is_not_made_lapses_after_the_next_round)
{
    run("damage g1-2 9");
    run("round");
    ck_assert_int_eq(owing(), 6);
    run("round");
    ck_assert_int_eq(owing(), 0);
}

TEST(N6_the_fearless_owe_none)
{
    run("add Zombie --npc --count 2 --hp 3 --morale 20 --join");
    run("damage z1 9");
    ck_assert_int_eq(owing(), 0);
}

TEST(N6_only_a_standing_npc_with_a_rating_checks)
{
    run("add Dog --npc --hp 3");
    refused("N6", "morale Brom");
    assert_contains(refused("N6", "morale Dog"), "set Dog morale");
    assert_contains(printed("morale Dog,g1 --roll 20"), "Passed over");
    refused("N6", "morale g1");
    run("damage g2 9");
    refused("N6", "morale g2");
}

TEST(N6_the_turn_goes_on_when_its_holder_flees)
{
    run("initiative g1-8 1");
    run("initiative party 9");
    run("next");
    run("morale g1-8 --roll 20");
    const Character *holder = fight_turn(campaign_state());
    ck_assert(holder && !holder->npc);
}

TEST(N6_a_seat_sees_who_fled_and_no_figure)
{
    run("morale g1 --roll 17");
    sit("Brom");
    assert_contains(printed("log"), "flees");
    ck_assert_ptr_null(strstr(printed("log"), "needs 10"));
    refused(NULL, "morale g2");
}

TEST(N6_a_groups_name_checks_all_of_it_who_live)
{
    run("add 'Goblin Chief' --npc --hd 2 --hp 9 --morale 10");
    run("damage goblin1 30");
    run("morale Goblin --roll 11");
    sheet("Goblin 8", "monster.fled=true");
    sheet("Goblin Chief", "monster.fled=false");
    run("undo");
    run("morale goblins --roll 11");
    sheet("Goblin 2", "monster.fled=true");
    rejected("damage Goblin 1");
}
