/* Every screen of a seat is opened, and all that the program wrote is searched for what the DM has
 * prepared. */
#include "support/preparation.h"
#include "table.h"

static void set_ambush(void)
{
    campaign_start_with_party();
    plant_preparations();
    run("add Ogre --like zzgrue");
    run("table roll zzhalls");
    run("explore");
    run("encounter run zzlair --hidden");
}

FIXTURE(set_ambush, table_clear)

static const char *const SEATS[] = {"--spectator", "--seat Brom"};

static void look_at_every_screen(void)
{
    for (int tab = 1; tab <= 9; tab++)
        press(FORMAT("%d" DOWN DOWN DOWN, tab));
}

TEST_EACH(no_screen_of_a_seat_shows_what_the_dm_prepared, SEATS)
{
    table_launch((TerminalSetup){
        .columns = 160,
        .rows = 50,
        .arguments = FORMAT("-f %s %s", word_quote(&test_arena, campaign_path()), SEATS[_i])});
    await_text(dm, "Brom");
    look_at_every_screen();
    run("attack Ogre Brom --hits 1");
    run("fight end");
    run("advance 2h");
    look_at_every_screen();
    press("1:monster show zzg" TAB ENTER);
    press(CTRL_U);
    const char *secret = planted_secret_in(terminal_bytes(dm));
    ck_assert_msg(!secret, "The screen shows: %.400s", secret);
    assert_contains(terminal_bytes(dm), "Ogre");
}
