/* I6 and I8: what the DM is told of loads and true Armor Classes, and how fast monsters move. */
#include <string.h>

#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    run("add Ann" HUMAN "--class fighter:1 --hp 9 --str 10");
    run("add Bob" HUMAN "--class fighter:1 --hp 9 --str 10");
}

FIXTURE(start, campaign_finish)

TEST(I6_a_new_band_is_told_whatever_brings_it)
{
    static const struct {
        const char *command, *told;
    } STEPS[] = {
        {"gold Ann +2500", "Ann's load is now light"},
        {"gold Ann -2500 --to Bob", "Ann's load is now none"},
        {"set Bob str 18", "Bob's load is now none"},
        {"item add Bob anvil --weight 70", "Bob's load is now light"},
        {"item give Bob anvil Ann", "Ann's load is now moderate"},
        {"gold Ann,Bob +9000 --split", "Ann carries 160 lb"},
    };
    for (int i = 0; i < COUNT_OF(STEPS); i++)
        assert_contains(printed("%s", STEPS[i].command), STEPS[i].told);
    ck_assert_ptr_null(strstr(printed("gold Ann +1"), "(I6)"));
}

TEST(I8_the_dm_alone_is_told_of_a_true_armor_class)
{
    run("item add Ann 'ring of protection +2' --unidentified 'tin ring'");
    assert_contains(printed("equip Ann tin"), "Ann's true Armor Class is 8");
    run("rules set players.gear off");
    sit("Ann");
    ck_assert_ptr_null(strstr(printed("unequip Ann tin"), "Armor Class"));
    ck_assert_ptr_null(strstr(printed("equip Ann tin"), "Armor Class"));
    sit(NULL);
    assert_contains(printed("item identify Ann tin"), "AC 10 → 8");
    ck_assert_ptr_null(strstr(printed("unequip Ann ring"), "true Armor Class"));
}

static const struct {
    const char *printed;
    int move;
} PACES[] = {{"18", 18},       {"9, fly 18", 9}, {"6\"/15\"", 6},
             {"90' (30')", 9}, {"30 ft.", 12},   {"fly 24", 12}};

TEST_EACH(I6_a_monster_moves_as_its_stat_block_says, PACES)
{
    run("monster add Beast --hd 1 --move %s", word_quote(&test_arena, PACES[_i].printed));
    run("add Beast --like Beast");
    sheet("Beast", "move=%d", PACES[_i].move);
    run("set Beast move 3");
    sheet("Beast", "move=3");
}
