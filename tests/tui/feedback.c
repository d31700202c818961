/* What the screen says back: to a key that does nothing, a failed roll, a death, a timer's end. */
#include "table.h"

FIXTURE(campaign_start_with_party, table_clear)

static const struct {
    const char *keys, *reason;
} IDLE_KEYS[] = {
    {"~", "~ does nothing here. ? lists the keys."},
    {"w", "w works on screen 3, Fight (roll a shield against a hit)."},
    {"6", "There is no skirmish."},
    {"5" ENTER, "There has been no session yet."},
    {"4/zzz" ENTER "p", "No entry is shown."},
    {"?~", "~ does nothing here. The keys are on the bottom line."},
    {"é", "é does nothing here."},
};

TEST_EACH(a_key_that_does_nothing_says_why, IDLE_KEYS)
{
    table_open((TerminalSetup){0});
    press(IDLE_KEYS[_i].keys);
    await_text(dm, IDLE_KEYS[_i].reason);
}

TEST(a_player_is_told_which_keys_are_the_dms)
{
    table_launch((TerminalSetup){.arguments = FORMAT("-f %s --seat Brom", campaign_path())});
    await_text(dm, "l luck");
    press("x");
    await_text(dm, "x is the DM's key (drain levels).");
}

TEST(a_failed_roll_gets_no_tick)
{
    table_open((TerminalSetup){0});
    press(":save Brom poison --roll 2" ENTER);
    await_text(dm, "✗ Brom");
    press(":save Brom,Mira poison --roll 20,2" ENTER);
    await_text(dm, "✓ Brom");
    await_text(dm, "failed:");
}

TEST(a_timers_end_stays_until_the_clock_moves_on)
{
    run("effect add Brom bless --for '2 rounds'");
    table_open((TerminalSetup){0});
    press("mremind" ENTER "1 round" TAB "the torch gutters" ENTER);
    press("t1 turn" ENTER "jd1" ENTER "2");
    await_text(dm, "! Reminder: the torch gutters · Brom");
    press("t" ENTER);
    await_no_text(dm, "! Reminder");
}

TEST(a_death_stays_until_escape_even_if_it_was_entered_elsewhere)
{
    table_open((TerminalSetup){0});
    run("kill Mira --yes");
    press("2");
    escape_from("! Mira is killed");
}

TEST(what_was_undone_or_came_before_the_screen_opened_is_no_news)
{
    run("kill Mira --yes");
    table_open((TerminalSetup){0});
    await_no_text(dm, "! Mira");
    press(":kill Brom --yes" ENTER);
    await_text(dm, "! Brom is killed");
    press("u");
    await_no_text(dm, "! Brom is killed");
}

TEST(time_passes_by_the_last_duration_again)
{
    Minute start = campaign_state()->campaign.minute;
    table_open((TerminalSetup){0});
    press("t2 turns" ENTER "t" ENTER "r");
    await_text(dm, "1 day");
    ck_assert_int_eq(campaign_state()->campaign.minute - start, 40);
}
