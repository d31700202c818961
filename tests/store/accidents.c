/* What befalls a sound file while luckbook has it open. */
#include <libgen.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST_TIMES(a_read_only_file_or_folder_is_read_and_takes_changes_once_it_is_writable, 2)
{
    const char *path = _i ? dirname(FORMAT("%s", campaign_path())) : campaign_path();
    obey_file_modes();
    campaign_close();
    ck_assert_int_eq(chmod(path, 0500), 0);
    Error error = {0};
    attempt_for("damage Brom 1", &error);
    ErrorKind reading = attempt("verify");
    ck_assert_int_eq(chmod(path, 0700), 0);

    ck_assert_int_eq(error.kind, ERROR_FILE);
    assert_contains(error.message, "read-only, so nothing was recorded");
    ck_assert_int_eq(reading, ERROR_NONE);
    run("damage Brom 2");
    sheet("Brom", "hp.current=38");
}

TEST(a_limit_on_file_size_gets_a_message_and_not_a_signal)
{
    Finished limited = run_with_file_limit(2000, "damage Brom 1");
    ck_assert_int_eq(limited.status, 3);
    assert_contains(limited.messages, "can't be read or written");
    sheet("Brom", "hp.current=40");
}

TEST(a_deleted_campaign_can_be_saved_by_whoever_has_it_open)
{
    run("damage Brom 5");
    ck_assert_int_eq(unlink(campaign_path()), 0);
    assert_contains(file_fails("damage Brom 1"), "has been deleted or moved");
    run("backup %s", campaign_path());
    run("damage Brom 2");
    campaign_close();
    sheet("Brom", "hp.current=33");
}

TEST(another_copy_with_as_many_commits_is_read_afresh_when_written_over_this_one)
{
    Bytes common = read_bytes(campaign_path());
    run("damage Mira 4");
    Bytes elsewhere = read_bytes(campaign_path());
    campaign_restore(common);
    run("damage Brom 9");
    write_bytes_to(campaign_path(), elsewhere);
    run("damage Brom 1");
    campaign_close();
    sheet("Brom", "hp.current=39");
    sheet("Mira", "hp.current=15");
}

TEST(a_file_replaced_in_the_middle_of_a_script_is_not_reported_as_written)
{
    const char *copy = FORMAT("%s.copy", campaign_path());
    run("backup %s", copy);
    Error error = {0};
    Console console = {.path = campaign_path(), .in_script = true};
    Words words = words_cut(&test_arena, "damage Brom 1", ' ');
    ck_assert(console_open(&console, &error) && book_begin_batch(console.book, &error) &&
              command_run(&console, &test_arena, words, NULL, &error));
    ck_assert_int_eq(rename(copy, campaign_path()), 0);
    ck_assert(!book_end_batch(console.book, &error));
    book_close(console.book);
    assert_contains(error.message, "replaced or deleted just now, so nothing was recorded");
    sheet("Brom", "hp.current=40");
}

TEST(a_file_that_a_newer_release_migrates_meanwhile_is_not_written)
{
    const char *format = sql("PRAGMA user_version");
    sql("PRAGMA user_version = 999");
    assert_contains(file_fails("damage Brom 1"), "newer");
    sql(FORMAT("PRAGMA user_version = %s", format));
}

static Finished run_with_output(const char *command, const char *redirection)
{
    const char *line = FORMAT("exec %s %s %s", luckbook_binary(), command, redirection);
    return run_program("", FORMAT("/bin/sh -c %s", word_quote(&test_arena, line)));
}

static const char *const PRINTERS[] = {"log", "export", "export --format csv", "--json show"};

TEST(a_reader_that_has_gone_is_no_failure_and_the_change_is_kept)
{
    int ends[2];
    const int named_in_shell = 9;
    campaign_close();
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(dup2(ends[1], named_in_shell), named_in_shell);
    close(ends[0]);
    for (int i = 0; i <= COUNT_OF(PRINTERS); i++) {
        Finished piped =
            run_with_output(i < COUNT_OF(PRINTERS) ? PRINTERS[i] : "damage Brom 1", ">&9");
        ck_assert_int_eq(piped.status, 0);
        ck_assert_str_eq(piped.messages, "");
    }
    sheet("Brom", "hp.current=39");
}

static const char *const NOWHERE[] = {">/dev/full", ">&-"};

TEST_EACH(an_answer_that_cannot_be_written_says_that_the_change_is_kept, NOWHERE)
{
    Finished lost = run_with_output("damage Brom 1", NOWHERE[_i]);
    ck_assert_int_eq(lost.status, 0);
    assert_contains(lost.messages, "recorded all the same");
    sheet("Brom", "hp.current=39");
    ck_assert_int_eq(run_with_output("export", NOWHERE[_i]).status, 3);
}

static const char *const READERS[] = {
    "report",    "show",     "--json log", "sheet Brom",   "verify",       "verify --repair",
    "--version", "roll 1d6", "help",       "rules export", "session list", "--complete a b c",
};

TEST_EACH(a_lost_answer_is_a_failure_where_nothing_was_recorded, NOWHERE)
{
    for (int i = 0; i < COUNT_OF(READERS); i++)
        ck_assert_msg(run_with_output(READERS[i], NOWHERE[_i]).status == 3, "%s", READERS[i]);
    Finished lost = run_with_output(FORMAT("run %s", campaign_file("s", "show\n")), NOWHERE[_i]);
    ck_assert_int_eq(lost.status, 3);
    assert_contains(lost.messages, "could not be written in full. Check");
}

TEST(a_lost_answer_is_no_failure_after_any_kind_of_change)
{
    const char *const changes[] = {
        FORMAT("run %s", campaign_file("script", "damage Brom 1\nshow\n")),
        "undo",
        FORMAT("-f %s.new init", campaign_path()),
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Finished lost = run_with_output(changes[i], ">/dev/full");
        ck_assert_int_eq(lost.status, 0);
        assert_contains(lost.messages, "recorded all the same");
    }
}
