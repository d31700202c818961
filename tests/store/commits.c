/* A command is wholly there or wholly absent, whichever step of its commit goes wrong. */
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "faulty_disk.h"
#include "support/files.h"

enum { SOME_EVENING = 1746298800 };

static void set_up(void)
{
    faulty_disk_mount();
    campaign_start_with_party();
    run("session start");
    run("drain Brom 1");
}

FIXTURE(set_up, campaign_finish)

/* One command, with the campaign as it is without it and with it. */
typedef struct {
    const char *command;
    Bytes file_before, file_after;
    const char *before, *after;
    int steps;
} Rehearsal;

static const char *verified_campaign(void)
{
    run("verify");
    return FORMAT("%s%s", run("show"), run("log"));
}

static void give(const char *command)
{
    campaign_backdate(SOME_EVENING);
    run("%s", command);
}

static Rehearsal rehearse(const char *command)
{
    if (text_equal(command, "run"))
        command = FORMAT("run %s", campaign_file("script", "damage Brom 3\nundo\ngold Mira 5\n"));
    Rehearsal rehearsal = {command, read_bytes(campaign_path()), .before = verified_campaign()};
    faulty_disk_plan(NO_FAULT, 0);
    give(command);
    rehearsal.steps = (int)strlen(faulty_disk_steps());
    rehearsal.after = verified_campaign();
    rehearsal.file_after = read_bytes(campaign_path());
    ck_assert_int_gt(rehearsal.steps, 10);
    ck_assert(!text_equal(rehearsal.before, rehearsal.after));
    return rehearsal;
}

/* A file with the very bytes of one that was verified needs no more checking. */
static bool is_there(const Rehearsal *rehearsal, int step)
{
    run("log --last 1"); /* the first to read rolls back what was left half done */
    if (file_holds(campaign_path(), rehearsal->file_before))
        return false;
    if (file_holds(campaign_path(), rehearsal->file_after))
        return true;
    const char *now = verified_campaign();
    ck_assert_msg(text_equal(now, rehearsal->before) || text_equal(now, rehearsal->after),
                  "step %d left half of `%s`", step, rehearsal->command);
    return text_equal(now, rehearsal->after);
}

static const char *const COMMANDS[] = {
    "damage party 2d6",
    "add Osk --race human --class cleric:4 --hp 22",
    "advance 2 days",
    "undo",
    "run",
    "session end",
};

static void kill_at_each_step(const char *command)
{
    Rehearsal rehearsal = rehearse(command);
    bool committed = false;
    for (int step = 1; step <= rehearsal.steps; step++) {
        campaign_restore(rehearsal.file_before);
        ck_assert(killed_at(step, give, rehearsal.command));
        bool there = is_there(&rehearsal, step);
        ck_assert_msg(there || !committed, "step %d lost what an earlier kill kept", step);
        committed = there;
    }
    ck_assert(committed);
}

TEST_EACH(a_kill_at_any_step_leaves_all_or_nothing, COMMANDS)
{
    kill_at_each_step(COMMANDS[_i]);
}

TEST(a_killed_import_leaves_all_or_nothing)
{
    const char *export = campaign_file("export", printed("export"));
    campaign_close();
    campaign_start();
    kill_at_each_step(FORMAT("import %s", export));
}

static void fail_each_step(const Rehearsal *rehearsal, Fault fault)
{
    int failures = 0;
    for (int step = 1; step <= rehearsal->steps; step++) {
        Error error = {0};
        campaign_restore(rehearsal->file_before);
        campaign_backdate(SOME_EVENING);
        faulty_disk_plan(fault, step);
        attempt_for(rehearsal->command, &error);
        faulty_disk_plan(NO_FAULT, 0);

        bool said_there = !failed(&error) || text_starts_with(error.message, "The change is in");
        ck_assert_msg(is_there(rehearsal, step) == said_there, "step %d was misreported: %s", step,
                      error.message);
        if (said_there)
            continue;
        ck_assert_int_eq(error.kind, ERROR_FILE);
        assert_contains(error.message, fault == FILL_UP ? "is full" : "can't be read or written");
        /* As on the screen, the same connection tries again. */
        run("%s", rehearsal->command);
        ck_assert(is_there(rehearsal, step));
        failures++;
    }
    ck_assert_int_gt(failures, 0);
}

TEST_EACH(one_failed_write_or_sync_at_any_step_is_reported_truly, COMMANDS)
{
    Rehearsal rehearsal = rehearse(COMMANDS[_i]);
    fail_each_step(&rehearsal, FAIL_ONCE);
}

static const Fault LASTING[] = {BREAK_DOWN, FILL_UP};

TEST_EACH(a_disk_that_stays_broken_or_full_from_any_step_loses_nothing, LASTING)
{
    Rehearsal rehearsal =
        rehearse(FORMAT("note %09000d", 0)); /* long enough to make the file grow */
    fail_each_step(&rehearsal, LASTING[_i]);
}

/* What a power cut would take is whatever hasn't been synced, which no kill can show. */
TEST(each_write_is_synced_before_the_next_stage_relies_on_it)
{
    faulty_disk_plan(NO_FAULT, 0);
    run("damage Brom 1");
    ck_assert_msg(fnmatch("+(j)JjJ+(d)DxX", faulty_disk_steps(), FNM_EXTMATCH) == 0, "%s",
                  faulty_disk_steps());
}

static void just_run(const char *command)
{
    run("%s", command);
}

TEST(a_repair_that_was_killed_can_be_done_again)
{
    const int steps_apart = 3;
    const char *sound = verified_campaign();
    sql("UPDATE state SET value = 1 WHERE field = 'hp'");
    Bytes damaged = read_bytes(campaign_path());
    campaign_close();
    int step = 1;
    for (; killed_at(step, just_run, "verify --repair"); step += steps_apart) {
        run("verify --repair");
        ck_assert(text_equal(verified_campaign(), sound));
        campaign_restore(damaged);
    }
    ck_assert_int_gt(step, 1);
}

/* The usual advice, to work on a copy, would give a copy that is half written. */
TEST(a_read_only_file_that_a_kill_left_is_not_read_without_its_journal)
{
    obey_file_modes();
    Rehearsal rehearsal = rehearse("damage Brom 1");
    campaign_restore(rehearsal.file_before);
    ck_assert(killed_at(rehearsal.steps - 3, give, rehearsal.command));
    ck_assert_int_eq(chmod(campaign_path(), 0400), 0);
    assert_contains(file_fails("show"), "together with its -journal");
    ck_assert_int_eq(chmod(campaign_path(), 0600), 0);
    sheet("Brom", "hp.current=32");
}

TEST(an_init_that_was_killed_says_how_to_start_again)
{
    const int steps_apart = 7;
    campaign_close();
    for (int step = 1; unlink(campaign_path()) == 0 && killed_at(step, just_run, "init");
         step += steps_apart) {
        Error error = {0};
        attempt_for("verify", &error);
        if (failed(&error))
            assert_contains(error.message, "If init was cut short, delete it");
        campaign_close();
    }
}
