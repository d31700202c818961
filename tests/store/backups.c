/* The backups that luckbook keeps by itself, and repair. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "faulty_disk.h"
#include "support/files.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *backup_names(void)
{
    Words paths = campaign_backups();
    Text names = {.arena = &test_arena};
    for (int i = 0; i < paths.count; i++)
        text_join(&names, " ", "%s", strrchr(paths.items[i], '/') + 1);
    return text_string(&names);
}

static void play_sessions(int count)
{
    for (int i = 0; i < count; i++) {
        run("session start");
        run("session end");
    }
}

TEST(the_end_of_a_session_keeps_a_backup_that_holds_it)
{
    run("session start");
    run("damage Brom 5");
    ck_assert_str_eq(backup_names(), "");
    run("session end");
    const char *ledger = run("log");
    run("damage Brom 5");
    ck_assert_str_eq(backup_names(), "0001-session-1.luckbook");
    campaign_restore(read_bytes(campaign_backups().items[0]));
    ck_assert_str_eq(run("log"), ledger);
}

TEST(a_session_that_ends_twice_has_two)
{
    play_sessions(1);
    run("undo");
    run("session end");
    ck_assert_str_eq(backup_names(), "0001-session-1.luckbook 0002-session-1.luckbook");
}

TEST(only_the_last_ten_sessions_are_kept_and_no_other_file_is_dropped)
{
    play_sessions(1);
    campaign_file("campaign.luck.backups/0002-before-repair.luckbook", "");
    campaign_file("campaign.luck.backups/0002-session-1-mine.luckbook", "");
    play_sessions(11);
    ck_assert_int_eq(campaign_backups().count, 12);
    ck_assert(text_starts_with(
        backup_names(),
        "0002-before-repair.luckbook 0002-session-1-mine.luckbook 0004-session-3.luckbook"));
}

static const char *two_sessions_and(const char *line)
{
    return campaign_file(
        "script", FORMAT("session start\nsession end\nsession start\nsession end\n%s\n", line));
}

TEST(a_script_keeps_one_once_it_is_committed)
{
    rejected("run %s", two_sessions_and("damage Nobody 1"));
    run("note 'no backup is owed for that'");
    ck_assert_str_eq(backup_names(), "");
    run("run %s", two_sessions_and("damage Brom 1"));
    ck_assert_str_eq(backup_names(), "0001-session-2.luckbook");
    campaign_restore(read_bytes(campaign_backups().items[0]));
    sheet("Brom", "hp.current=39");
}

TEST(a_backup_that_fails_is_a_remark_and_the_entry_stands)
{
    campaign_file("campaign.luck.backups", "in the way");
    run("session start");
    assert_contains(run("session end"), "no backup was made");
    assert_contains(run("run %s", two_sessions_and("")), "no backup was made");
    assert_contains(printed("run %s", two_sessions_and("")), "no backup was made");
    ck_assert_str_eq(sql("SELECT count(*) FROM ledger WHERE kind = 'session_end'"), "5");
}

TEST(a_backup_that_fills_the_disk_leaves_no_part_and_drops_no_old_one)
{
    faulty_disk_mount();
    campaign_close();
    play_sessions(10);
    const char *names = backup_names();
    run("session start");
    Bytes open = read_bytes(campaign_path());
    /* A rehearsal tells at which step the copy starts. */
    Words kept = campaign_backups();
    Bytes oldest = read_bytes(kept.items[0]);
    faulty_disk_plan(NO_FAULT, 0);
    run("session end");
    int commit = (int)strcspn(faulty_disk_steps(), "X") + 1;
    ck_assert_int_eq(unlink(campaign_backups().items[kept.count - 1]), 0);
    write_bytes_to(kept.items[0], oldest);
    campaign_restore(open);

    faulty_disk_plan(FILL_UP, commit + 3);
    assert_contains(run("session end"), "disk is full");
    faulty_disk_plan(NO_FAULT, 0);
    ck_assert_str_eq(backup_names(), names);
}

static void damage_an_old_change(void)
{
    sql("DROP TRIGGER change_update");
    ck_assert_str_eq(sql("UPDATE change SET before = 1 WHERE field = 'race'"), "done");
}

TEST(a_damaged_campaign_pushes_out_no_good_backup_and_the_dm_is_told)
{
    play_sessions(10);
    const char *names = backup_names();
    Bytes sound = read_bytes(campaign_path());
    damage_an_old_change();
    run("session start");
    assert_contains(run("session end"),
                    FORMAT("no backup was made: %s is damaged", campaign_path()));
    ck_assert_str_eq(backup_names(), names);
    campaign_restore(sound);
}

TEST(a_huge_campaign_is_verified_only_before_a_backup_is_dropped)
{
    play_sessions(13);
    for (int i = 1; i <= 3; i++)
        campaign_file(FORMAT("campaign.luck.backups/%04d-session-%d.luckbook", i, i), "");
    ck_assert_str_eq(sql("CREATE TABLE ballast AS SELECT zeroblob(17000000)"), "done");
    play_sessions(1);
    ck_assert_int_eq(campaign_backups().count, 14);

    Bytes sound = read_bytes(campaign_path());
    damage_an_old_change();
    run("session start");
    assert_contains(run("session end"), "is damaged");
    ck_assert_int_eq(campaign_backups().count, 14);

    campaign_restore(sound);
    play_sessions(1);
    ck_assert_int_eq(campaign_backups().count, 10);
}

TEST(a_preview_keeps_none)
{
    run("session start");
    Console console = {.path = campaign_path()};
    ck_assert(command_preview(&console, &test_arena, words_cut(&test_arena, "session end", ' '),
                              &(Outcome){0}, &(Error){0}));
    book_close(console.book);
    ck_assert_str_eq(backup_names(), "");
}

TEST(the_scratch_demo_keeps_none)
{
    Console console = {0};
    Error error = {0};
    setenv("TMPDIR", scratch_folder(), 1);
    ck_assert(console_use_scratch_demo(&console, &error) &&
              command_run(&console, &test_arena, words_cut(&test_arena, "session end", ' '), NULL,
                          &error));
    book_close(console.book);
    ck_assert_int_ne(access(FORMAT("%s.backups", console.path), F_OK), 0);
}

static const char *const TAMPERING[] = {
    "UPDATE state SET value = 'lots' WHERE field = 'hp'",
    "INSERT INTO state VALUES (9999, 'hp', 1)",
    "DELETE FROM state",
};

TEST_EACH(repair_rebuilds_the_state_after_a_backup, TAMPERING)
{
    run("drain Brom 1");
    const char *before = FORMAT("%s%s", run("show"), run("log"));
    ck_assert_str_eq(sql(TAMPERING[_i]), "done");
    assert_contains(file_fails("verify"), "verify --repair");
    run("verify --repair");
    answer("ok=true backup=%s.backups/0001-before-repair.luckbook", campaign_path());
    ck_assert_str_eq(FORMAT("%s%s", run("show"), run("log")), before);

    campaign_restore(read_bytes(campaign_backups().items[0]));
    file_fails("verify");
    assert_contains(printed("verify --repair"), "Repaired.");
}

TEST(repair_leaves_a_sound_file_alone)
{
    Bytes sound = read_bytes(campaign_path());
    assert_contains(printed("verify --repair"), "All is well.");
    ck_assert(file_holds(campaign_path(), sound));
    ck_assert_str_eq(backup_names(), "");
}

static void repair_changes_nothing_after(const char *damage, const char *cause)
{
    Bytes sound = read_bytes(campaign_path());
    ck_assert_str_eq(sql(damage), "done");
    Bytes damaged = read_bytes(campaign_path());
    assert_contains(file_fails("verify --repair"), cause);
    ck_assert(file_holds(campaign_path(), damaged));
    campaign_restore(sound);
}

TEST(repair_needs_its_backup)
{
    campaign_file("campaign.luck.backups", "in the way");
    repair_changes_nothing_after("DELETE FROM state", "can't be written");
}

TEST(a_damaged_ledger_is_past_repair)
{
    sql("DROP TRIGGER change_update");
    repair_changes_nothing_after("UPDATE change SET before = 1 WHERE field = 'hp'", "past repair");
    repair_changes_nothing_after("UPDATE change SET after = 'x' WHERE field = 'hp'", "past repair");
}

TEST(repair_is_the_dms_alone_and_not_for_a_script)
{
    refused(NULL, "run %s", campaign_file("script", "verify --repair\n"));
    sit("Brom");
    assert_contains(refused(NULL, "verify --repair"), "DM's");
    spectate();
    refused(NULL, "verify --repair");
}
