/* The DM's shelves on the screen: searching them, pasting into them, and running what they hold. */
#include "tui/table.h"

#define CTRL_A "\001"
#define CTRL_E "\005"
#define CTRL_N "\016"
#define CTRL_R "\022"
#define DELETE "\033[3~"

#define HOUND "Bog hound\rArmor Class: 6\rHit Dice: 2+1\rDamage/Attack: 1-8\rMorale: 12\r"

static void prepare(void)
{
    campaign_start_with_party();
    run("encounter add '12. The crypt' '3 ghoul, 1 wight' --treasure '300 gp' --notes 'A cold "
        "draught'");
    run("encounter add '1. The gate' '4 skeleton'");
    run("encounter add '21. The well' '2 zombie'");
    run("table add Noises %s", campaign_file("noises.txt", "1-3 dripping\n4-6 dripping, nearer\n"));
    table_open((TerminalSetup){0});
}

FIXTURE(prepare, table_clear)

TEST(the_selected_encounter_is_shown_beside_the_list)
{
    press("N");
    await_screen(dm, "dungeon/encounters", "A cold draught");
}

TEST(a_prepared_encounter_reaches_its_first_round_in_five_keys_or_fewer)
{
    static const char KEYS[] = "Ncry" ENTER;
    ck_assert_int_le(sizeof KEYS - 1, 5);
    press(KEYS);
    await_text(dm, "Round 1");
    await_no_text(dm, "Preparation");
    campaign("characters.length=6");
}

TEST(a_rooms_number_finds_it_before_those_that_start_the_same)
{
    press("N1" ENTER);
    sheet("Skeleton 4", "status=up");
}

TEST(an_encounter_can_join_a_fight_hidden)
{
    press("N1" ENTER "1N21" CTRL_R);
    sheet("Zombie 2", "hidden=true");
    await_text(dm, "n next");
}

TEST(a_search_looks_into_the_encounters_too)
{
    press("Nzombie");
    await_text(dm, "1 of 3");
    await_text(dm, "21. The well");
    press("x");
    await_text(dm, "Nothing matches.");
    press(ENTER);
    await_text(dm, "Nothing is selected.");
}

TEST(the_cursor_keeps_to_its_row_when_another_goes)
{
    press("N" DOWN);
    run("encounter drop '12. The crypt'");
    await_no_text(dm, "The crypt");
    press(ENTER);
    sheet("Skeleton 1", "status=up");
}

TEST(dropping_asks_first)
{
    press("Nwell" DELETE);
    await_text(dm, "Drop 21. The well?");
    assert_contains(run("encounter list"), "The well");
    press("y");
    await_text(dm, "0 of 2");
}

TEST(a_monster_is_found_and_put_in_play)
{
    press("N" TAB "wight");
    await_screen(dm, "dungeon/bestiary", "Wight");
    press(ENTER "2" ENTER);
    sheet("Wight 2", "status=up");
}

TEST(a_monster_is_changed_and_made_an_encounter_from_its_shelf)
{
    press("N" TAB "ogre" CTRL_E "morale" TAB "19" ENTER);
    run("monster show ogre");
    answer("morale=19");
    press(CTRL_R "The bridge" ENTER BACK_TAB "bridge" ENTER);
    sheet("Ogre", "status=up");
}

TEST(a_table_is_rolled_and_stays_open)
{
    press("N" BACK_TAB ENTER);
    await_text(dm, "[Tables]");
    assert_contains(run("log --last 1"), "dripping");
}

TEST(a_pasted_block_is_shown_before_it_is_kept)
{
    press("N" PASTED(HOUND));
    await_screen(dm, "dungeon/paste", "[monsters]");
    rejected("monster show 'bog hound'");
    press(ENTER);
    await_text(dm, "[Bestiary]");
    run("monster show 'bog hound'");
    answer("ac=6 hd=\"2+1\" morale=12");
}

TEST(a_paste_that_is_discarded_leaves_nothing)
{
    press("N" PASTED(HOUND));
    escape_from("What was understood");
    rejected("monster show 'bog hound'");
}

TEST(text_with_no_monster_says_what_a_block_needs)
{
    press("N" TAB PASTED("It is dark here.\rWater drips.") ENTER);
    await_text(dm, "Hit Dice");
    await_text(dm, "Nothing was kept.");
}

TEST(a_pasted_word_is_searched_for)
{
    press("N" PASTED("crypt\r"));
    await_text(dm, "1 of 3");
}

TEST(a_high_armor_class_asks_whether_it_ascends)
{
    press("N" TAB PASTED("Bog hound: AC 14, HD 2, Dmg 1d8"));
    await_text(dm, "Ctrl-A says so");
    press(CTRL_A ENTER);
    run("monster show 'bog hound'");
    answer("ac=6");
}

TEST(a_block_can_be_typed_and_its_last_line_mended)
{
    press("N" TAB CTRL_N "Bog hound: AC 6, HD 2, Dmg 1d8" ENTER BACKSPACE BACKSPACE
          "4" ENTER ENTER);
    run("monster show 'bog hound'");
    answer("attacks.0=1d4");
}

TEST(a_pasted_adventure_becomes_encounters)
{
    press("N" PASTED("## 3. The kennel\r\n\r\n2 bog hounds: AC 6, HD 2, Dmg 1d8\r\n"));
    await_text(dm, "[an adventure]");
    press(ENTER "3" ENTER);
    await_text(dm, "Round 1");
    campaign("characters.length=4");
}

#define KENNEL "## 3. The kennel\r\r2 bog hounds: AC 6, HD 2, Dmg 1d8\r\r1 fen rat: AC 8, HD 1\r\r"

TEST(a_room_with_two_bands_and_treasure_is_previewed_and_replaced_whole)
{
    press("N" PASTED(KENNEL "Treasure: 40 gp\r"));
    await_text(dm, "[an adventure]");
    press(ENTER PASTED(KENNEL "Treasure: 75 gp\r") ENTER);
    await_text(dm, "Replace it?");
    await_text(dm, "treasure: 40 gp → 75 gp");
    press("y");
    await_text(dm, "[Encounters]");
    const char *shown = run("encounter show '3. The kennel'");
    assert_contains(shown, "75 gp");
    assert_contains(shown, "Fen rat");
}

TEST(a_pasted_table_is_asked_for_its_name)
{
    press("N" PASTED("01-60\t3d4 giant rats\n61-00\t1 ogre\n"));
    await_text(dm, "[a table]");
    await_text(dm, "giant rats");
    press(ENTER);
    await_text(dm, "Its name");
    press("Level 1" ENTER);
    assert_contains(run("table show 'Level 1'"), "1 ogre");
}

TEST(a_block_pasted_into_the_monster_form_goes_on_into_play)
{
    press("A" PASTED("3 bog hounds: AC 6, HD 2, hp 10, 6, 4, Dmg 1d8"));
    await_text(dm, "What was understood");
    press(ENTER ENTER);
    await_text(dm, PARTY_FOOTER);
    sheet("Bog hound 2", "hp.current=6");
}

TEST(a_name_pasted_into_the_monster_form_is_a_name)
{
    press("A" PASTED("Old Grim") TAB "9" ENTER);
    sheet("Old Grim", "hp.current=9");
}

TEST(a_paste_replaces_a_changed_monster_only_on_a_yes)
{
    run("monster import %s", campaign_file("hound.txt", "Bog hound: AC 3, HD 2, Dmg 1d8"));
    press("N" TAB PASTED(HOUND) ENTER ENTER);
    await_text(dm, "Replace it?");
    await_text(dm, "Bog hound, ac: 3 → 6");
    await_text(dm, "y replace");
    await_no_text(dm, "Enter keep");
    run("monster show 'bog hound'");
    answer("ac=3");
    press("y");
    run("monster show 'bog hound'");
    answer("ac=6");
}

TEST(a_no_to_replacing_still_keeps_what_is_new)
{
    run("monster import %s", campaign_file("hound.txt", "Bog hound: AC 3, HD 2, Dmg 1d8"));
    press("N" TAB PASTED(HOUND "\rFen rat: AC 8, HD 1, Dmg 1d3\r") ENTER "n");
    await_text(dm, "[Bestiary]");
    run("monster show 'bog hound'");
    answer("ac=3");
    run("monster show 'fen rat'");
    answer("ac=8");
}

TEST(a_paste_replaces_a_table_only_on_a_yes)
{
    press("N" PASTED("1-2 a gong\r3-4 a scream") ENTER "Noises" ENTER);
    await_text(dm, "1-3 dripping");
    press("n");
    assert_contains(run("table show Noises"), "dripping");
    press(ENTER "Noises" ENTER "y");
    assert_contains(run("table show Noises"), "a gong");
}

TEST(a_table_with_a_gap_names_it)
{
    press("N" BACK_TAB PASTED("1-2 a gong\r5-6 a scream"));
    await_text(dm, "3-4");
}

TEST(a_tables_title_is_offered_as_its_name)
{
    press("N" BACK_TAB PASTED("## Crypt sounds (d4):\rRoll\tResult\r1-2 a gong\r3-4 a scream")
              ENTER);
    await_text(dm, "Its name Crypt sounds");
    press(ENTER);
    await_text(dm, "[Tables]");
    assert_contains(run("table show 'Crypt sounds'"), "a gong");
}

TEST(a_long_note_keeps_its_indent_when_it_wraps)
{
    run("encounter add Pool '1 ghoul' --notes 'The captain of the robbers floats here, face down, "
        "and what killed him still waits under the ledge'");
    press("Npool" ENTER);
    await_text(dm, "the ledge");
    assert_contains(terminal_text(dm), "\n   waits under the ledge");
}
