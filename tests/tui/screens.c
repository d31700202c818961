/* Every screen, picker and kind of form, whole, against the files in screens/. */
#include "table.h"

FIXTURE(table_set_mid_evening, table_clear)

static const struct {
    const char *name, *keys, *shows;
} SCREENS[] = {
    {"party/party", "", "Coming up"},
    {"party/party-marked", "  ", "2 marked"},
    {"sheet/sheet", "2", "restoration"},
    {"sheet/sheet-of-the-bleeding", "jj" ENTER, "Necromancy"},
    {"history/ledger", "4", "undo this"},
    {"history/ledger-entry", "4kkk" ENTER, "Command"},
    {"history/ledger-take-back", "4kkkku", "Take back"},
    {"pickers/help", "?", "close"},
    {"pickers/menu", "m", "Every action"},
    {"pickers/finder", "/", "Find a character"},
    {"pickers/luck-picker", "jl", "Mira has 11 Luck"},
    {"pickers/luck-picker-filtered", "lreroll", "reroll-save"},
    {"pickers/prompt", ":luck spend Brom re", "reroll-save"},
    {"forms/form-add", "aPip" TAB "halfl" TAB "thief 3", "halfling"},
    {"forms/form-damage", "d7", "Damage"},
    {"forms/form-damage-several", "  d2d6", "2d6"},
    {"forms/form-damage-bad-amount", "d2x", "2x"},
    {"forms/form-drain", "x", "Drain levels"},
    {"forms/form-restore", "crestoration", "Restore"},
    {"forms/form-time-fatal", "t1 hour", "Pass time"},
    {"forms/question-fatal-time", "t1 hour" ENTER, "Go ahead?"},
};

TEST_EACH(at_80_by_24, SCREENS)
{
    table_open((TerminalSetup){0});
    press(SCREENS[_i].keys);
    await_screen(dm, SCREENS[_i].name, SCREENS[_i].shows);
}

TEST(a_large_window_is_filled)
{
    table_open((TerminalSetup){.columns = 200, .rows = 60});
    await_screen(dm, "party/party-200x60", "Coming up");
}

TEST(an_ascii_locale_gets_ascii)
{
    table_open((TerminalSetup){.environment = "LANG=C"});
    await_screen(dm, "party/party-ascii", "Coming up");
    for (const char *at = terminal_text(dm); *at; at++)
        ck_assert_uint_lt((unsigned char)*at, 128);
}

TEST(there_is_colour)
{
    table_open((TerminalSetup){0});
    ck_assert(terminal_has_colour(dm));
}

TEST(no_color_loses_the_colour_and_nothing_else)
{
    table_open((TerminalSetup){.environment = "NO_COLOR=1"});
    await_screen(dm, "party/party", "Coming up");
    ck_assert(!terminal_has_colour(dm));
}
