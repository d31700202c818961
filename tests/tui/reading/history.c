/* Looking back on the screen: the ledger's filters, the past, sessions, charts and statements. */
#include <string.h>

#include "tui/table.h"

static void play_two_sessions(void)
{
    table_set_mid_evening();
    run("advance 10 rounds --yes");
    run("session end 'Osk stayed behind.'");
    run("session start 'The Way Home'");
    run("damage Brom 1d6 --roll 5 --by Rat");
    run("damage Mira 9");
    run("undo");
    run("item add Mira rope");
    run("damage Mira 2 --note 'a rat again'");
}

FIXTURE(play_two_sessions, table_clear)

static void open_and_press(const char *keys)
{
    table_open((TerminalSetup){0});
    press(keys);
}

static void open_as(const char *seat)
{
    const char *arguments = FORMAT("-f %s %s", word_quote(&test_arena, campaign_path()), seat);
    table_launch((TerminalSetup){.columns = 50, .rows = 24, .arguments = arguments});
    await_text(dm, "m menu");
}

static const struct {
    const char *name, *keys, *shows;
} SCREENS[] = {
    {"history/ledger-filtered", "4fBrom" ENTER "/takes", "[Brom]"},
    {"history/past-party", "5kp" LEFT LEFT LEFT, "THE PAST"},
    {"history/past-sheet", "4/spectre" ENTER "p" ENTER, "THE PAST"},
    {"history/sessions", "5k", "Osk stayed behind"},
    {"history/charts", "5kT", "lowest"},
    {"history/statement", "2S", "restoration"},
};

TEST_EACH(at_80_by_24, SCREENS)
{
    open_and_press(SCREENS[_i].keys);
    await_screen(dm, SCREENS[_i].name, SCREENS[_i].shows);
}

TEST_EACH(each_is_ascii_without_colour_and_outlasts_any_size, SCREENS)
{
    table_open((TerminalSetup){.environment = "LANG=C NO_COLOR=1"});
    press(SCREENS[_i].keys);
    await_text(dm, SCREENS[_i].shows);
    ck_assert(!terminal_has_colour(dm));
    for (const char *at = terminal_text(dm); *at; at++)
        ck_assert_uint_lt((unsigned char)*at, 128);
    terminal_resize(dm, 40, 12);
    await_idle(dm);
    terminal_resize(dm, 200, 60);
    await_text(dm, SCREENS[_i].shows);
}

static const struct {
    const char *keys, *shows, *hides;
} FILTERS[] = {
    {"4fMira" ENTER, "a rat again", "Brom takes"},
    {"4Kluck spent" ENTER, "an impossible save", "takes"},
    {"4Ssession 1" ENTER, "Osk stayed behind", "by Rat"},
    {"5e", "by Rat", "Osk stayed behind"},
    {"4/RAT", "by Rat", "rope"},
    {"4/rat" ENTER "fBrom" ENTER, "by Rat", "a rat again"},
    {"4/wyvern", "No entry matches", "takes"},
    {"4", "rope", "Mira takes 9"},
    {"4z", "(undone) Mira takes 9", "undone folded"},
};

TEST_EACH(the_ledger_is_filtered, FILTERS)
{
    open_and_press(FILTERS[_i].keys);
    await_text(dm, FILTERS[_i].shows);
    await_no_text(dm, FILTERS[_i].hides);
}

TEST(esc_cancels_a_search_and_then_lifts_the_filters)
{
    open_and_press("4fMira" ENTER "/rope");
    escape_from("[rope]");
    await_text(dm, "a rat again");
    escape_from("[Mira]");
    await_text(dm, "by Rat");
}

TEST(an_entry_that_was_found_can_be_taken_back)
{
    open_and_press("4/rat" UP ENTER "uy");
    campaign("characters.0.hp.current=24 characters.1.hp.current=15");
}

TEST(a_search_reads_on_until_it_finds_what_is_far_back)
{
    Text script = {.arena = &test_arena};
    for (int i = 0; i < 5000; i++)
        text_add(&script, "note 'line %d'\n", i);
    run("run %s", word_quote(&test_arena, campaign_file("notes", text_string(&script))));
    open_and_press("4/spectre" ENTER);
    await_text(dm, "Brom takes 6");
    escape_from("[spectre]");
    press("G");
    await_text(dm, "line 4999");
    press("g");
    await_text(dm, "Brom joins");
}

TEST(an_entry_shows_its_dice_and_changes_in_words)
{
    open_and_press("4kk" ENTER);
    await_text(dm, "1d6 = 5, rolled at the table");
    await_text(dm, "Brom, hit points: 24 → 19");
    press("qj" ENTER);
    await_text(dm, "Mira, gear: added rope");
}

TEST(a_change_of_turn_names_the_character)
{
    table_open((TerminalSetup){0});
    run("fight start Brom,Mira --roll 1,9");
    run("next");
    await_text(dm, "Mira's turn");
    press("4" ENTER);
    await_text(dm, "whose turn it is: the first in order → Mira");
}

TEST(the_past_steps_both_ways_and_stays_put_while_play_goes_on)
{
    open_and_press("4p");
    await_text(dm, "19/24");
    run("damage Brom 3");
    press(LEFT LEFT);
    await_text(dm, "After: Brom takes 5");
    await_text(dm, "17/17");
    await_text(dm, "19/24");
    press(LEFT);
    await_text(dm, "24/24");
    press("g");
    await_text(dm, "Nobody was in play");
    press("G");
    await_text(dm, "16/24");
    escape_from("THE PAST");
}

TEST(no_key_changes_the_present_from_the_past)
{
    const char *before = printed("log");
    open_and_press("4kp");
    for (int key = ' '; key <= '~'; key++)
        if (key != 'q')
            press(FORMAT("%c" ENTER, key));
    await_text(dm, "THE PAST");
    ck_assert_str_eq(printed("log"), before);
}

TEST(charts_go_by_character_session_and_campaign)
{
    open_and_press("T");
    await_text(dm, "Hit points 24 → 19");
    press(TAB);
    await_text(dm, "Hit points 17 → 15, lowest 15");
    press(LEFT);
    await_text(dm, "impossible-save");
    press("W");
    await_text(dm, "The campaign so far");
}

TEST(a_statement_turns_to_each_balance_and_follows_play)
{
    open_and_press("2S" TAB TAB);
    await_text(dm, "Hit points now: 19");
    run("damage Brom 4 --by wasp");
    await_text(dm, "by wasp");
    await_text(dm, "Hit points now: 15");
}

static const char *const WAYS_BACK[] = {"4z",      "4" ENTER, "4p", "4f",        "5",
                                        "5" ENTER, "5W",      "5T", "2S" TAB TAB};

TEST_EACH(a_seat_looks_back_without_the_secrets, WAYS_BACK)
{
    run("add Lurker --npc --hp 30");
    run("hide Lurker");
    run("note 'the mole is Mira' --secret");
    run("damage Brom 1 --note 'the mole bites' --secret");
    open_as("--seat Brom");
    const char *home = arena_text(&test_arena, terminal_text(dm));
    press(WAYS_BACK[_i]);
    ck_assert_str_ne(terminal_text(dm), home);
    ck_assert_ptr_null(strstr(terminal_text(dm), "Lurker"));
    ck_assert_ptr_null(strstr(terminal_text(dm), "mole"));
}

TEST(six_tabs_fit_fifty_columns)
{
    run("skirmish start");
    open_as("--spectator");
    press("1");
    await_text(dm, "1 Party 2 Sheet 3 Fight 4 Ledg 5 Sess 6 Skir");
}
