/* A whole campaign out and back, the ledger as CSV, and backups. */
#include <glob.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "luckbook/book/book.h"
#include "luckbook/book/history.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static Finished in_campaign(const char *path, const char *command)
{
    return run_program("", FORMAT("%s -f %s %s", luckbook_binary(), path, command));
}

static const char *unused_path(void)
{
    return FORMAT("%s/other.luckbook", scratch_folder());
}

static const char *new_campaign(void)
{
    const char *path = unused_path();
    ck_assert_int_eq(in_campaign(path, "init").status, 0);
    return path;
}

static void assert_same(const char *one, const char *other, const char *command)
{
    Finished first = in_campaign(one, command);
    ck_assert_int_eq(first.status, 0);
    ck_assert(text_equal(first.output, in_campaign(other, command).output));
}

TEST(the_demo_comes_back_with_its_ledger_its_undo_and_its_dice)
{
    const char *demo = unused_path();
    const char *copy = new_campaign();
    in_campaign(demo, "demo");
    in_campaign(demo, "undo --yes");
    const char *lines = campaign_file("demo.jsonl", in_campaign(demo, "export").output);
    ck_assert_int_eq(in_campaign(copy, FORMAT("import %s", lines)).status, 0);
    const char *const commands[] = {"export", "--json log",        "--json show", "redo",
                                    "verify", "gold Brom 100d100", "undo"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_same(demo, copy, commands[i]);
}

TEST(a_played_campaign_takes_no_other)
{
    assert_contains(refused(NULL, "import %s", campaign_file("all", printed("export"))), "init");
}

static const struct {
    const char *good, *bad, *message;
} DAMAGE[] = {
    {"\"format\":2", "\"format\":3", "line 1: it has format 3"},
    {"\"seed\":\"", "\"seed\":\"x", "line 1: the seed"},
    {"\"kind\":\"campaign\"", "\"kind\":\"dragon\"", "line 2: entity 1 is of no known kind"},
    {"\"id\":1,", "\"id\":\"1\",", "line 2: its \"id\" is of the wrong type"},
    {"\"id\":1,", "\"id\":1,\"x\":1,", "line 2: it has a key"},
    {"\"id\":1,", "\"id\":1,,", "line 2: it is cut short or is not"},
    {"\"role\":\"do\"", "\"role\":\"dance\"", "\"role\""},
    {"\"undo_next\":2", "\"undo_next\":9", "FOREIGN KEY"},
    {"\"kind\":\"add\"", "\"kind\":\"odd\"", "\"kind\""},
    {"\"field\":\"hp\"", "\"field\":\"\\u001b[2J\"", "there is no field"},
    {"\"hp\",\"after\":40", "\"hp\",\"after\":4000000000", "the new hp"},
    {"\"hp\",\"after\":40", "\"hp\",\"before\":3,\"after\":40", "a value that it did not have"},
    {"\n", "\r", "CR alone"},
    {"\"rows\":", "\"rows\":1", "lines were lost"},
    {"{\"type\":\"end\"", NULL, "no end line"},
};

TEST_EACH(a_damaged_export_is_named_and_changes_nothing, DAMAGE)
{
    const char *lines = printed("export");
    const char *at = strstr(lines, DAMAGE[_i].good);
    ck_assert_ptr_nonnull(at);
    const char *rest =
        DAMAGE[_i].bad ? FORMAT("%s%s", DAMAGE[_i].bad, at + strlen(DAMAGE[_i].good)) : "";
    const char *file = campaign_file("bad.jsonl", FORMAT("%.*s%s", (int)(at - lines), lines, rest));
    const char *path = new_campaign();
    const char *before = in_campaign(path, "export").output;
    Finished import = in_campaign(path, FORMAT("import %s", file));
    ck_assert_int_eq(import.status, ERROR_INPUT);
    assert_contains(import.messages, DAMAGE[_i].message);
    ck_assert_ptr_null(strchr(import.messages, '\033'));
    ck_assert(text_equal(in_campaign(path, "export").output, before));
}

TEST(no_cell_of_the_ledger_can_run_as_a_formula)
{
    run("damage Brom 1 --note '=1+1' --by '@SUM(A1)'");
    run("damage Brom 1 --note 'a \"b\";-2' --by '＝3'");
    run("damage Brom 1 --note 'x\033[2J\ny'");
    const char *csv = printed("export --format csv");
    assert_contains(csv, ",\"'=1+1\",\"'@SUM(A1)\",");
    assert_contains(csv, ",\"a \"\"b\"\";'-2\",\"'＝3\",");
    assert_contains(csv, "\"x [2J y\"");
}

TEST(a_backup_is_the_same_campaign_and_replaces_nothing)
{
    const char *copy = unused_path();
    run("backup %s", copy);
    assert_same(campaign_path(), copy, "export");
    run("damage Brom 1");
    assert_contains(refused(NULL, "backup %s", copy), "exists");
    refused(NULL, "backup %s", campaign_path());
    rejected("backup %s-journal", campaign_path());
    file_fails("backup %s/no/such", scratch_folder());
    rejected("export -o %s", campaign_path());
}

TEST(none_of_it_is_open_to_a_seat_or_inside_a_script)
{
    const char *copy = unused_path();
    refused(NULL, "run %s", campaign_file("script", FORMAT("backup %s\n", copy)));
    sit("Brom");
    refused(NULL, "export");
    refused(NULL, "backup %s", copy);
    refused(NULL, "import %s", campaign_file("party.csv", "name,hp,npc\nOrc,4,yes\n"));
    sit(NULL);
    ck_assert_int_ne(access(copy, F_OK), 0);
}

static const char *const WRITINGS[] = {"export", "report --format html",
                                       "sheet Brom --format html"};

TEST_EACH(a_write_that_fails_leaves_the_old_file_and_no_draft, WRITINGS)
{
    const char *path = campaign_file("kept", "last week's");
    Finished cut = run_with_file_limit(512, FORMAT("%s -o %s", WRITINGS[_i], path));
    assert_contains(cut.messages, "Can't write all");
    ck_assert_str_eq(read_whole(path), "last week's");
    ck_assert_int_eq(glob(FORMAT("%s?*", path), 0, NULL, &(glob_t){0}), GLOB_NOMATCH);
}

TEST(a_file_written_again_keeps_its_mode_and_the_links_to_it)
{
    const char *path = campaign_file("private", "old");
    const char *link = FORMAT("%s/link", scratch_folder());
    ck_assert(chmod(path, 0640) == 0 && symlink(path, link) == 0);
    run("export -o %s", link);
    assert_contains(read_whole(path), "Brom");
    struct stat status;
    ck_assert(stat(path, &status) == 0 && (status.st_mode & ACCESSPERMS) == 0640);
}

TEST(the_sessions_of_the_demo_are_a_week_apart)
{
    const char *demo = unused_path();
    in_campaign(demo, "demo");
    Error error = {0};
    Book *book = book_open(demo, &error);
    Sessions sessions = book_sessions(book, &test_arena, &error);
    book_close(book);
    ck_assert_int_gt(sessions.count, 1);
    for (int i = 1; i < sessions.count; i++)
        ck_assert_int_eq(sessions.items[i].started_at - sessions.items[i - 1].started_at,
                         7L * 24 * 60 * 60);
    ck_assert_int_le(sessions.items[sessions.count - 1].started_at, time(NULL));
}

TEST(with_no_file_an_export_is_the_text_of_one_json_answer)
{
    run("note 'A ford'");
    assert_contains(run("export --format csv"), "A ford");
    assert_contains(run("export --format jsonl"), "{\"text\":");
}

static const char *const READERS_OF_TEXT[] = {"import", "rules import", "run"};

TEST_EACH(a_backup_given_as_text_is_known_for_a_campaign, READERS_OF_TEXT)
{
    const char *copy = FORMAT("%s/copy", scratch_folder());
    run("backup %s", copy);
    assert_contains(rejected("%s %s", READERS_OF_TEXT[_i], copy), "Open it with luckbook -f");
}
