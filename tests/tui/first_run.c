#include <string.h>
#include <unistd.h>

#include "table.h"

FIXTURE(campaign_start, table_clear)

static bool exists(const char *name)
{
    const char *path = campaign_path();
    int folder_length = (int)(strrchr(path, '/') - path);
    return access(FORMAT("%.*s/%s", folder_length, path, name), F_OK) == 0;
}

static void quit(void)
{
    terminal_type(dm, "q");
    ck_assert_int_eq(table_await_end(), 0);
    ck_assert(terminal_is_restored(dm));
    terminal_end(dm);
    dm = NULL;
}

TEST(the_offer_can_be_declined)
{
    table_open((TerminalSetup){.arguments = "-f new.db"});
    await_screen(dm, "start/first-run", "Start a new campaign");
    quit();
    ck_assert(!exists("new.db"));
}

TEST(a_new_campaign_is_there_next_time)
{
    table_open((TerminalSetup){.arguments = ""});
    press("nThe Salt Road" ENTER);
    await_screen(dm, "party/party-empty", "Nobody is in play");
    press("aPip" TAB "halfling" TAB "thief 3" ENTER);
    quit();
    ck_assert(exists(".local/share/luckbook"));

    table_open((TerminalSetup){.arguments = ""});
    await_text(dm, "The Salt Road");
    await_text(dm, "Pip");
}

static const struct {
    const char *keys, *shown;
} GAMES[] = {{ENTER, "falgorna"}, {"n", "falgorna"}, {DOWN ENTER, "labyrinth"}, {"3", "all"}};

TEST_EACH(G1_it_asks_which_game, GAMES)
{
    table_open((TerminalSetup){.arguments = "-f new.db"});
    await_text(dm, "Which game does your table play?");
    await_text(dm, "AD&D 2nd edition");
    press(FORMAT("%sThe Salt Road" ENTER, GAMES[_i].keys));
    await_text(dm, "Nobody is in play");
    press(":rules show game.name" ENTER);
    await_text(dm, FORMAT("game.name  %s ", GAMES[_i].shown));
}

TEST(the_demo_leaves_no_campaign)
{
    table_open((TerminalSetup){.arguments = "-f new.db"});
    press("d");
    await_screen(dm, "start/demo", "Coming up");
    quit();
    ck_assert(!exists("new.db"));
}

TEST(the_demo_command_opens_the_screen)
{
    table_launch((TerminalSetup){.arguments = "demo"});
    await_text(dm, "n next  r round"); /* it ends in a fight */
}
