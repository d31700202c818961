/* A fight, played on its screen: five characters against eight ghouls and a wraith. */
#include <string.h>

#include "tui/table.h"

static void set_party(void)
{
    campaign_start_with_party();
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 12 --luck 8");
    run("add Tamsin" HUMAN "--class thief:5 --hp 22 --life 11 --luck 5");
    run("add Wystan" HUMAN "--class ranger:4 --hp 31 --life 14 --luck 6");
}

FIXTURE(set_party, table_clear)

static void add_foes(void)
{
    run("add Ghoul --npc --count 8 --hp 24 --hd 2 --ac 6 --undead --attacks 1d3,1d3,1d6");
    run("add Wraith --npc --hp 27 --hd 5+3 --ac 4 --undead --attacks 1d6 --drains 1");
}

/* The order is the wraith, the party as it was added, and then the ghouls. */
static void start_fight(void)
{
    add_foes();
    run("fight start --roll 2,3,4,5,6,8,8,8,8,8,8,8,8,1");
}

static void open_fight(TerminalSetup setup)
{
    table_launch(setup);
    await_text(dm, "m menu");
    press("3");
}

static void open_mid_fight(TerminalSetup setup)
{
    start_fight();
    run("damage Brom 5 --drain 1");
    run("damage Osk 31");
    run("damage g1-3 24 --half g2,g3");
    run("effect add Tamsin paralysed --helpless --for '3 rounds'");
    run("hide Wraith");
    run("luck spend Wystan critical");
    run("next");
    open_fight(setup);
}

TEST(fourteen_fighters_fit_80_by_24)
{
    open_mid_fight((TerminalSetup){0});
    await_screen(dm, "fight/fight", "Brom's turn, then Mira");
}

TEST(a_large_window_adds_their_arms_and_the_sheet)
{
    open_mid_fight((TerminalSetup){.columns = 200, .rows = 60});
    await_screen(dm, "fight/fight-200x60", "1d6, drains 1");
}

TEST(a_small_window_scrolls)
{
    open_mid_fight((TerminalSetup){.environment = "LC_ALL=C"});
    terminal_resize(dm, 40, 12);
    await_no_text(dm, "Ghoul 8");
    press("G");
    await_text(dm, "Ghoul 8");
}

TEST(show_prints_the_order)
{
    ck_assert_ptr_null(strstr(printed("show"), "INIT"));
    start_fight();
    assert_contains(printed("show"), "Wraith's turn, then Brom");
    assert_contains(printed("show"), "now   1     Wraith");
}

/* The keys that the manual counts, under KEYS. */
static const struct {
    const char *keys, *name, *outcome;
} COUNTED[] = {
    {"d7" UP "g3" ENTER, "Ghoul 3", "hp.current=17"},
    {"Gd7" ENTER, "Ghoul 8", "hp.current=17"},
    {"Dbr" TAB "5" ENTER, "Brom", "life.current=11 classes.0.effective=4"},
    {"fg1-6" TAB "21" TAB "g2,g5" ENTER, "Ghoul 6", "hp.current=3"},
    {"fg1-6" TAB "21" TAB "g2,g5" ENTER, "Ghoul 5", "hp.current=14"},
};

TEST_EACH(the_manuals_keys_do_what_it_says, COUNTED)
{
    start_fight();
    open_fight((TerminalSetup){0});
    press(COUNTED[_i].keys);
    sheet(COUNTED[_i].name, "%s", COUNTED[_i].outcome);
}

static const struct {
    const char *keys, *shows;
} MOVES[] = {
    {"r", "Round 2"},
    {"fg1-3" TAB "30" TAB "g2" ENTER, "dead: Ghoul 1, Ghoul 3"},
    {":attack Wraith Brom --roll 20" ENTER, "drained: Brom"},
    {"abr" ENTER, "Brom (rolls"},
    {"n", "▸ ►►   2  Brom"},
    {"I7" TAB "3" ENTER, "Ghoul 1's turn, then Ghoul 2"},
    {"Smira" ENTER, "Mira's turn, then Brom"},
    {"O" ENTER "G", "out  Wraith"},
    {"O" ENTER "GJ" ENTER, "Wraith joins the fight"},
    {"H" ENTER, "hidden"},
    {"E" ENTER, "No fight is running"},
    {"AGhast" TAB "20" ENTER, "foes 10 of 10"},
    {"fg1-6" TAB "6d6" TAB TAB "s" ENTER "4", "save"},
};

TEST_EACH(a_key_moves_the_fight_on, MOVES)
{
    start_fight();
    open_fight((TerminalSetup){0});
    press(MOVES[_i].keys);
    await_text(dm, MOVES[_i].shows);
}

TEST(a_luck_reroll_is_two_keys)
{
    start_fight();
    open_fight((TerminalSetup){0});
    press("na2" ENTER);
    await_text(dm, "reroll-attack");
    press("y" ENTER);
    ck_assert_int_lt(number_in("show Brom", "luck.current"), 3);
}

TEST(a_fight_that_starts_elsewhere_comes_to_the_front)
{
    table_open((TerminalSetup){0});
    press(":fight start" ENTER);
    await_text(dm, "party 5 of 5 up");
}

TEST(a_fireball_on_the_marked_is_one_undo)
{
    start_fight();
    open_fight((TerminalSetup){0});
    press("Gkk   f21" TAB "g7" ENTER);
    campaign("characters.10.hp.current=3 characters.11.hp.current=14 characters.12.hp.current=3");
    press("u");
    campaign("characters.10.hp.current=24 characters.11.hp.current=24 characters.12.hp.current=24");
}

TEST(eight_ghouls_are_one_form_and_enter_starts_the_fight)
{
    open_fight((TerminalSetup){0});
    await_screen(dm, "fight/fight-none", "No fight is running");
    press("AGhoul" TAB "2d8" TAB "8" TAB "2" TAB "6" TAB "1d3,1d3,1d6" ENTER ENTER ENTER);
    await_text(dm, "party 5 of 5 up · foes 8 of 8");
}

TEST(initiative_goes_round_the_table_and_asks_once_for_the_ghouls)
{
    start_fight();
    open_fight((TerminalSetup){0});
    press("i9 " ENTER "99 ");
    await_text(dm, "Osk rolled 99");
    press(CTRL_U "7 7 7 ");
    await_text(dm, "Ghoul 1 and 7 more rolled");
    press("4 10 ");
    await_no_text(dm, "Initiative,");
    await_text(dm, "Mira's turn, then Ghoul 1");
    await_text(dm, " 4  Ghoul 8");
    await_text(dm, "10  Wraith");
    press("uu");
    sheet("g1", "initiative=8");
    sheet("g8", "initiative=8");
}

TEST(the_menu_shows_the_keys_of_this_screen)
{
    open_fight((TerminalSetup){0});
    press("mswap");
    await_text(dm, " S ");
}

TEST(an_empty_campaign_survives_the_keys)
{
    run("retire party");
    open_fight((TerminalSetup){0});
    press("jG *Dai");
    await_text(dm, "Nobody is in play yet");
}

TEST(the_program_opens_on_a_running_fight)
{
    start_fight();
    table_launch((TerminalSetup){0});
    await_text(dm, "Wraith's turn, then Brom");
}
