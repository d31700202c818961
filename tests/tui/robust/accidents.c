/* What befalls the file under an open screen: it says so, and keeps what was typed. */
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"
#include "tui/table.h"

FIXTURE(table_set_mid_evening, table_clear)

/* Each ends with a key still to press. Both would leave Brom 17 hit points. */
static const char *const TYPED[] = {"d7", ":damage Brom 7"};

TEST_EACH(what_was_typed_outlasts_a_read_only_file, TYPED)
{
    obey_file_modes();
    ck_assert_int_eq(chmod(campaign_path(), 0400), 0);
    table_open((TerminalSetup){0});
    press(FORMAT("%s" ENTER, TYPED[_i]));
    await_text(dm, "read-only");
    ck_assert_int_eq(chmod(campaign_path(), 0600), 0);
    press(ENTER);
    sheet("Brom", "hp.current=17");
}

TEST_EACH(what_was_typed_outlasts_a_file_that_cannot_grow, TYPED)
{
    table_open((TerminalSetup){0});
    terminal_limit_file_size(dm, 0);
    press(FORMAT("%s" ENTER, TYPED[_i]));
    await_text(dm, "written");
    terminal_limit_file_size(dm, LONG_MAX);
    press(ENTER);
    sheet("Brom", "hp.current=17");
}

TEST_EACH(what_was_typed_outlasts_a_deleted_file, TYPED)
{
    Bytes content = read_bytes(campaign_path());
    table_open((TerminalSetup){0});
    press(TYPED[_i]);
    ck_assert_int_eq(unlink(campaign_path()), 0);
    press(ENTER);
    await_text(dm, "deleted");
    campaign_restore(content);
    press(ENTER);
    sheet("Brom", "hp.current=17");
}

TEST_EACH(what_was_typed_outlasts_a_foreign_file_and_goes_into_the_next_campaign, TYPED)
{
    const char *copy = FORMAT("%s.copy", campaign_path());
    run("backup %s", copy);
    run("damage Brom 10");
    table_open((TerminalSetup){0});
    press(TYPED[_i]);
    ck_assert_int_eq(rename(campaign_file("letter", "Dear all,"), campaign_path()), 0);
    press(ENTER);
    await_text(dm, "Name");
    ck_assert_int_eq(rename(copy, campaign_path()), 0);
    press(ENTER);
    sheet("Brom", "hp.current=17");
}

TEST(the_screen_can_write_out_a_deleted_campaign)
{
    table_open((TerminalSetup){0});
    campaign_close();
    ck_assert_int_eq(unlink(campaign_path()), 0);
    await_text(dm, "deleted");
    press(FORMAT(":backup %s" ENTER, campaign_path()));
    sheet("Brom", "hp.current=24");
}

TEST(a_backup_that_fails_is_told_on_the_screen)
{
    campaign_file("campaign.luck.backups", "in the way");
    table_open((TerminalSetup){0});
    press(":session end" ENTER);
    await_text(dm, "no backup was made");
}

TEST(a_remote_screen_does_not_say_where_the_file_is)
{
    const char *file = word_quote(&test_arena, campaign_path());
    table_launch((TerminalSetup){.arguments = FORMAT("--remote --seat Brom -f %s", file)});
    await_text(dm, "m menu");
    Bytes content = read_bytes(campaign_path());
    ck_assert_int_eq(unlink(campaign_path()), 0);
    await_text(dm, "Tell the DM");
    press("d3" ENTER);
    ck_assert_ptr_null(strstr(terminal_bytes(dm), "campaign.luck"));
    campaign_restore(content);
}

#define LOST "older or different copy"

/* An older copy or a diverged one with as many commits, moved over the file or written into it. */
TEST_TIMES(entries_that_go_with_a_replaced_file_are_missed_aloud, 4)
{
    Bytes common = read_bytes(campaign_path());
    if (_i % 2)
        run("note elsewhere");
    Bytes other = read_bytes(campaign_path());
    campaign_restore(common);
    run("note here");
    campaign_close();
    table_open((TerminalSetup){0});
    const char *arriving = _i < 2 ? campaign_path() : FORMAT("%s.synced", campaign_path());
    write_bytes_to(arriving, other);
    ck_assert_int_eq(rename(arriving, campaign_path()), 0);
    await_text(dm, LOST);
    press("d7" ENTER);
    await_text(dm, "takes 7 damage");
    await_text(dm, LOST);
    press(ESC);
    await_no_text(dm, LOST);
    sheet("Brom", "hp.current=17");
}

TEST(the_loss_is_told_again_after_a_form_that_was_being_filled_in)
{
    Bytes older = read_bytes(campaign_path());
    run("note here");
    table_open((TerminalSetup){0});
    press("d");
    campaign_restore(older);
    await_text(dm, LOST);
    press("7" ENTER);
    await_text(dm, LOST);
    sheet("Brom", "hp.current=17");
}

TEST(a_newer_copy_of_the_same_ledger_is_no_loss)
{
    Bytes older = read_bytes(campaign_path());
    run("note synced");
    Bytes newer = read_bytes(campaign_path());
    campaign_restore(older);
    table_open((TerminalSetup){0});
    write_bytes_to(FORMAT("%s.new", campaign_path()), newer);
    ck_assert_int_eq(rename(FORMAT("%s.new", campaign_path()), campaign_path()), 0);
    await_text(dm, "synced");
    await_no_text(dm, LOST);
}
