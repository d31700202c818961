/* D4: tables that are printed oddly, their titles, and the dice in their rows. */
#include "luckbook/rules/dungeon.h"
#include "support/scene.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *text, *dice, *first_row;
} PRINTED[] = {
    {"1-500 a\n501-000 b", "1d1000", "a"},
    {"1 a hoard of\n12000 coins\n2 b", "1d2", "a hoard of 12000 coins"},
    {"1, 5 orcs\n2 b", "1d2", "5 orcs"},
    {"1 rats,\n2 bats;", "1d2", "rats"},
    {"1 \"Halt!\" he cries\n2 b", "1d2", "\"Halt!\" he cries"},
    {"d00\n1-50 a\n51-100 b", "1d100", "a"},
    {"* 1 a\n* 2 b", "1d2", "a"},
    {"d10\n0-4 a\n5-9 b", "1d10-1", "a"},
};

TEST_EACH(D4_an_oddly_printed_table_is_read, PRINTED)
{
    RandomTable table = {0};
    ck_assert(random_table_read(&test_arena, PRINTED[_i].text, &table, &(Error){0}));
    ck_assert_str_eq(table.dice, PRINTED[_i].dice);
    ck_assert_str_eq(table.rows.items[0].text, PRINTED[_i].first_row);
}

static const struct {
    const char *text, *title;
} TITLES[] = {
    {"Roll\tResult\n1 a", ""},
    {"Vermin\tof the crypt\n1 a", "Vermin of the crypt"},
    {"Vermin (roll d6)\n1 a", "Vermin"},
    {"\n## Vermin: \n1 a", "Vermin"},
    {"d6 | Monster", ""},
};

TEST_EACH(D4_a_title_leaves_out_dice_and_the_heads_of_columns, TITLES)
{
    ck_assert_str_eq(random_table_title(&test_arena, TITLES[_i].text), TITLES[_i].title);
}

static const Scene ROWS[] = {
    {"table define t '1 2d6 × 1,000 cp'", "table roll t --roll 1,7", "7000 cp"},
    {"table define t '1 1d4+1, all asleep'", "table roll t --roll 1,2", "3, all asleep"},
    {"table define t '1 1d4-headed hydra'", "table roll t --roll 1,3", "3-headed hydra"},
    {"table define t '1 1d4+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1 rats'", "table roll t --roll 1,1",
     "20 rats"},
    {"table define t '1 room 2d4b'", "table roll t", "room 2d4b"},
    {"table define t '1 room 2d0'", "table roll t", "room 2d0"},
    {"table define t '1: 9-5 shift'", "table roll t", "9-5 shift"},
};

TEST_EACH(D4_only_whole_dice_in_a_row_are_rolled, ROWS)
{
    assert_told(ROWS[_i]);
}

static const Scene REPLACEMENTS[] = {
    {NULL, "table define t '1 a; 2-3 c'", "first at 2-3 b → 2-3 c"},
    {NULL, "table define t '1 a; 2-4 b'", "first at 2-3 b → 2-4 b"},
    {NULL, "table define t '1 a; 2-3 b; 4 c'", "1d3 → 1d4"},
};

TEST_EACH(D4_a_replacement_names_the_first_difference, REPLACEMENTS)
{
    run("table define t '1 a; 2-3 b'");
    assert_refused(REPLACEMENTS[_i]);
}

static const Scene FAULTS[] = {
    {NULL, "table define t '5-10 a'", "a gap at 1-4"},
    {"table define t '1 a'", "table show ' '", "no table"},
};

TEST_EACH(D4_a_fault_is_named, FAULTS)
{
    assert_rejected(FAULTS[_i]);
}

TEST(D3_a_table_that_nothing_wanders_from_can_be_dropped)
{
    run_each("table define halls '1 rats';table define caves '1 bats';wander halls");
    assert_contains(printed("table drop caves"), "The table caves is dropped");
}

static const Scene PREVIEWS[] = {
    {"table define t '1-6 rats'", "table roll t", "t 1d6: as the dice fall"},
    {"table define t '1-6 rats';wander t --every 1", "explore", "Wandering check: 1d"},
    {NULL, "surprise", "Surprise: 1d"},
    {NULL, "reaction", "Reaction: 2d"},
};

TEST_EACH(D4_a_preview_names_the_dice_and_foretells_nothing, PREVIEWS)
{
    assert_previewed(PREVIEWS[_i]);
}
