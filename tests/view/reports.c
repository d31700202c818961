/* Recaps, charts, reports and sheets, short of how a browser lays them out. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/book/book.h"
#include "luckbook/view/charts.h"
#include "luckbook/view/report.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(a_recap_gives_the_net_changes_of_its_own_session)
{
    run_each(
        "damage Brom 1;session start Barrow;damage Brom 6;heal Brom 2;drain Mira 1;gold Brom +30;"
        "item add Brom rope;note 'A door';session end Done;session start;damage Brom 9");
    run("session show 1");
    answer("title=Barrow summary=Done open=false notes.length=1 characters.0.hp.start=39 "
           "characters.0.hp.change=-4 characters.0.gold.change=30 characters.0.loot=rope "
           "characters.1.life.change=-1 events.0.kind=drain timers.length=1");
    assert_contains(printed("session show 1"), "35 (-4)");
    assert_contains(rejected("session show 3"), "no session 3");
}

TEST(a_recap_leaves_out_what_was_undone)
{
    run_each("session start;luck spend Mira hit;luck spend Mira hit;undo;luck spend Mira max-spell;"
             "undo;redo;kill Brom;undo;note oops;undo");
    run("session show 1");
    answer("characters.1.luck_spent=3 luck_uses.0.use=max-spell luck_uses.1.times=1 "
           "events.length=0 notes.length=0");
    ck_assert(!strstr(printed("report --dm"), "oops"));
}

TEST(a_recap_keeps_those_who_joined_or_left)
{
    run_each("session start;add Ann" HUMAN "--class thief:1 --hp 6 --life 9 --luck 1;damage Ann 2;"
             "kill Brom;retire Brom;add Ogre --npc --hp 9;fight start;session end");
    run("session show 1");
    answer("characters.length=3 characters.0.retired=true characters.0.dead=true "
           "characters.2.joined=true characters.2.hp.change=-2");
    assert_contains(printed("session show 1"), "round 1 of a fight with Ogre");
}

TEST(a_thinned_chart_keeps_its_extremes_and_not_its_mistakes)
{
    run_each("session start;damage Brom 38;heal Brom 30;damage Brom 35;undo;note end");
    Error error = {0};
    Recap recap;
    Book *book = book_open(campaign_path(), &error);
    ck_assert(view_recap(&test_arena, book, 1, &recap, &error));
    Chart chart =
        view_chart(&test_arena, book, &recap, &recap.rows.items[0], MEASURE_HP, 1, &error);
    book_close(book);
    ck_assert_int_eq(chart.slices[0].low, 2);
    ck_assert_int_eq(chart.slices[0].high, 40);
    ck_assert_int_eq(chart.slices[0].last, 32);
}

static const char *const HANDOUTS[] = {"report", "report --session 1 --format html", "sheet Brom",
                                       "sheet --all --format html"};

TEST_EACH(the_dm_hands_out_no_secret_unless_he_asks, HANDOUTS)
{
    run_each("session start;note planted --secret;item add Brom planted --secret");
    ck_assert(!strstr(printed("%s", HANDOUTS[_i]), "planted"));
    assert_contains(printed("log"), "planted");
    assert_contains(printed("%s --dm", HANDOUTS[_i]), "planted");
    sit("Brom");
    refused(NULL, "%s --dm", HANDOUTS[_i]);
    refused(NULL, "%s -o %s/out", HANDOUTS[_i], scratch_folder());
}

TEST(markdown_keeps_text_as_text)
{
    run_each("session start;note '1. *a* [b](c) <i> @all';note '- x | `y`';session end '# Big'");
    const char *report = printed("report --session 1");
    assert_contains(report, "\n- 1\\. \\*a\\* \\[b\\](c) \\<i\\> \\@all\n- \\- x \\| \\`y\\`\n");
    assert_contains(report, "\n\\# Big\n");
}

TEST(a_report_holds_a_ledger_of_any_length)
{
    for (int i = 1; i <= 300; i++)
        run("note n%d", i);
    assert_contains(printed("report"), ": n300\n");
}

TEST(the_ending_of_a_file_gives_its_format)
{
    const char *folder = scratch_folder();
    run("report -o %s/a.MD", folder);
    run("report -o %s/a.html", folder);
    run("sheet --all --format markdown -o %s/b.html", folder);
    ck_assert(text_starts_with(read_whole(FORMAT("%s/a.MD", folder)), "# The campaign"));
    ck_assert(text_starts_with(read_whole(FORMAT("%s/a.html", folder)), "<!doctype html>"));
    assert_contains(read_whole(FORMAT("%s/b.html", folder)), "\n# Mira\n");
}

TEST(each_sheet_gets_a_safe_file_of_its_own)
{
    static const char *const FILES[][2] = {
        {"../Brom", "brom-2"}, {"Brom 2", "brom-2-2"}, {"???", "character"}, {"Éo/wyn", "éo-wyn"}};
    const char *folder = FORMAT("%s/new", scratch_folder());
    for (int i = 0; i < COUNT_OF(FILES); i++)
        run("add '%s'" HUMAN "--class thief:1 --hp 6", FILES[i][0]);
    run("sheet --all -o %s", folder);
    answer("files.length=6");
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_contains(read_whole(FORMAT("%s/%s.html", folder, FILES[i][1])),
                        FORMAT("<h1>%s</h1>", FILES[i][0]));
}

TEST(a_sheet_needs_a_name_or_all)
{
    rejected("sheet");
    rejected("sheet Brom --all");
}

TEST(the_campaign_is_never_written_over)
{
    const char *folder = scratch_folder();
    ck_assert_int_eq(symlink(campaign_path(), FORMAT("%s/brom.html", folder)), 0);
    assert_contains(rejected("report -o %s", campaign_path()), "campaign itself");
    assert_contains(rejected("sheet --all -o %s", folder), "campaign itself");
}

TEST(a_failed_write_is_reported)
{
    assert_contains(file_fails("report -o /dev/full"), "No space");
    assert_contains(file_fails("sheet Brom -o %s/no/such.html", scratch_folder()), "No such");
}

TEST(a_use_of_luck_that_cost_nothing_is_in_the_tally)
{
    run_each("session start;luck spend Mira other --cost 0 whistle");
    run("session show 1");
    answer("luck_uses.0.use=other luck_uses.0.times=1 luck_uses.0.points=0");
    assert_contains(printed("session show 1"), "On: other (0)");
    assert_contains(printed("report --session 1 --format html"), "viewBox=\"0 0 1 1\"");
}

TEST(a_recap_keeps_within_a_narrow_terminal)
{
    run_each("session start;damage Brom 6;gold Brom +30000;drain Mira 1");
    Error error = {0};
    Recap recap;
    Book *book = book_open(campaign_path(), &error);
    ck_assert(view_recap(&test_arena, book, 1, &recap, &error));
    char *text = NULL;
    size_t size = 0;
    Output narrow = {open_memstream(&text, &size), .width = 46};
    print_recap(&narrow, &test_arena, &recap);
    fclose(narrow.stream);
    book_close(book);
    Words lines = words_cut(&test_arena, text, '\n');
    for (int i = 0; i < lines.count; i++)
        ck_assert_int_le(ink_width(lines.items[i]), narrow.width);
    assert_contains(text, "30000 (+30000)");
    free(text);
}
