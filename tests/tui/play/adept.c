/* The adept's sheet and forms. */
#include "support/adept.h"
#include "tui/table.h"

FIXTURE(table_set_mid_evening, table_clear)

static void open_sanas_sheet(void)
{
    run("stabilize Osk");
    add_adept(10);
    run("adept choose Sana divine");
    run("charm add Sana Light 1");
    table_open((TerminalSetup){0});
    press("/Sana" ENTER "2");
}

static const struct {
    const char *row, *keys, *recorded;
} ROWS[] = {
    {"Effect 2 8 hp", TAB TAB "Brom:3" ENTER, "level 2 for 8 hit points, 3 from allies"},
    {"Effect 1 4 hp", "ble" TAB "Brom" ENTER, "works bless, an effect of level 1"},
    {"Sink to -9", ENTER, "sinks to 0"},
    {"Lend any hp", "Brom" TAB "5" ENTER, "lends 5 hit points to Brom"},
    {"Heal 10d6+30", "Osk" TAB "d" ENTER, "Osk is wholly healed"},
    {"Clone open", "9" ENTER, "power clone for 9"},
    {"Make charms up to 4", "fear" ENTER, "makes a level 4 charm of fear"},
    {"Light 4 hp", ENTER, "works a level 1 charm of Light"},
};

TEST_EACH(each_row_of_the_adepts_sheet_opens_its_form, ROWS)
{
    enum { MOST_ROWS = 100 };
    open_sanas_sheet();
    const char *row = ROWS[_i].row;
    for (int i = 0; i < MOST_ROWS && terminal_column_of(dm, row, row) < 0; i++)
        press("j");
    await_text(dm, row);
    press(ENTER);
    press(ROWS[_i].keys);
    assert_contains(printed("log --last 3"), ROWS[_i].recorded);
}

TEST(one_key_works_an_effect)
{
    open_sanas_sheet();
    press("W3" ENTER);
    sheet("Sana", "hp.current=48");
}

TEST(the_menu_has_the_charms_of_the_party)
{
    open_sanas_sheet();
    press("mgive a charm" ENTER "li" TAB "Mira" ENTER);
    sheet("Mira", "charms.0.spell=Light");
}
