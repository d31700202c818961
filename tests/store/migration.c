/* Migration, as a later release would do it: with two more steps than this one has. */
#include "faulty_disk.h"
#include "store/database.h"
#include "support/files.h"

FIXTURE(campaign_start_with_party, campaign_close)

#define FIRST_STEP "CREATE TABLE map (name TEXT) STRICT; INSERT INTO map VALUES ('Barrow')"
/* It rebuilds a table that others refer to. */
#define SECOND_STEP                                                                      \
    "CREATE TABLE new (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, colour TEXT) STRICT;" \
    "INSERT INTO new SELECT id, kind, name FROM entity, map; DROP TABLE entity;"         \
    "PRAGMA legacy_alter_table = ON; ALTER TABLE new RENAME TO entity"

static Error open_in_later_release(const char *second_step)
{
    Words steps = {0};
    for (int i = 0; i < FORMATS.count; i++)
        VEC_PUSH(&test_arena, &steps, FORMATS.items[i]);
    VEC_PUSH(&test_arena, &steps, FIRST_STEP);
    VEC_PUSH(&test_arena, &steps, second_step);
    Error error = {0};
    campaign_close();
    store_close(store_open_with(campaign_path(), (Formats){steps.items, steps.count}, &error));
    return error;
}

static void migrate_with(const char *second_step)
{
    Error error = open_in_later_release(second_step);
    ck_assert_str_eq(error.message, "");
    ck_assert_str_eq(sql("SELECT colour FROM entity"), "Barrow");
    ck_assert_str_eq(sql("PRAGMA user_version"), FORMAT("%d", FORMATS.count + 2));
}

TEST(the_steps_run_once_and_in_order_after_a_backup)
{
    const char *ledger = run("log");
    migrate_with(SECOND_STEP);
    migrate_with(SECOND_STEP);
    assert_contains(file_fails("show"), "newer");

    Words backups = campaign_backups();
    ck_assert_int_eq(backups.count, 1);
    assert_contains(backups.items[0], FORMAT("0001-format-%d.luckbook", FORMATS.count));
    campaign_restore(read_bytes(backups.items[0]));
    ck_assert_str_eq(run("log"), ledger);
}

static const char *const BAD_STEPS[] = {
    "INSERT INTO map VALUES ('Crypt'); INSERT INTO nowhere VALUES (1)",
    "DELETE FROM entity", /* runs, but breaks the ledger */
};

TEST_EACH(a_step_that_fails_takes_the_earlier_ones_with_it, BAD_STEPS)
{
    Bytes before = read_bytes(campaign_path());
    Error error = open_in_later_release(BAD_STEPS[_i]);
    ck_assert_int_eq(error.kind, ERROR_FILE);
    assert_contains(error.message, "Going from format");
    ck_assert(file_holds(campaign_path(), before));
}

TEST(without_a_backup_nothing_is_migrated)
{
    Bytes before = read_bytes(campaign_path());
    campaign_file("campaign.luck.backups", "in the way");
    ck_assert_int_eq(open_in_later_release(SECOND_STEP).kind, ERROR_FILE);
    ck_assert(file_holds(campaign_path(), before));
}

TEST(a_migration_that_is_killed_is_done_again)
{
    const int steps_apart = 5;
    Bytes before = read_bytes(campaign_path());
    faulty_disk_mount();
    campaign_close();
    int step = 1;
    for (; killed_at(step, migrate_with, SECOND_STEP); step += steps_apart) {
        migrate_with(SECOND_STEP);
        campaign_restore(before);
    }
    ck_assert_int_gt(step, 1);
}
