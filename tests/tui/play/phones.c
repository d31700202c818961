/* The DM's key that serves the phones. Every test's terminal serves on loopback alone. */
#include <signal.h>
#include <string.h>
#include <time.h>

#include "luckbook/command/links.h"
#include "tui/table.h"

FIXTURE(table_set_mid_evening, table_clear)

static bool is_served(void)
{
    ck_assert(console_open(campaign_console(), &(Error){0}));
    return links_server(&test_arena, campaign_console()->book) != NULL;
}

static const char *url_of(const char *owner)
{
    return words_cut(&test_arena, printed("link %s", owner), '\n').items[0];
}

static void open_codes(TerminalSetup setup)
{
    table_open(setup);
    ck_assert(!is_served());
    press("Q");
    await_text(dm, "Scan for a seat: 1 of");
}

TEST(one_key_serves_and_shows_each_seats_link_until_the_screen_ends)
{
    open_codes((TerminalSetup){.columns = 120});
    assert_contains(url_of("Brom"), "http://127.0.0.1:");
    await_text(dm, url_of("Brom"));
    press(DOWN);
    await_text(dm, url_of("Mira"));
    press(UP UP);
    await_text(dm, url_of("--watch"));
    escape_from("Scan for a seat");
    ck_assert(is_served());
    terminal_type(dm, "q");
    ck_assert_int_eq(table_await_end(), 0);
    ck_assert(!is_served());
}

TEST(the_code_and_the_advice_fit_80_by_24_and_less_is_explained)
{
    open_codes((TerminalSetup){0});
    await_text(dm, "▀▀▀▀▀");
    await_text(dm, "Only this machine reaches");
    terminal_resize(dm, 80, 16);
    await_text(dm, "needs a window of");
    await_no_text(dm, "▀");
    escape_from("Scan for a seat");
}

TEST(revoking_asks_first_and_shows_the_new_link)
{
    open_codes((TerminalSetup){.columns = 120});
    const char *old = url_of("Brom");
    press("rny");
    ck_assert_str_eq(url_of("Brom"), old);
    press("ry");
    await_text(dm, "no longer works");
    ck_assert_str_ne(url_of("Brom"), old);
    await_text(dm, url_of("Brom"));
    escape_from("Scan for a seat");
}

TEST(serving_stops_and_starts_again)
{
    open_codes((TerminalSetup){0});
    press("s");
    await_text(dm, "Nothing is serving");
    ck_assert(!is_served());
    press("s");
    await_text(dm, "No connection?");
    ck_assert(is_served());
    escape_from("Scan for a seat");
}

TEST(the_menu_serves_too_and_the_screen_says_so_until_it_stops)
{
    table_open((TerminalSetup){0});
    press("mphones" ENTER);
    await_text(dm, "Scan for a seat");
    escape_from("Scan for a seat");
    await_text(dm, "Q serving");
    press("Qs");
    escape_from("Nothing is serving");
    await_no_text(dm, "Q serving");
}

TEST(a_killed_screen_leaves_no_server)
{
    open_codes((TerminalSetup){0});
    terminal_signal(dm, SIGKILL);
    table_await_end();
    while (is_served()) /* or the test's time runs out */
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    assert_contains(printed("link Brom"), "Nothing is serving");
}

TEST(a_server_that_cannot_start_says_why)
{
    table_open((TerminalSetup){.environment = "LUCKBOOK_SERVE='--listen 127.0.0.1 --port many'"});
    press("Q");
    await_text(dm, "--port");
    ck_assert(!is_served());
}

TEST(a_screen_that_serves_nothing_keeps_nothing_for_links)
{
    table_open((TerminalSetup){0});
    press("j?");
    await_text(dm, "Keys");
    ck_assert_int_ne(access(FORMAT("%s/luckbook/links", getenv("XDG_STATE_HOME")), F_OK), 0);
}
