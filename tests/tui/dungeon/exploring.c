/* Turns, light and wandering monsters on the screen. */
#include <string.h>

#include "tui/table.h"

static void go_below(void)
{
    campaign_start_with_party();
    run("item add Mira torch --count 3");
    run("table define Vermin '1-6 2 giant rat'");
}

FIXTURE(go_below, table_clear)

TEST(nothing_of_it_shows_until_the_party_explores)
{
    table_open((TerminalSetup){0});
    await_no_text(dm, "Turn");
    press(".");
    await_text(dm, "Turn 1 · in the dark");
}

TEST(a_turn_with_its_wandering_check_is_one_key)
{
    run("wander Vermin --chance 6/6 --every 2");
    table_open((TerminalSetup){0});
    press(".");
    await_text(dm, "check in 1 turn");
    press(".");
    await_text(dm, "! meet");
    press("!");
    await_text(dm, "Round 1");
    campaign("characters.length=4");
}

TEST(the_next_torch_is_two_keys_whoever_is_selected)
{
    run("light Mira torch");
    run("advance 1 hour");
    table_open((TerminalSetup){0});
    campaign("lights.length=0");
    press("," ENTER);
    campaign("lights.0.character=Mira lights.0.source=torch");
}

TEST(with_nothing_to_light_the_form_says_what_is_lacking)
{
    run("item drop Mira torch --count 3");
    table_open((TerminalSetup){0});
    press(",");
    await_text(dm, "Brom has no torch");
}

TEST(the_line_is_on_every_screen)
{
    run("wander Vermin --every 3");
    run("light Mira torch");
    table_open((TerminalSetup){0});
    press(".");
    await_screen(dm, "dungeon/exploring", "check in 2 turns");
    for (const char *tab = "2345"; *tab; tab++) {
        press(FORMAT("%c", *tab));
        await_text(dm, "Turn 1 · Mira's torch");
    }
}

static const char *const SEATS[] = {"--seat Brom", "--spectator"};

TEST_EACH(a_seat_sees_the_light_and_nothing_of_the_checks_or_the_shelves, SEATS)
{
    run("wander Vermin --chance 6/6 --every 1");
    run("light Mira torch");
    run("explore");
    table_launch((TerminalSetup){
        .arguments = FORMAT("-f %s %s", word_quote(&test_arena, campaign_path()), SEATS[_i])});
    await_text(dm, "Mira's torch");
    press("N");
    await_text(dm, "N is the DM's key");
    press("4m");
    escape_from("Every action");
    static const char *const SECRETS[] = {"check in", "Vermin", "giant rat", "meet", "Preparation"};
    for (int i = 0; i < COUNT_OF(SECRETS); i++)
        ck_assert_msg(!strstr(terminal_bytes(dm), SECRETS[i]), "a seat saw %s", SECRETS[i]);
}

TEST(the_form_meets_other_monsters_and_hides_them)
{
    table_open((TerminalSetup){0});
    press("mMeet the" ENTER "2 ghouls" TAB " " ENTER);
    sheet("Ghoul 2", "hidden=true");
}

TEST(a_new_light_ends_the_news_of_the_dark)
{
    run("light Mira torch --for 10m");
    table_open((TerminalSetup){0});
    press(".");
    await_text(dm, "! Mira's torch goes out");
    run("light Mira torch");
    await_no_text(dm, "! Mira's torch goes out");
}

TEST(a_rest_is_no_longer_due_once_it_is_taken)
{
    run("explore 6");
    table_open((TerminalSetup){0});
    await_text(dm, "Turn 6, rest due");
    run("rest 1 turn");
    await_text(dm, "Turn 6 ·");
}
