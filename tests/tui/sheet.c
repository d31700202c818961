/* Reading and writing the sheet on the screen. */
#include "table.h"

FIXTURE(table_set_mid_evening, table_clear)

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
    {"G" ENTER "Fears geese" ENTER, "notes: Fears geese"},
    {"G" ENTER ENTER, "notes: none"},
    {"Gkkkk" ENTER "rope" ENTER, "Brom gets rope"},
    {"Gkkkkkk" ENTER "17" ENTER, "17"},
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
    for (int i = 0; i < 100 && terminal_column_of(dm, "▸ gem 40", "gem") < 0; i++)
        press("j");
    press(ENTER ENTER);
    assert_contains(run("log --last 1"), "Brom drops gem 40");
}
