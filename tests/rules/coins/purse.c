/* I5: amounts of coins, paying and change. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define PURSE "coins.pp=%d coins.gp=%d coins.ep=%d coins.sp=%d coins.cp=%d"

TEST(I5_gold_comes_and_goes_but_never_below_0)
{
    run("gold Brom +100");
    run("gold Brom 2d6 --roll 7");
    run("gold Brom -30");
    sheet("Brom", "gold=77");
    assert_contains(refused("I5", "gold Brom -78"), "77");
    run("gold Brom -77");
    sheet("Brom", "gold=0");
}

TEST(I5_a_purse_holds_100_million_of_each_coin)
{
    rejected("gold Brom +100000001");
    run("gold Brom +100,000,000");
    rejected("gold Brom +1");
    run("gold Brom +100000000pp");
    run("gold Brom -1cp");
    sheet("Brom", PURSE, 100000000, 99999999, 0, 0, 99);
}

static const struct {
    const char *typed;
    int pp, gp, ep, sp, cp;
} AMOUNTS[] = {
    {"12", .gp = 12},
    {"+5sp", .sp = 5},
    {"'3gp 4sp'", .gp = 3, .sp = 4},
    {"+3 gp 4 sp", .gp = 3, .sp = 4},
    {"'1 PP, 2 ep and 3 cp.'", .pp = 1, .ep = 2, .cp = 3},
    {"'30 silver pieces'", .sp = 30},
    {"2.5", .gp = 2, .sp = 5},
    {".05", .cp = 5},
    {"1.5pp", .pp = 1, .gp = 2, .sp = 5},
    {"1,200", .gp = 1200},
    {"'1,200gp,3,000cp'", .gp = 1200, .cp = 3000},
    {"1,200.25", .gp = 1200, .sp = 2, .cp = 5},
    {"2d6sp --roll 7", .sp = 7},
    {"'1d6 × 1,000 cp, 2-8 ep' --roll 3,5", .ep = 5, .cp = 3000},
    {"3d6*10 --roll 9", .gp = 90},
};

TEST_EACH(I5_coins_are_read_as_people_write_them, AMOUNTS)
{
    run("gold Brom %s", AMOUNTS[_i].typed);
    sheet("Brom", PURSE, AMOUNTS[_i].pp, AMOUNTS[_i].gp, AMOUNTS[_i].ep, AMOUNTS[_i].sp,
          AMOUNTS[_i].cp);
}

static const char *const NO_AMOUNTS[] = {
    "+",     "''",    "sp",    ".",        "5xp", "'3gp 4'", "'3gp -4sp'",          "+-5",
    "0.5cp", "2.555", "1.2.3", "'5 gems'", "2d",  "all",     "99999999999999999999"};

TEST_EACH(I5_what_is_no_amount_is_bad_input, NO_AMOUNTS)
{
    rejected("gold Brom %s", NO_AMOUNTS[_i]);
}

static const struct {
    const char *has, *pays;
    int pp, gp, ep, sp, cp;
} PAYMENTS[] = {
    {"40gp", "5sp", .gp = 39, .sp = 5},
    {"1gp", "3cp", .cp = 97},
    {"1pp", "1", .gp = 4},
    {"2gp 9sp", "5sp", .gp = 2, .sp = 4},
    {"1gp 3sp", "5sp", .sp = 8},
    {"1gp 25sp", "3", .sp = 5},
    {"1pp 3sp", "1", .gp = 4, .sp = 3},
    {"1pp 1ep 60cp", "1", .pp = 1, .cp = 10},
    {"1gp", "1ep", .ep = 1},
    {"1pp", "3gp 4sp", .gp = 1, .sp = 6},
    {"10gp", "2.5", .gp = 7, .sp = 5},
    {"4gp 9sp 10cp", "1pp", .gp = 0},
    {"1pp 2gp 3cp", "all", .gp = 0},
};

TEST_EACH(I5_he_pays_in_the_coin_named_and_then_in_others_with_change, PAYMENTS)
{
    run("gold Brom '+%s'", PAYMENTS[_i].has);
    run("gold Brom '-%s'", PAYMENTS[_i].pays);
    sheet("Brom", PURSE, PAYMENTS[_i].pp, PAYMENTS[_i].gp, PAYMENTS[_i].ep, PAYMENTS[_i].sp,
          PAYMENTS[_i].cp);
}

TEST(I5_change_that_the_coin_named_cannot_make_comes_in_copper)
{
    run("rules set coin.ep 35");
    run("gold Brom +1");
    run("gold Brom -1ep");
    sheet("Brom", PURSE, 0, 0, 1, 0, 30);
}

TEST(I5_if_one_of_them_cannot_pay_nobody_does)
{
    run("gold Brom +10");
    run("gold Mira '+1ep 9cp'");
    assert_contains(refused("I5", "gold party -1"), "coins worth 5 sp, 9 cp");
}

TEST(I5_the_coins_named_are_those_that_arrive)
{
    run("gold Brom +1pp");
    run("gold Brom -15sp --to Mira");
    run("gold Brom 5sp --to Mira");
    sheet("Brom", PURSE, 0, 0, 0, 30, 0);
    sheet("Mira", PURSE, 0, 0, 0, 20, 0);
    refused("I5", "gold Mira 3 --to Brom");
    rejected("gold Mira 1 --to Mira");
    run("undo");
    sheet("Mira", "coins.sp=15");
}

TEST(I5_the_sheet_the_entry_and_the_statement_show_every_coin)
{
    run("gold Brom +40");
    assert_contains(printed("gold Brom -5sp"), "sp 0 → 5");
    run("set Brom pp 2");
    assert_contains(printed("show Brom"), "worth 49 gp, 5 sp in all");
    assert_contains(printed("statement Brom gold"), "39, besides 2 pp, 5 sp");
}

TEST(I5_a_seat_keeps_to_its_own_purse)
{
    run("gold stash +10");
    sit("Brom");
    run("gold Brom +5sp");
    refused(NULL, "gold stash -1");
    refused(NULL, "gold Brom +5 --split");
    refused(NULL, "gold Mira 1sp --to Brom");
    campaign("stash.coins.gp=10");
}

TEST(I5_statements_and_recaps_follow_each_coin)
{
    run("session start");
    run("gold Brom '+2pp 3ep 1gp'");
    run("gold Brom -5sp");
    run("gold stash +9cp");
    expect_at(HERE, "statement Brom pp", "length=1 0.change=2");
    expect_at(HERE, "statement stash cp", "length=1 0.balance=9");
    run("gold Brom +4sp");
    assert_contains(printed("statement Brom sp"), "Brom gains 4 sp");
    expect_at(HERE, "session show 1", "characters.0.pp.change=2 characters.1.pp.change=0");
    assert_contains(printed("session show 1"), "pp 2 (+2)");
}
