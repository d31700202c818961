/* Errands. A lock on the file makes a worker take as long as a test likes. */
#include <glob.h>
#include <sqlite3.h>
#include <string.h>

#include "support/files.h"
#include "tui/table.h"

static sqlite3 *holder;

static void set_long_evening(void)
{
    table_set_mid_evening();
    Text script = {.arena = &test_arena};
    for (int i = 0; i < 2000; i++)
        text_add(&script, "note Milestone %d\n", i);
    run("run %s", campaign_file("road.txt", text_string(&script)));
}

FIXTURE(set_long_evening, table_clear)

static void lock_file(void)
{
    await_idle(dm);
    ck_assert_int_eq(sqlite3_open(campaign_path(), &holder), SQLITE_OK);
    sqlite3_busy_timeout(holder, 10000);
    ck_assert_int_eq(sqlite3_exec(holder, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
}

static void unlock_file(void)
{
    sqlite3_close(holder);
}

/* Types, and waits for that text, though the screen is still listening to a worker. */
static void type_for(const char *keys, const char *text)
{
    terminal_type(dm, keys);
    await_text_while_busy(dm, text);
}

/* A worker's end stirs the screen to read the file, which has to wait for the lock. */
static void escape_and_unlock(void)
{
    terminal_type(dm, ESC "j");
    await_asleep(dm);
    unlock_file();
    await_text(dm, PARTY_FOOTER);
}

static bool exists(const char *pattern)
{
    glob_t found;
    bool any = glob(pattern, 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

static const struct {
    const char *command, *answer;
} COMMANDS[] = {
    {"verify", "All is well"},
    {"log --search 'stone 1999'", "Milestone 1999"},
    {"session show 1", "The party"},
    {"statement Brom hp", "Brom's hit points"},
};

TEST_EACH(keys_are_answered_until_the_answer_comes, COMMANDS)
{
    table_open((TerminalSetup){0});
    lock_file();
    type_for(FORMAT(":%s" ENTER, COMMANDS[_i].command), "Esc stop");
    type_for("?", "Keys");
    unlock_file();
    await_text(dm, COMMANDS[_i].answer);
}

TEST(escape_stops_a_backup_and_leaves_no_file)
{
    table_open((TerminalSetup){0});
    lock_file();
    type_for(FORMAT(":backup %s.copy" ENTER, campaign_path()), "Esc stop");
    escape_and_unlock();
    await_no_text(dm, "backup");
    ck_assert(!exists(FORMAT("%s.copy*", campaign_path())));
}

TEST(an_answer_waits_for_the_prompt_to_close)
{
    table_open((TerminalSetup){0});
    lock_file();
    type_for(":verify" ENTER, "Esc stop");
    type_for(":note half", "note half");
    unlock_file();
    await_text(dm, "Ready");
    press(" typed" ENTER);
    await_text(dm, "All is well");
    ck_assert_ptr_nonnull(strstr(printed("log"), "half typed"));
}

TEST(a_refusal_comes_back_as_a_message)
{
    table_open((TerminalSetup){0});
    press(":session show 9" ENTER);
    await_text(dm, "There is no session 9");
}

static const struct {
    const char *keys, *waiting, *answer;
} READINGS[] = {
    {"T", "Reading the ledger", "lowest"},
    {"S", "Reading…", "BALANCE"},
};

TEST_EACH(a_reading_stops_when_it_is_closed_and_can_be_had_again, READINGS)
{
    table_open((TerminalSetup){0});
    lock_file();
    type_for(READINGS[_i].keys, READINGS[_i].waiting);
    escape_and_unlock();
    press(READINGS[_i].keys);
    await_text(dm, READINGS[_i].answer);
}

TEST(both_kinds_of_recap_arrive)
{
    table_open((TerminalSetup){0});
    press("5");
    await_text(dm, "The party");
    press("W");
    await_text(dm, "The campaign so far");
}

TEST(a_worker_keeps_the_secrets_that_its_seat_may_not_see)
{
    run("note Milestone of doom --secret");
    table_open((TerminalSetup){.arguments = FORMAT("-f %s --spectator", campaign_path())});
    press(":log --search milestone" ENTER);
    await_text(dm, "log --search milestone");
    terminal_type(dm, "G");
    await_text(dm, "Milestone 1999");
    ck_assert_ptr_null(strstr(terminal_bytes(dm), "doom"));
}

TEST(quitting_at_once_still_makes_the_sessions_backup)
{
    table_open((TerminalSetup){0});
    terminal_type(dm, ":session end" ENTER "q");
    ck_assert_int_eq(table_await_end(), 0);
    ck_assert_int_eq(campaign_backups().count, 1);
    ck_assert(exists(FORMAT("%s.backups/0001-session-1.luckbook", campaign_path())));
}

TEST(a_failed_backup_is_told_after_quitting_at_once)
{
    campaign_file("campaign.luck.backups", "in the way");
    table_open((TerminalSetup){0});
    terminal_type(dm, ":session end" ENTER "q");
    await_text_while_busy(dm, "Session 1's backup failed");
    ck_assert_int_eq(table_await_end(), 0);
}

TEST(a_failed_backup_outlasts_the_next_key)
{
    campaign_file("campaign.luck.backups", "in the way");
    table_open((TerminalSetup){0});
    press(":session end" ENTER);
    await_text(dm, "no backup was made");
    press(DOWN);
    await_text(dm, "no backup was made");
}
