/* `roll`, whose dice belong to no campaign. */
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

TEST(a_roll_gives_its_total_and_its_dice)
{
    run("roll 2d1+3");
    answer("total=5 dice.0=1 dice.1=1");
    assert_contains(printed("roll 2d1+3"), "5  (1 1)");
}

TEST(bad_dice_are_rejected)
{
    rejected("roll 2d");
    rejected("roll");
}

TEST(a_roll_takes_what_the_table_rolled)
{
    run("roll 2d6+1d4-1 --roll 7,3");
    answer("total=9");
    rejected("roll 2d6 --roll 13");
}
