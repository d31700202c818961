/* Reading and writing the sheet on the screen. */
#include "tui/table.h"

FIXTURE(table_set_mid_evening, table_clear)

static void go_down_to(const char *row)
{
    enum { MOST_ROWS = 100 };
    for (int i = 0; i < MOST_ROWS && terminal_column_of(dm, row, row) < 0; i++)
        press("j");
    await_text(dm, row);
}

static const struct {
    const char *keys, *recorded;
} EDITS[] = {
    {ENTER "16" ENTER, "15 → 16"},
    {"j" ENTER "4" ENTER, "Armor Class"},
    {"X100" ENTER, "100"},
    {"$25" ENTER "$-5" ENTER, "Brom pays 5 gp"},
    {"irope" ENTER, "Brom gets rope"},
    {"FCleave" ENTER, "Brom gains the feat Cleave"},
    {"Dcon" TAB "2" ENTER, "drained of 2 Constitution"},
    {"Dcon" TAB "2" ENTER "mrestore an ab" ENTER ENTER, "all abilities restored"},
    {"G" ENTER "Fears geese" ENTER, "the notes as Fears geese"},
    {"G" ENTER ENTER, "no longer gives any notes"},
    {"7"
     "j" ENTER "rope" ENTER,
     "Brom gets rope"},
    {"Gkkk" ENTER "17" ENTER, "17"},
};

TEST_EACH(the_sheet_is_edited_in_place, EDITS)
{
    table_open((TerminalSetup){0});
    press("2");
    press(EDITS[_i].keys);
    assert_contains(printed("log --last 1"), EDITS[_i].recorded);
}

TEST(the_selected_number_explains_itself)
{
    table_open((TerminalSetup){0});
    press("2jj");
    await_text(dm, "THAC0 18: warrior level 3, drained from 5");
}

TEST(gear_longer_than_the_screen_can_all_be_reached)
{
    for (int i = 1; i <= 40; i++)
        run("item add Brom 'gem %d'", i);
    table_open((TerminalSetup){0});
    press("2");
    go_down_to("▸ gem 40");
    press(ENTER ENTER);
    assert_contains(run("log --last 1"), "Brom drops gem 40");
}

static const struct {
    const char *row, *keys, *recorded;
} CHOSEN[] = {
    {"▸ Mana", ENTER "2" ENTER, "casts a spell of level 2"},
    {"▸ Mana", "mresist" ENTER "1" ENTER, "spends Mana for +1"},
    {"▸ Celerity", ENTER "2" ENTER, "takes 2 damage to Celerity"},
    {"▸ Speed", ENTER "1" ENTER ENTER ENTER, "has Speed restored"},
    {"▸ Cleave", ENTER ENTER, "loses the feat Cleave"},
};

TEST_EACH(a_row_opens_the_form_that_suits_it, CHOSEN)
{
    run("set Brom dex 12");
    run("set Brom int 12");
    run("set Brom caster arcane");
    run("feat add Brom Cleave");
    table_open((TerminalSetup){0});
    press("2");
    go_down_to(CHOSEN[_i].row);
    press(CHOSEN[_i].keys);
    assert_contains(run("log --last 1"), CHOSEN[_i].recorded);
}

TEST(a_large_window_has_the_whole_sheet_with_its_reasons)
{
    table_open((TerminalSetup){.columns = 200, .rows = 60});
    press("2");
    await_screen(dm, "sheet/sheet-200x60", "Lately");
}

TEST(a_wizard_without_mana_is_offered_it)
{
    table_open((TerminalSetup){0});
    press("j2");
    go_down_to("▸ + Mana");
    press(ENTER ENTER);
    assert_contains(printed("show Mira"), "arcane");
}

static const struct {
    const char *keys, *shows, *hides;
} PAGES[] = {
    {"2", "Armor Class", "rope"},    {"7", "rope", "Armor Class"}, {"8", "Cleave", "+ an item"},
    {"9", "To level 6", "+ a feat"}, {"92", "Poison", "To level"}, {"7k", "Poison", "+ an item"},
    {"j7[", "rope", "Armor Class"},  {"4p7", "rope", "Poison"},
};

TEST_EACH(each_page_is_one_key_away, PAGES)
{
    run("item add Brom rope");
    run("feat add Brom Cleave");
    table_open((TerminalSetup){0});
    press(PAGES[_i].keys);
    await_text(dm, PAGES[_i].shows);
    await_no_text(dm, PAGES[_i].hides);
}

TEST(the_cursor_leaves_an_empty_page_either_way)
{
    table_open((TerminalSetup){.arguments = FORMAT("-f %s --seat Brom", campaign_path())});
    press("7");
    await_text(dm, "Nothing is written on this page");
    press("k");
    await_text(dm, "Armor Class");
    press("7j");
    await_no_text(dm, "Nothing is written on this page");
}

static const char *const ARSENAL[] = {"long sword", "dagger", "spear",  "club",
                                      "hand axe",   "sling",  "javelin"};

TEST_EACH(weapons_and_a_drain_push_no_number_of_a_fight_off_the_first_page, ARSENAL)
{
    run("rules set parts.abilities on");
    for (int i = 0; i <= _i; i++)
        run("item add Brom '%s'", ARSENAL[i]);
    table_open((TerminalSetup){0});
    press("2");
    static const char *const VITALS[] = {"Armor Class", "Poison", "Spell",  "Cut by drain  10",
                                         "─ Luck",      "Earned", "Drained"};
    for (int i = 0; i < COUNT_OF(VITALS); i++)
        await_text(dm, VITALS[i]);
    for (int i = 0; i <= _i; i++)
        await_text(dm, ARSENAL[i]);
}

TEST(a_crowded_page_still_tells_what_is_coming_up)
{
    run("rules set parts.abilities on");
    for (int i = 0; i < COUNT_OF(ARSENAL); i++)
        run("item add Brom '%s'", ARSENAL[i]);
    table_open((TerminalSetup){0});
    press("2");
    go_down_to("▸ in 23h 58m");
    await_text(dm, "   Brom regains");
}

TEST(a_figure_with_nothing_added_says_so_once)
{
    run("rules set parts.abilities on");
    run("set Brom str 10");
    run("set Brom wis 10");
    run("item add Brom club");
    table_open((TerminalSetup){.columns = 200, .rows = 60});
    press("2");
    await_text(dm, "damage 1d6; 1d3 against");
    await_text(dm, "no bonus or penalty");
}

TEST(a_save_tells_what_the_die_must_show_under_an_effect)
{
    run("effect add Brom prayer --saves 2");
    table_open((TerminalSetup){0});
    press("2");
    go_down_to("▸ Poison");
    await_text(dm, "needs 11 on the die");
    assert_contains(run("save Brom poison --roll 11"), "needs 11");
}
