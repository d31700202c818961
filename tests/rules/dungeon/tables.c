/* D4: random tables, and K12's. */
#include <string.h>

#include "luckbook/rules/dungeon.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

/* Its dice and rows on a line, or else the complaint. */
static const char *read_as(const char *text)
{
    RandomTable table = {0};
    Error error = {0};
    if (!random_table_read(&test_arena, text, &table, &error))
        return FORMAT("%s", error.message);
    Text line = {.arena = &test_arena};
    text_add(&line, "%s", table.dice);
    for (int i = 0; i < table.rows.count; i++)
        text_add(&line, "|%d-%d %s", table.rows.items[i].least, table.rows.items[i].most,
                 table.rows.items[i].text);
    return text_string(&line);
}

TEST(D4_a_table_reads_the_same_however_it_is_printed)
{
    static const char *const PRINTED[] = {
        "01-15 3d4 giant rats\n16-00 a ghoul\n",
        "Level 1\r\n\r\n01–15\t3d4 giant rats\r\n16 – 100\ta ghoul\r\n",
        "| d% | Result |\n|---|---|\n| 1-15 | 3d4 giant rats |\n| 16-100 | **a ghoul** |",
        "roll,result\n1-15,\"3d4 giant rats\"\n16-100,a ghoul\n,\n",
        "16 to 00: a ghoul\n01 to 15: 3d4 giant\n   rats",
        "- 1-15. 3d4 giant rats\n- 16-100) a ghoul",
        "01-15   3d4 giant rats     16-00   a ghoul",
        "1-15 - 3d4 giant rats; 16-100 a ghoul",
    };
    for (int i = 0; i < COUNT_OF(PRINTED); i++)
        ck_assert_str_eq(read_as(PRINTED[i]), "1d100|1-15 3d4 giant rats|16-100 a ghoul");
}

TEST(D4_the_dice_come_from_a_heading_or_from_the_rows)
{
    ck_assert_str_eq(read_as("2-7 a; 8-12 b"), "2d6|2-7 a|8-12 b");
    ck_assert_str_eq(read_as("1d8+1d12 Result\n2-9 a\n10-20 b"), "1d8+1d12|2-9 a|10-20 b");
    ck_assert_str_eq(read_as("Vermin (D4)\n1-4 a"), "1d4|1-4 a");
    ck_assert_str_eq(read_as("00-49 a\n50-99 b"), "1d100-1|0-49 a|50-99 b");
    ck_assert_str_eq(read_as("1 2-8 orcs\n2 3 bats\n3 d"), "1d3|1-1 2-8 orcs|2-2 3 bats|3-3 d");
    ck_assert_str_eq(read_as("1\tOrcs\t2-8\n2\tBats\t3"), "1d2|1-1 Orcs 2-8|2-2 Bats 3");
}

TEST(D4_an_open_ended_row_reaches_as_far_as_the_dice)
{
    ck_assert_str_eq(read_as("2d6\n5 or less a\n6-7 b\n8+\tc"), "2d6|2-5 a|6-7 b|8-12 c");
    ck_assert_str_eq(read_as("2 or lower: a; 3-11 b; 12 or more c"), "2d6|2-2 a|3-11 b|12-12 c");
    ck_assert_str_eq(read_as("1 +1 sword; 2 and upon it, a rat"),
                     "1d2|1-1 +1 sword|2-2 and upon it, a rat");
    assert_contains(read_as("d6\n1-2 a\n3+ b\n6 c"), "an overlap at 6");
}

TEST(D4_a_row_may_list_its_numbers)
{
    static const char *const PRINTED[] = {"1,2 a\n3,4 b", "1, 2: a\n3-4 b", "1 or 2 a; 3 & 4 b",
                                          "1-2 a\n3/4 b", "\"1,2\",a\n\"3,4\",b"};
    for (int i = 0; i < COUNT_OF(PRINTED); i++)
        ck_assert_str_eq(read_as(PRINTED[i]), "1d4|1-2 a|3-4 b");
    ck_assert_str_eq(read_as("1 a\n2,3,4 5 orcs"), "1d4|1-1 a|2-4 5 orcs");
    ck_assert_str_eq(read_as("1,2 rats\n2,3 orcs"), "1d2|1-1 2 rats|2-2 3 orcs");
    ck_assert_str_eq(read_as("1,2 rats"), "1d2|1-2 rats");
    assert_contains(read_as("1,2 a\n4,5,6 b"), "has a gap at 3.");
}

TEST(D4_a_range_that_ends_in_0_ends_at_10)
{
    ck_assert_str_eq(read_as("1-5 a; 6-0 b"), "1d10|1-5 a|6-10 b");
}

TEST(D4_gaps_and_overlaps_are_all_named)
{
    assert_contains(read_as("01-15 a\n20-50 b\n48-90 c"),
                    "a gap at 16-19, an overlap at 48-50, a gap at 91-100");
    assert_contains(read_as("2-3 a\n4-6 b"), "a gap at 1");
    assert_contains(read_as("d6\n1-3 a\n4-8 b"), "no way to roll 7-8");
    assert_contains(read_as("1 a\n4-2 b"), "backwards");
    assert_contains(read_as("1 a\n2"), "no text for 2");
    assert_contains(read_as("1 a\033[2J"), "control character");
    assert_contains(read_as("rats\nbats"), "No row was found");
    assert_contains(read_as(""), "No row was found");
}

TEST(D4_a_long_table_is_refused_and_a_long_list_of_faults_cut_short)
{
    Text rows = {.arena = &test_arena};
    Text gappy = {.arena = &test_arena};
    for (int i = 1; i <= LIMIT_TABLE_ROWS + 1; i++)
        text_add(&rows, "%d a\n", i);
    for (int i = 1; i <= 41; i += 2)
        text_add(&gappy, "%d a\n", i);
    assert_contains(read_as(text_string(&rows)), "at most 1,000 rows");
    assert_contains(read_as(text_string(&gappy)), "and 8 more faults");
}

TEST(D4_a_table_is_added_from_a_file_shown_rolled_and_dropped)
{
    run("table add Halls %s --note prep",
        campaign_file("halls.txt", "\357\273\27701-15 3d4 giant rats\n16-00 nothing\n"));
    run("table list");
    answer("length=1 0.name=Halls 0.dice=1d100");
    run("table show hal");
    answer("rows.0.from=1 rows.0.to=15 rows.1.text=nothing");
    assert_contains(printed("table show halls"), "16-100");
    assert_contains(printed("table roll halls --roll 15,7"), "7 giant rats");
    assert_contains(printed("table roll halls --roll 16"), "nothing");
    run("table drop halls");
    assert_contains(printed("table list"), "no tables");
    rejected("table roll halls");
    run("undo");
    run("table roll halls");
    rejected("table add x /nowhere/x.txt");
}

TEST(D4_a_rows_numbers_are_rolled_but_not_its_stat_line)
{
    run("table define t '1 2-8 orcs (Dmg 1d8); 2 Bats (1-6); 3 finds 2d6 × 100 gp; 4 10-foot pit'");
    assert_contains(printed("table roll t --roll 1,5"), "5 orcs (Dmg 1d8)");
    assert_contains(printed("table roll t --roll 2,4"), "Bats (4)");
    assert_contains(printed("table roll t --roll 3,7"), "finds 700 gp");
    assert_contains(printed("table roll t --roll 4"), "10-foot pit");
}

TEST(D4_a_changed_table_is_replaced_only_when_confirmed)
{
    run("table define rats '1 rats; 2 you see rats'");
    assert_contains(printed("table define Rats '1 rats; 2 you see rats'"), "already");
    refused("D4", "table define rats '1-2 bats'");
    run("table add rats %s --yes", campaign_file("rats.txt", "1-2 bats"));
    run("table list");
    answer("length=1 0.dice=1d2");
    run("table define ravens '1 a'");
    assert_contains(rejected("table show ra"), "rats, ravens");
    rejected("table define off '1 a'");
    rejected("table define '' '1 a'");
}

TEST(D4_a_row_may_send_the_roll_to_another_table)
{
    run("table define top '1 [undead]; 2 Roll on the Undead table.; 3 undead; 4 see table undead'");
    run("table define undead '1-2 1d4 ghouls'");
    for (int row = 1; row <= 4; row++)
        assert_contains(printed("table roll top --roll %d,2,3", row), "undead 2: 3 ghouls");
}

TEST(D4_tables_cannot_loop)
{
    assert_contains(rejected("table define a '1 roll on a'"), "a → a");
    run("table define a '1 [b]; 2 [b]'");
    run("table define b '1 [c]'");
    assert_contains(rejected("table define c '1 x; 2 [a]'"), "c → a → b → c");
    assert_contains(printed("table roll a --roll 1,1"), "[c]");
}

static int criticals_rolled(void)
{
    return number_in("log --kind table_roll", "length");
}

static void arm_for_criticals(void)
{
    run("rules set combat.criticals on");
    run("table define critical '1-5 a lost eye; 6 a lost ear'");
    run("add Ogre --npc --hp 200 --ac 8");
    run("item add Brom 'long sword'");
    run("equip Brom 'long sword'");
}

TEST(K12_the_critical_table_is_rolled_after_the_damage_of_each_critical)
{
    arm_for_criticals();
    run("attack Brom Ogre --roll 19,4");
    ck_assert_int_eq(criticals_rolled(), 0);
    assert_contains(printed("attack Brom Ogre --roll 20,4,6"), "Brom's critical: a lost ear");
    sheet("Ogre", "hp.current=188");
    run("attack Brom Ogre --roll 19,4");
    run("luck spend Brom upgrade-hit");
    ck_assert_int_eq(criticals_rolled(), 2);
    run("table drop critical");
    run("attack Brom Ogre --roll 20,4");
    ck_assert_int_eq(criticals_rolled(), 2);
}

TEST(K12_a_critical_spell_rolls_the_table_once)
{
    arm_for_criticals();
    run("add Orc --npc --hp 50");
    run("luck spend Mira critical-spell");
    run("cast Mira 'magic missile' --on Ogre,Orc");
    ck_assert_int_eq(criticals_rolled(), 1);
    run("rules set combat.criticals off");
    run("luck spend Mira critical-spell");
    run("cast Mira 'magic missile' --on Ogre");
    ck_assert_int_eq(criticals_rolled(), 1);
}
