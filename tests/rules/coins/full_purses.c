/* I5 and I7: amounts and shares that can't be read, and purses that can hold no more. */
#include "support/cases.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const Case AMOUNTS[] = {
    {.command = "gold Brom '+60000000gp 60000000gp'",
     .says = "at most 100,000,000 of one coin",
     .fails = ERROR_INPUT},
    {.command = "gold Brom '+100000000gp 1 1/2gp'",
     .says = "at most 100,000,000 of one coin",
     .fails = ERROR_INPUT},
    {.command = "gold Brom '+100000000gp 1d4gp'",
     .says = "at most 100,000,000 of one coin",
     .fails = ERROR_INPUT},
    {.command = "gold Brom +100000001", .says = "100", .fails = ERROR_INPUT},
    {.command = "gold Brom +0.1234567", .says = "no whole number of copper", .fails = ERROR_INPUT},
    {.command = "gold Brom +2d6 --roll 13", .says = "13", .fails = ERROR_INPUT},
    {.command = "gold Brom +2d", .says = "2d", .fails = ERROR_INPUT},
    {.command = "gold Brom '+3 golden'", .says = "3 golden", .fails = ERROR_INPUT},
};

TEST_EACH(I5_an_amount_is_exact_and_within_the_limit, AMOUNTS)
{
    play_case(&AMOUNTS[_i]);
}

static const Case SHARES[] = {
    {.command = "set Brom share ''", .says = "at most two decimals", .fails = ERROR_INPUT},
    {.command = "set Brom share ½", .brom = "share=0.5"},
    {.command = "set Brom share .25", .brom = "share=0.25"},
    {.command = "set Brom share 1/3", .says = "at most two decimals", .fails = ERROR_INPUT},
    {.command = "set Brom share a/2", .says = "at most two decimals", .fails = ERROR_INPUT},
    {.command = "set Brom share 1/b", .says = "at most two decimals", .fails = ERROR_INPUT},
    {.command = "set Brom share 1.2.3", .says = "at most two decimals", .fails = ERROR_INPUT},
    {.command = "set Brom share 1001", .says = "from 0 to 1,000", .fails = ERROR_INPUT},
    {"set Brom share 0; set Mira share 0", "gold party -10 --split",
     .says = "None of them has a share", .fails = ERROR_REFUSED},
    {"set Mira share 0; gold Brom +10", "gold party -10 --split", .says = "Brom pays 10 gp",
     .omits = "Mira", .brom = "gold=0"},
    {"set Mira share 0", "xp party 100 --split", .omits = "Mira", .brom = "classes.0.xp=16100"},
};

TEST_EACH(I7_a_share_is_a_number_of_hundredths, SHARES)
{
    play_case(&SHARES[_i]);
}

static const Case FULL_PURSES[] = {
    {"gold Brom +100000000", "gold Brom +1", .says = "Brom can hold at most", .fails = ERROR_INPUT},
    {"gold Brom +5", "gold Brom -6", .says = "Brom", .fails = ERROR_REFUSED, .brom = "gold=5"},
    {"gold Brom +100000000", "gold party +10 --split", .says = "Brom can hold at most",
     .fails = ERROR_INPUT},
    {"gold Brom +100000000; gold Mira +5", "gold Mira 5 --to Brom", .says = "Brom can hold at most",
     .fails = ERROR_INPUT},
    {"gold Brom +100000000; gold Mira +5", "gold Mira 4 --split --to Brom",
     .says = "Brom can hold at most", .fails = ERROR_INPUT},
    {"gold stash +100000000", "gold party +11 --split", .says = "can hold at most",
     .fails = ERROR_INPUT},
    {"gold stash +100000000; gold party +9", "gold party -11 --split", .says = "can hold at most",
     .fails = ERROR_INPUT},
};

TEST_EACH(I5_a_full_purse_refuses_the_whole_payment, FULL_PURSES)
{
    play_case(&FULL_PURSES[_i]);
}
