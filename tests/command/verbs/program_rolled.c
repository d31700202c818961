/* Dice that the program rolled before the command that uses them. */
#include "command/call.h"
#include "command/seats.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define OSK "add Osk" HUMAN "--class fighter:2 --hp-rolls 7,4 --life-roll 6 --luck-roll 2 "

static void expect_second_and_fourth_marked(void)
{
    run("log --last 1");
    answer("0.rolls.0.by=table 0.rolls.0.total=7 0.rolls.1.by=program 0.rolls.1.total=4 "
           "0.rolls.2.by=table 0.rolls.3.by=program");
}

TEST(the_totals_that_it_names_are_the_programs)
{
    run(OSK "--program-rolled 2,4");
    expect_second_and_fourth_marked();
}

TEST(they_stay_so_when_the_command_is_run_again)
{
    run("damage Brom 1");
    int mistake = number_in(NULL, "entries.0.id");
    run(OSK "--program-rolled 2,4");
    run("undo %d", mistake);
    expect_second_and_fourth_marked();
    sheet("Osk", "hp.max=11");
}

TEST(a_place_that_no_total_has_is_rejected)
{
    assert_contains(rejected(OSK "--program-rolled 5"), "names total 5, but the command gives 4");
    rejected(OSK "--program-rolled 0");
    rejected(OSK "--program-rolled first");
}

TEST(a_player_cannot_pass_his_dice_off_as_the_programs)
{
    sit("Brom");
    refused(NULL, OSK "--program-rolled 1");
    rejected("save Brom spell --roll 20 --program-rolled 1");
    sit(NULL);
}

TEST(not_even_with_a_command_that_is_open_to_him_and_has_the_option)
{
    Command open = {"open", "[--program-rolled N,N] [--bonus N]", CHANGES, OPEN_TO(ANY_PLAYER),
                    .run = NULL};
    ck_assert(option_is_open_to(&test_arena, &open, "--bonus", SEAT_PLAYER));
    ck_assert(!option_is_open_to(&test_arena, &open, "--program-rolled", SEAT_PLAYER));
    ck_assert(option_is_open_to(&test_arena, &open, "--program-rolled", SEAT_DM));
}
