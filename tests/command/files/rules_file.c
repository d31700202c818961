/* rules export and rules import. */
#include <string.h>
#include <unistd.h>

#include "luckbook/base/limits.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define IMPORT(text) FORMAT("rules import %s", campaign_file("house.ini", text))

TEST(the_example_works_wherever_the_built_in_rules_do)
{
    run("rules import examples/house-rules.ini");
    run("add Sark --race lizardfolk --class barbarian:1 --hp 9 --life 10 --luck 3 --age 20");
    run("luck spend Sark second-wind");
    sheet("Sark", "luck.current=1");
    assert_contains(printed("luck uses"), "second-wind");
    run("damage Sark 30");
    run("raise Sark");
    sheet("Sark", "life.current=8");
    run("add Dain --lineage hill-dwarf --class fighter:1");
    rejected("add Yip --race kobold --class thief:1");
}

TEST(an_export_rebuilds_the_rules_that_it_came_from)
{
    run("rules import examples/house-rules.ini");
    run("rules set luck.effect.hit '\"ché\" ; #1 %0180d'", 7);
    const char *file = printed("rules export");
    assert_contains(file, "; K5 house rule (source: 3)");
    assert_contains(file, "; T1 default");
    assert_contains(run("%s", IMPORT(file)), "stay as they are");
    for (int i = 0; i < 3; i++)
        run("undo");
    run("%s", IMPORT(file));
    ck_assert(text_equal(printed("rules export"), file));
    assert_contains(run("rules export"), "{\"ini\": ");
}

static const char *const SPELLINGS[] = {
    "[hp]\nbleed = 2\n[use.critical]\ncost = 1\n",
    "\xEF\xBB\xBF[hp]\r\nbleed = 2\r\n[use.critical]\r\ncost = 1",
    "[hp]\rbleed=2\r[use.critical]\rcost=1\r",
    "  [ HP ]  ; blood\n\tBleed\t=  2 # two\n\n [Use . Critical]\n   COST : \"1\"\n",
    "[hp]\nbleed\u00A0=\u00A02\u00A0; two\n[use.critical]\ncost = 1\n",
    "hp.bleed = 2\n[luck]\ncost.critical = 1\n",
};

TEST_EACH(a_file_reads_the_same_however_it_was_saved, SPELLINGS)
{
    assert_contains(printed("%s", IMPORT(SPELLINGS[_i])),
                    "House rules: hp.bleed 1 → 2; luck.cost.critical 3 → 1\n");
}

TEST(each_fault_is_named_by_line_and_key)
{
    const char *message = rejected("%s", IMPORT("[hp]\nbleed = 2\nded_at = 1\nnonsense\n"
                                                "light_rest = x\n[race.elf]\nold = 5\n"
                                                "[race.dwraf]\nlife = 2\n[oops\n\xE9 = 1\n"));
    static const char *const PLACES[] = {"line 3, hp.ded_at",         "line 4, nonsense",
                                         "line 5, hp.light_rest",     "line 7, race.elf.old",
                                         "line 9, race.dwraf",        "line 10, [oops",
                                         "line 11: This is not UTF-8"};
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        assert_contains(message, PLACES[i]);
    ck_assert_ptr_null(strstr(message, "line 2"));
}

TEST(keys_under_a_broken_heading_are_not_laid_to_the_section_before)
{
    const char *message =
        rejected("%s", IMPORT("[hp]\nbleed = 2\n[time\nyear = 360\n[hp]\nbleed = 3\n"));
    assert_contains(message, "line 3, [time");
    ck_assert_ptr_null(strstr(message, "line 4"));
    assert_contains(message, "line 6, hp.bleed: It is given twice, first on line 2");
}

TEST(a_misspelt_model_is_one_fault_and_the_other_keys_are_still_checked)
{
    const char *message = rejected("%s", IMPORT("[race.fey]\nlife = 2\nlike = elff\nold = x\n"));
    ck_assert_ptr_null(strstr(message, "line 2"));
    assert_contains(message, "line 3, race.fey.like");
    assert_contains(message, "line 4, race.fey.old: It must be a whole number");
}

TEST(like_on_a_row_that_exists_is_not_passed_over_in_silence)
{
    assert_contains(rejected("%s", IMPORT("[race.elf]\nlike = hunam\n")), "line 2, race.elf.like");
    assert_contains(printed("%s", IMPORT("[race.elf]\nlike = human\n")), "not copied from human");
}

TEST(an_import_is_run_again_without_its_file)
{
    run("damage Brom 1");
    int blow = number_in(NULL, "entries.0.id");
    const char *path = campaign_file("house.ini", "[use.hit]\neffect = \"a; b;\"\ncost = 2\n");
    run("rules import %s", path);
    ck_assert_int_eq(unlink(path), 0);
    run("undo %d", blow);
    assert_contains(run("rules show luck.effect.hit"), "\"a; b;\"");
    sheet("Brom", "hp.current=40");
}

TEST(a_file_that_cannot_be_read_says_why)
{
    const char *path = campaign_file("house.ini", "\xFF\xFE[");
    ck_assert_int_eq(truncate(path, 4), 0);
    assert_contains(rejected("rules import %s", path), "UTF-16");
    ck_assert_int_eq(truncate(path, LIMIT_FILE + 1), 0);
    assert_contains(rejected("rules import %s", path), "256 MiB");
    assert_contains(rejected("rules import %s.gone", path), "No such file");
    assert_contains(rejected("rules import ."), "plain file");
    assert_contains(rejected("%s", IMPORT("; nothing\n")), "no setting");
}

TEST(added_rows_and_keys_are_completed)
{
    run("rules import examples/house-rules.ini");
    Error error = {0};
    Console console = {.path = campaign_path()};
    ck_assert(console_open(&console, &error));
    const State *state = book_state(console.book, &test_arena, &error);
    static const char *const LINES[][2] = {
        {"add X --race lizardf", "lizardfolk"},
        {"luck spend Brom second", "second-wind"},
        {"rules remove class barb", "barbarian"},
        {"rules set luck.cost.second", "luck.cost.second-wind"},
    };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Words found = command_complete(&test_arena, state, (Seat){0}, LINES[i][0]).candidates;
        ck_assert_str_eq(words_join(&test_arena, found, " "), LINES[i][1]);
    }
    book_close(console.book);
}

TEST(undoing_an_import_quotes_no_command_that_nobody_typed)
{
    run("rules import %s", campaign_file("rules.ini", "[luck]\ncount_first_class = on\n"));
    assert_contains(printed("undo"), "Undo a change of house rules");
    assert_contains(printed("redo"), "Redo a change of house rules");
}
