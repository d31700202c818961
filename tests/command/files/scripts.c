/* Scripts: one command a line, all or nothing. */
#include <stdlib.h>
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define RUN_SCRIPT(text) "run '%s'", campaign_file("script", text)

TEST(a_script_is_quoted_as_in_a_shell)
{
    run(RUN_SCRIPT("# The ford\n\ndamage Brom 3 --note \"a wolf's bite\" # ouch\nheal Brom 1"));
    answer("entries.length=2 \"entries.0.note=a wolf's bite\"");
    sheet("Brom", "hp.current=38");
}

TEST(a_script_saved_on_windows_reads_the_same)
{
    run(RUN_SCRIPT("\uFEFFdamage Brom 3\r\n\r\nheal Brom 1\r\n"));
    sheet("Brom", "hp.current=38");
}

TEST(a_failing_line_is_named_and_undoes_the_rest)
{
    assert_contains(rejected(RUN_SCRIPT("damage Brom 3\n\ndamage Nobody 1\n")), "ine 3");
    refused("K8", RUN_SCRIPT("add Osk --npc --hp 1\nluck give Brom Mira 1\n"));
    rejected(RUN_SCRIPT("damage Brom 3\nnote \"Brom axe\n"));
    rejected(RUN_SCRIPT(FORMAT("damage Brom 3\nnote %070000d\n", 0)));
}

TEST(each_line_is_its_own_undo)
{
    run(RUN_SCRIPT("damage Brom 1\ndamage Brom 2\ndamage Brom 4\nundo\n"));
    run("undo");
    sheet("Brom", "hp.current=39");
}

TEST(a_script_that_reads_still_answers_with_one_value)
{
    run(RUN_SCRIPT("show Brom\ndamage Brom 1\nlog\n"));
    answer("entries.length=1");
}

TEST(a_script_cannot_run_itself)
{
    const char *path = campaign_file("script", "");
    refused(NULL, RUN_SCRIPT(FORMAT("run '%s'\n", path)));
}

TEST(a_missing_script_is_named)
{
    assert_contains(rejected("run '%s.missing'", campaign_path()), ".missing");
}

TEST(what_a_word_processor_did_to_a_line_is_named)
{
    assert_contains(rejected(RUN_SCRIPT("damage Brom 1 –by wight\n")), "long dash");
    run(RUN_SCRIPT("note “Run” – and they ran\n"));
}

TEST(a_line_copied_from_a_shell_is_told_to_drop_the_program)
{
    assert_contains(rejected(RUN_SCRIPT("luckbook damage Brom 1\n")), "program's name");
}

TEST(a_folder_is_no_script)
{
    assert_contains(rejected("run ."), "is a folder");
}

TEST(the_options_of_run_go_to_each_change_that_lacks_them)
{
    const char *script =
        campaign_file("script", "damage Brom 49\nshow\nadvance 1 round --note late\n");
    refused("T4", "run '%s'", script);
    run("run '%s' --yes --secret --by Ogre --note ford", script);
    answer("entries.0.note=ford entries.0.by=Ogre entries.0.secret=true entries.1.note=late");
    sheet("Brom", "status=dead");
}

TEST(a_path_may_start_at_home_where_no_shell_reads_it)
{
    const char *script = campaign_file("pay.txt", "note Paid\n");
    setenv("HOME", arena_slice(&test_arena, script, (size_t)(strrchr(script, '/') - script)), 1);
    run("run ~/pay.txt");
    run("note ~/pay.txt");
    assert_contains(printed("log --last 2"), "Paid");
    assert_contains(printed("log --last 1"), "~/pay.txt");
}
