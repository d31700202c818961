/* No campaign is lost to a name that SQLite claims, to its leftovers, or to another file of ours.
 */
#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define shell(...) run_program("", FORMAT("%s %s", luckbook_binary(), FORMAT(__VA_ARGS__)))

static const char *beside(const char *ending)
{
    return FORMAT("%s%s", campaign_path(), ending);
}

static const char *const CLAIMED[] = {"-journal", "-wal", "-shm", "-Journal", "-WAL"};
static const char *const WRITERS[] = {"export -o", "report -o", "sheet Brom -o", "sheet --all -o"};

TEST_EACH(no_file_of_ours_takes_a_name_that_sqlite_claims, CLAIMED)
{
    const char *path = beside(CLAIMED[_i]);
    const char *link_to_it = beside(".link");
    ck_assert_int_eq(symlink(strrchr(path, '/') + 1, link_to_it), 0);
    for (int i = 0; i < COUNT_OF(WRITERS); i++) {
        assert_contains(rejected("%s %s", WRITERS[i], path), "SQLite");
        assert_contains(rejected("%s %s", WRITERS[i], link_to_it), "SQLite");
    }
    rejected("sheet --all -o %s/", path);
    rejected("backup %s", path);
    ck_assert_int_eq(shell("-f %s init", path).status, 2);
    ck_assert_int_eq(shell("-f %s demo", path).status, 2);
    ck_assert_int_ne(access(path, F_OK), 0);
    run("backup %s.luckbook", path);
}

TEST_TIMES(a_file_that_has_such_a_name_already_is_not_deleted, 4)
{
    const char *path = beside(CLAIMED[_i % 2]);
    Bytes content = read_bytes(_i < 2 ? campaign_path() : campaign_file("diary", "Day one."));
    const char *link_to_campaign = beside(".link");
    ck_assert_int_eq(symlink(campaign_path(), link_to_campaign), 0);
    write_bytes_to(path, content);
    Error error = {0};
    ck_assert(book_changed_elsewhere(campaign_console()->book));
    attempt_for("damage Brom 1", &error);
    assert_contains(error.message, "Rename it");
    ck_assert_int_eq(shell("show").status, 3);
    ck_assert_int_eq(shell("-f %s show", link_to_campaign).status, 3);
    ck_assert_int_eq(shell("-f %s show", path).status, _i < 2 ? 0 : 3);
    ck_assert(file_holds(path, content));
    ck_assert_int_eq(rename(path, beside(".other")), 0);
    run("damage Brom 1");
}

TEST_TIMES(a_new_campaign_does_not_delete_one_that_has_its_journals_name, 2)
{
    Bytes content = read_bytes(campaign_path());
    const char *other = FORMAT("%s%s", beside(".new"), CLAIMED[_i]);
    write_bytes_to(other, content);
    assert_contains(shell("-f %s init", beside(".new")).messages, "Rename it");
    ck_assert(file_holds(other, content));
    ck_assert_int_ne(access(beside(".new"), F_OK), 0);
}

/* The journal, or the write-ahead log, that a crash in the middle of a change would leave. */
static Bytes leftover(bool of_log)
{
    sqlite3 *db = NULL;
    campaign_close();
    ck_assert_int_eq(sqlite3_open(campaign_path(), &db), SQLITE_OK);
    const char *change = of_log ? "PRAGMA journal_mode = WAL; PRAGMA user_version = 77"
                                : "PRAGMA synchronous = OFF; BEGIN; PRAGMA user_version = 77; "
                                  "DELETE FROM state";
    ck_assert_int_eq(sqlite3_exec(db, change, NULL, NULL, NULL), SQLITE_OK);
    Bytes left = read_bytes(beside(CLAIMED[of_log]));
    sqlite3_close(db);
    return left;
}

TEST_TIMES(a_leftover_is_not_played_into_a_backup_that_is_copied_over_the_campaign, 2)
{
    run("backup %s", beside(".old"));
    run("damage Brom 5");
    Bytes left = leftover(_i);
    Bytes backup = read_bytes(beside(".old"));
    write_bytes_to(campaign_path(), backup);
    write_bytes_to(beside(CLAIMED[_i]), left);
    assert_contains(shell("show").messages, "left by another copy");
    ck_assert(file_holds(campaign_path(), backup));
    ck_assert_int_eq(unlink(beside(CLAIMED[_i])), 0);
    sheet("Brom", "hp.current=40");
}

TEST_TIMES(no_backup_is_made_beside_a_leftover, 3)
{
    const char *left = FORMAT("%s%s", beside(".copy"), CLAIMED[_i]);
    write_bytes_to(left, leftover(false));
    assert_contains(refused(NULL, "backup %s", beside(".copy")), left);
    ck_assert_int_ne(access(beside(".copy"), F_OK), 0);
}

TEST(a_sessions_backup_passes_over_the_number_of_a_leftover)
{
    ck_assert_int_eq(mkdir(beside(".backups"), 0700), 0);
    write_bytes_to(beside(".backups/0001-session-1.luckbook-journal"), leftover(false));
    run("session start");
    run("session end");
    ck_assert_int_eq(shell("-f %s verify", beside(".backups/0002-session-1.luckbook")).status, 0);
}

TEST_EACH(no_output_replaces_a_campaign_under_any_of_its_names, WRITERS)
{
    const char *const names[] = {beside(".html"), beside(".soft"), beside(".hard")};
    run("backup %s", names[0]);
    ck_assert_int_eq(symlink(names[0], names[1]), 0);
    ck_assert_int_eq(link(names[0], names[2]), 0);
    Bytes backup = read_bytes(names[0]);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_contains(rejected("%s %s", WRITERS[_i], names[i]), "is a campaign");
        ck_assert(file_holds(names[i], backup));
    }
}

TEST(a_folder_of_sheets_replaces_no_campaign_in_it)
{
    const char *folder = scratch_folder();
    run("backup %s/mira.html", folder);
    assert_contains(rejected("sheet --all --format html -o %s", folder), "is a campaign");
}
