/* The campaign file, as other programs and accidents leave it. */
#include <unistd.h>

#include "support/files.h"

FIXTURE(campaign_start_with_party, campaign_close)

TEST(the_views_answer_a_curious_dm)
{
    run("damage Brom 2d6 --roll 7");
    run("item add Mira torch --count 3");
    run("luck spend Mira save");
    run("luck spend Brom save");
    run("undo");
    ck_assert_str_eq(sql("SELECT before || ' ' || after FROM history WHERE owner = 'Brom' AND "
                         "field = 'hp' AND kind = 'damage'"),
                     "40 33");
    ck_assert_str_eq(
        sql("SELECT character || ' ' || total FROM roll WHERE dice = '2d6' ORDER BY entry DESC"),
        "Brom 7");
    ck_assert_str_eq(sql("SELECT character || ' ' || count FROM gear WHERE item = 'torch'"),
                     "Mira 3");
    ck_assert_str_eq(
        sql("SELECT group_concat(character || ' ' || use || ' ' || luck) FROM luck_spent"),
        "Mira save 1");
}

TEST(init_never_replaces_a_file)
{
    refused(NULL, "init");
    campaign("characters.length=2");
}

TEST(a_missing_file_is_not_created)
{
    campaign_close();
    unlink(campaign_path());
    assert_contains(file_fails("damage Brom 1"), "init");
    ck_assert_int_ne(access(campaign_path(), F_OK), 0);
}

static const char *const FOREIGN[] = {"", "name,race\nBrom,dwarf\n"};

TEST_EACH(a_foreign_file_is_named_as_such, FOREIGN)
{
    campaign_close();
    ck_assert_int_eq(rename(campaign_file("foreign", FOREIGN[_i]), campaign_path()), 0);
    assert_contains(file_fails("show"), "not a luckbook campaign");
}

TEST(another_programs_database_is_left_alone)
{
    campaign_close();
    sql("PRAGMA application_id = 7");
    sql("PRAGMA journal_mode = WAL");
    assert_contains(file_fails("note hello"), "not a luckbook campaign");
    ck_assert_str_eq(sql("PRAGMA journal_mode"), "wal");
}

TEST(a_file_that_is_too_new_says_so)
{
    campaign_close();
    sql("PRAGMA user_version = 999");
    assert_contains(file_fails("show"), "newer");
}

TEST(a_file_that_was_cut_short_is_damaged)
{
    campaign_close();
    ck_assert_int_eq(truncate(campaign_path(), 9000), 0);
    assert_contains(file_fails("verify"), "damaged");
}

TEST(a_file_that_a_sync_tool_replaced_is_read_afresh)
{
    const char *copy = FORMAT("%s.copy", campaign_path());
    ck_assert_str_eq(sql(FORMAT("VACUUM INTO '%s'", copy)), "done");
    run("damage Brom 10");
    ck_assert_int_eq(rename(copy, campaign_path()), 0);
    run("damage Brom 1");
    campaign_close();
    sheet("Brom", "hp.current=39");
}

TEST(a_change_is_in_the_one_file_as_soon_as_it_is_done)
{
    run("drain Brom 1");
    ck_assert_str_eq(sql("SELECT rule FROM ledger ORDER BY id DESC"), "L3");
    ck_assert_str_eq(sql("SELECT value FROM sheet WHERE character = 'Brom' AND field = 'race'"),
                     "human");
    ck_assert_int_ne(access(FORMAT("%s-journal", campaign_path()), F_OK), 0);
    ck_assert_int_ne(access(FORMAT("%s-wal", campaign_path()), F_OK), 0);
}

static const char *const REWRITES[] = {
    "DELETE FROM command",           "DELETE FROM entry",           "DELETE FROM change",
    "UPDATE command SET note = 'x'", "UPDATE entry SET text = 'x'", "UPDATE change SET after = 1",
};

TEST_EACH(the_ledger_can_only_be_added_to, REWRITES)
{
    ck_assert_str_eq(sql(REWRITES[_i]), "append only");
}

TEST(undo_leaves_the_old_rows_as_they_were)
{
    run("damage Brom 5");
    const char *rows = FORMAT(
        "SELECT group_concat(field || quote(before) || quote(after)) FROM change WHERE entry <= %d",
        number_in(NULL, "entries.0.id"));
    const char *before = sql(rows);
    run("undo");
    ck_assert_str_eq(sql(rows), before);
}

static const char *const TAMPERING[] = {
    "UPDATE state SET value = 39 WHERE field = 'hp' AND value = 40",
    "DELETE FROM state WHERE field = 'luck'",
    "INSERT INTO state SELECT entity, 'hp.temp', 5 FROM state WHERE value = 'Brom'",
};

TEST_EACH(verify_finds_a_state_that_the_ledger_does_not_give, TAMPERING)
{
    run("verify");
    ck_assert_str_eq(sql(TAMPERING[_i]), "done");
    assert_contains(file_fails("verify"), "ledger");
}

static const char *const NONSENSE[] = {
    "UPDATE state SET value = 'lots' WHERE field = 'hp'",
    "UPDATE state SET value = 9000000000 WHERE field = 'hp'",
    "UPDATE state SET value = '[{' WHERE field = 'classes'",
    "DELETE FROM state WHERE field = 'name'",
};

TEST_EACH(nonsense_in_the_state_is_reported_as_damage, NONSENSE)
{
    ck_assert_str_eq(sql(NONSENSE[_i]), "done");
    assert_contains(file_fails("damage Brom 1"), "damaged");
}
