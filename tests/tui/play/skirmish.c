/* The skirmish, played on its screen. */
#include "tui/table.h"

FIXTURE(table_set_mid_evening, table_clear)

/* Round 2: Vex and Trooper 1 are in the north-west hold, and Kor is on the way in. */
static void open_mid_skirmish(TerminalSetup setup)
{
    run("skirmish start Hill 60");
    run("skirmish add Vex Red commander --points 25");
    run("skirmish add Trooper Red --count 3");
    run("skirmish add Kor Blue commander");
    run("skirmish add Raider Blue --count 4");
    run("skirmish enter Vex,t1 nw");
    run("skirmish enter r1-4 ne");
    run("skirmish round");
    run("skirmish enter Kor se");
    run("skirmish kill t3 2");
    table_open(setup);
    press("6");
}

TEST(the_tab_is_out_of_sight_except_during_a_skirmish)
{
    table_open((TerminalSetup){0});
    press("6");
    await_no_text(dm, "Skirmish");
    press("mskirmish" ENTER ENTER);
    await_text(dm, "There are no figures yet");
    press("jx" ENTER);
    escape_from("Score Kills");
    press("aTrooper" TAB "Red" TAB TAB "2" ENTER);
    await_text(dm, "2 of 2 standing");
    press("E" ENTER);
    await_no_text(dm, "6 Skirmish");
    await_text(dm, PARTY_FOOTER);
    press("u");
    await_text(dm, "2 of 2 standing");
}

TEST(the_bunker_shows_who_is_where)
{
    open_mid_skirmish((TerminalSetup){0});
    await_screen(dm, "fight/skirmish", "Contested");
}

TEST(the_bunker_is_drawn_in_an_ascii_locale)
{
    open_mid_skirmish((TerminalSetup){.environment = "LC_ALL=C"});
    await_screen(dm, "fight/skirmish-ascii", "Contested");
}

static const struct {
    const char *keys, *recorded;
} MOVES[] = {
    {"x" ENTER, "Vex takes 1 Kill"},
    {"Gx2" ENTER, "Raider 4 takes 2 Kills, and is out"},
    {"jg15,4" ENTER, "Trooper 1's grenade lands (15, needs 14), and drifts to 4"},
    {"jjesw" ENTER, "Trooper 2 spends the round on entering the south-west hold"},
    {"vc" ENTER, "Vex moves from the north-west hold to the centre"},
    {"c" ENTER, "Vex is taken captive"},
    {"c" ENTER "f" ENTER, "Vex is freed"},
    {"+" ENTER, "Vex goes up in Disruption Points: 0 → 1"},
    {"r", "Kor is inside"},
};

TEST_EACH(a_key_acts_on_the_selected_figure, MOVES)
{
    open_mid_skirmish((TerminalSetup){0});
    press(MOVES[_i].keys);
    assert_contains(printed("log --last 1"), MOVES[_i].recorded);
}

TEST(a_long_roster_scrolls_and_survives_a_small_window)
{
    run("skirmish start");
    run("skirmish add Trooper Red --count 200");
    table_open((TerminalSetup){.columns = 80, .rows = 24});
    press("6G");
    await_text(dm, "▸ Trooper 200");
    terminal_resize(dm, 40, 12);
    await_no_text(dm, "centre");
    await_text(dm, "▸ Trooper 200");
}
