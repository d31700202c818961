/* Verifying and copying a campaign that is large enough to be read in steps, while others write. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/io/unfinished.h"
#include "store/transfer/snapshot.h"
#include "support/files.h"

static const char *folder; /* for copies */

static void set_up(void)
{
    campaign_start_with_party();
    folder = scratch_folder();
    setenv("TMPDIR", folder, 1);
    run("add Ogre --npc --hp 500");
    run("damage Brom 3");
    run("damage Brom 4");
    sql("DROP TRIGGER change_update");
    sql("DROP TRIGGER change_delete");
    ck_assert_str_eq(sql("CREATE TABLE ballast AS SELECT zeroblob(1500000)"), "done");
}

FIXTURE(set_up, campaign_close)

static int count_files(void)
{
    int count = 0;
    DIR *files = opendir(folder);
    ck_assert_ptr_nonnull(files);
    while (readdir(files))
        count++;
    closedir(files);
    return count;
}

TEST(a_sound_one_is_counted_and_no_copy_is_left)
{
    int files = count_files();
    const char *changes = sql("SELECT count(*) FROM change");
    const char *entries = sql("SELECT count(*) FROM entry");
    run("verify");
    answer("ok=true changes=%s entries=%s", changes, entries);
    ck_assert_int_eq(count_files(), files);
}

TEST(the_copy_that_a_killed_one_left_is_cleared_by_the_next)
{
    const char *left = FORMAT("%s/luckbook-verify" UNFINISHED_SUFFIX "abc123", folder);
    write_bytes_to(left, read_bytes(campaign_path()));
    run("verify");
    ck_assert_int_ne(access(left, F_OK), 0);
}

#define LAST_ENTRY "(SELECT max(id) FROM entry)"

static const struct {
    const char *damage, *cause;
} FAULTS[] = {
    {"UPDATE change SET before = 1 WHERE field = 'race'", "changes race from a value"},
    {"UPDATE change SET before = NULL WHERE entry = " LAST_ENTRY, "that it did not have"},
    {"UPDATE change SET before = before || ' ' WHERE entry = " LAST_ENTRY, "that it did not have"},
    {"DELETE FROM change WHERE entry = " LAST_ENTRY " - 1", "that it did not have"},
    {"DELETE FROM change WHERE entry = " LAST_ENTRY, "of Brom is not what the ledger gives"},
    {"INSERT INTO change VALUES (0, 1, 'x', NULL, NULL)", "change refers to a missing entry"},
    {"INSERT INTO change VALUES (999, 1, 'x', NULL, NULL)", "change refers to a missing entry"},
    {"INSERT INTO change VALUES (1, 999, 'x', NULL, NULL)", "change refers to a missing entity"},
    {"DELETE FROM entity WHERE id = 10", "refers to a missing entity"},
    {"UPDATE state SET value = 'Bram' WHERE value = 'Brom'", "name of Brom is not what"},
    {"UPDATE state SET value = CAST(value AS BLOB) WHERE value = 'Brom'", "name of Brom is not"},
    {"DELETE FROM state WHERE value = 'Brom'", "name of Brom is not what"},
    {"INSERT INTO state VALUES (10, 'x', 1)", "x of Brom is not what"},
    {"INSERT INTO state VALUES (999, 'hp', 1)", "hp of something unknown"},
    /* Only SQLite's own check sees an index that lacks rows. */
    {"CREATE INDEX few ON command (words) WHERE id = 1; PRAGMA writable_schema = ON; UPDATE "
     "sqlite_schema SET sql = 'CREATE INDEX few ON command (words)' WHERE name = 'few'",
     "garbled"},
};

TEST_EACH(a_fault_is_named_as_the_campaigns_own, FAULTS)
{
    campaign_close();
    sqlite3 *db = NULL;
    sqlite3_open(campaign_path(), &db);
    ck_assert_int_eq(sqlite3_exec(db, FAULTS[_i].damage, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
    int files = count_files();
    const char *message = file_fails("verify");
    assert_contains(message, FORMAT("%s is damaged", campaign_path()));
    assert_contains(message, FAULTS[_i].cause);
    assert_contains(file_fails("backup %s/copy", folder), FAULTS[_i].cause);
    ck_assert_int_eq(count_files(), files);
}

TEST(with_no_place_for_a_copy_it_is_verified_where_it_is)
{
    setenv("TMPDIR", FORMAT("%s/missing", folder), 1);
    run("verify");
    sql("DELETE FROM state WHERE value = 'Brom'");
    assert_contains(file_fails("verify"), "is not what the ledger gives");
}

/* Another program, which tries to commit at every chance, and never waits. */
static struct {
    sqlite3 *db;
    int wanted, made, refused;
} writer;

static void try_to_commit(void)
{
    if (writer.made < writer.wanted) {
        bool made = sqlite3_exec(writer.db, "INSERT INTO ballast VALUES (randomblob(9000))", NULL,
                                 NULL, NULL) == SQLITE_OK;
        writer.made += made;
        writer.refused += !made;
    }
}

static void start_writer(int commits)
{
    sqlite3_open(campaign_path(), &writer.db);
    sqlite3_exec(writer.db, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
    writer.wanted = commits;
    writer.made = writer.refused = 0;
}

/* The writer has a turn after each of the copy's transactions. */
static int after_statement(unsigned event, void *db, void *statement, void *time)
{
    (void)event, (void)db, (void)time;
    if (text_equal(sqlite3_sql(statement), "COMMIT"))
        try_to_commit();
    return 0;
}

static void copy_during_commits(int commits)
{
    Error error = {0};
    Store *store = store_open(campaign_path(), &error);
    const char *copy = FORMAT("%s/copy", folder);
    write_bytes_to(copy, (Bytes){FORMAT(" "), 1});
    start_writer(commits);
    sqlite3_trace_v2(store->db, SQLITE_TRACE_PROFILE, after_statement, NULL);
    ck_assert_int_eq(take_snapshot(store, copy, &error), SQLITE_OK);
    ck_assert(verify_snapshot(store, copy, &(LedgerCounts){0}, &error));
    store_close(store);
    sqlite3_close(writer.db);
}

TEST_TIMES(commits_between_its_steps_go_through_and_are_all_in_the_copy, 7)
{
    copy_during_commits(_i);
    ck_assert_int_eq(writer.made, _i);
    ck_assert_int_eq(writer.refused, 0);
    ck_assert(file_holds(FORMAT("%s/copy", folder), read_bytes(campaign_path())));
}

TEST(a_writer_that_never_rests_cannot_keep_a_copy_from_ending)
{
    enum { ENDLESS = 1000 };
    copy_during_commits(ENDLESS);
    ck_assert_int_gt(writer.made, 10);
    ck_assert_int_lt(writer.made, ENDLESS);
}

static int count_statement(unsigned event, void *count, void *statement, void *text)
{
    (void)event, (void)text;
    *(int *)count += strstr(sqlite3_sql(statement), "FROM change") != NULL;
    return 0;
}

TEST(the_ledger_is_read_in_the_copy_and_so_under_no_lock_of_the_campaigns)
{
    Error error = {0};
    Store *store = store_open(campaign_path(), &error);
    int readings = 0;
    sqlite3_trace_v2(store->db, SQLITE_TRACE_STMT, count_statement, &readings);
    ck_assert(store_verify(store, &(LedgerCounts){0}, &error));
    ck_assert_int_eq(readings, 0);
    store_close(store);
}

TEST(no_copy_is_made_that_would_lack_another_programs_write_ahead_log)
{
    Error error = {0};
    Store *store = store_open(campaign_path(), &error);
    start_writer(1);
    ck_assert_int_eq(sqlite3_exec(writer.db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL),
                     SQLITE_OK);
    try_to_commit();
    ck_assert(!store_backup(store, FORMAT("%s/copy", folder), &error));
    assert_contains(error.message, "write-ahead log");
    store_close(store);
    sqlite3_close(writer.db);
}
