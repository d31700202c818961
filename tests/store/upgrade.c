/* Older campaigns take new rules. To stand for a release that has one more setting, row and figure
 * than they know, those are cut out of the samples of format 1. */
#include <string.h>
#include <sys/stat.h>

#include "support/files.h"

#define SAMPLES "tests/store/formats/1/"

FIXTURE(campaign_start, campaign_finish)

static void cut_out_additions(void)
{
    static const char ROW[] = "{\"name\":\"permanency\",\"life\":1},";
    static const char FIGURE[] = ",\"aliases\":\"rogue\"";
    campaign_restore(read_bytes(SAMPLES "campaign.luckbook"));
    sql("DROP TRIGGER change_update");
    sql("DROP TRIGGER change_delete");
    sql("DELETE FROM change WHERE field IN ('hp.light_rest', 'life.restoration_most')");
    sql("DELETE FROM state WHERE field IN ('hp.light_rest', 'life.restoration_most')");
    static const char *const COLUMNS[][2] = {
        {"change", "before"}, {"change", "after"}, {"state", "value"}};
    for (int i = 0; i < COUNT_OF(COLUMNS); i++)
        sql(FORMAT("UPDATE %s SET %s = replace(replace(%s, '%s', ''), '%s', '') WHERE entity = 2 "
                   "AND field IN ('spell', 'class')",
                   COLUMNS[i][0], COLUMNS[i][1], COLUMNS[i][1], ROW, FIGURE));
    ck_assert_str_eq(sql("SELECT count(*) FROM state WHERE value LIKE '%permanency%' OR value LIKE "
                         "'%\"aliases\":\"rogue\"%'"),
                     "0");
}

static void make_read_only(void)
{
    obey_file_modes();
    ck_assert_int_eq(chmod(campaign_path(), 0444), 0);
}

static void import_an_older_export(void)
{
    campaign_close();
    Bytes fresh = read_bytes(campaign_path());
    cut_out_additions();
    make_read_only();
    const char *lines = printed("export");
    assert_contains(lines, "\"format\":1,");
    chmod(campaign_path(), 0644);
    campaign_restore(fresh);
    run("import %s", campaign_file("older.jsonl", lines));
}

/* As a campaign of this format will be to a release that adds a rule and no format. */
static void open_with_the_same_format(void)
{
    cut_out_additions();
    sql(read_bytes("schema/2.sql").bytes);
    sql("PRAGMA user_version = 2");
}

static void (*const OPENINGS[])(void) = {cut_out_additions, import_an_older_export,
                                         open_with_the_same_format};

static void assert_has_additions(void)
{
    const char *rules = printed("rules export");
    assert_contains(rules, "light_rest = 1");
    assert_contains(rules, "[spell.permanency]");
    assert_contains(rules, "aliases = rogue");
}

TEST_EACH(what_it_lacked_is_there_and_can_be_changed, OPENINGS)
{
    OPENINGS[_i]();
    assert_has_additions();
    run("rules set hp.light_rest 2");
    run("rules set life.restoration_most 3");
    run("rules set spell.permanency.life 4");
    run("verify");
    run("backup %s.copy", campaign_path());
    assert_contains(printed("export"), "\"format\":2,");
    for (int i = 0; i < 3; i++)
        run("undo");
    assert_has_additions();
}

TEST_EACH(one_entry_records_it_and_cannot_be_undone, OPENINGS)
{
    OPENINGS[_i]();
    run("note on we go");
    campaign_close();
    run("note and on");
    run("log --kind upgrade");
    answer("length=1");
    assert_contains(refused(NULL, "undo %d", number_in(NULL, "0.id")), "not of a kind");
    while (attempt("undo") == ERROR_NONE)
        ;
    campaign("characters.length=0");
    assert_has_additions();
    while (attempt("redo") == ERROR_NONE)
        ;
    assert_has_additions();
}

static void (*const FILES[])(void) = {cut_out_additions, open_with_the_same_format};

TEST_EACH(a_backup_comes_first, FILES)
{
    FILES[_i]();
    const char *entries = sql("SELECT count(*) FROM entry");
    run("note on we go");
    Words backups = campaign_backups();
    ck_assert_int_eq(backups.count, 1);
    campaign_restore(read_bytes(backups.items[0]));
    ck_assert_str_eq(sql("SELECT count(*) FROM entry"), entries);
}

TEST(a_script_is_upgraded_before_it_starts)
{
    open_with_the_same_format();
    run("run %s", campaign_file("play.txt", "rules set hp.light_rest 2\n"));
    ck_assert_int_eq(campaign_backups().count, 1);
}

TEST(a_read_only_campaign_is_read_as_it_is)
{
    cut_out_additions();
    Bytes before = read_bytes(campaign_path());
    make_read_only();
    sheet("Brom", "life.current=13");
    run("show --at 60");
    assert_has_additions();
    run("verify");
    run("backup %s.copy", campaign_path());
    assert_contains(file_fails("note on we go"), "read-only");
    ck_assert(file_holds(campaign_path(), before));
    ck_assert_int_eq(campaign_backups().count, 0);

    chmod(campaign_path(), 0644);
    run("note on we go");
    ck_assert_str_eq(sql("PRAGMA user_version"), "2");
}

TEST(an_older_campaign_that_is_damaged_can_still_be_repaired)
{
    cut_out_additions();
    sql("UPDATE state SET value = 999 WHERE field = 'gold'");
    assert_contains(file_fails("note on we go"), "--repair");
    run("verify --repair");
    run("note on we go");
    sheet("Brom", "gold=200");
}

TEST(what_a_campaign_took_out_itself_stays_out)
{
    run("rules remove spell permanency");
    run("rules set class.thief.aliases ''");
    run("rules set combat.splinterless_class ''");
    campaign_close();
    run("note on we go");
    const char *rules = printed("rules export");
    ck_assert_ptr_null(strstr(rules, "aliases = rogue"));
    ck_assert_ptr_null(strstr(rules, "splinterless_class = cleric"));
    ck_assert_ptr_null(tables_casting_cost(&campaign_state()->tables, "permanency"));
    run("log --kind upgrade");
    answer("length=0");
}

TEST(a_row_of_its_own_keeps_its_meaning)
{
    open_with_the_same_format();
    sql("INSERT INTO change SELECT (SELECT max(entry) FROM change WHERE field = 'race'), 2, field, "
        "value, json_insert(value, '$[#]', json('{\"name\":\"permanency\"}')) FROM state WHERE "
        "field = 'spell'");
    sql("UPDATE state SET value = (SELECT after FROM change WHERE field = 'spell' ORDER BY entry "
        "DESC) WHERE field = 'spell'");
    run("note on we go");
    ck_assert_int_eq(tables_casting_cost(&campaign_state()->tables, "permanency")->life, 0);
}
