/* `undo ENTRY` across an upgrade. The sample was played by the release that wrote format 1. */
#include "support/campaign.h"

enum { NOTE = 4, BLOW_TO_ORC = 5 };

static void import_sample(void)
{
    campaign_start();
    run("import tests/book/played-by-format-1.jsonl");
}

FIXTURE(import_sample, campaign_finish)

static void assert_brom_is_as_he_was_left(void)
{
    sheet("Brom", "hp.current=48 life.current=12 luck.current=16");
}

TEST(taking_back_a_note_runs_nothing_again)
{
    run("undo %d", NOTE);
    answer("entries.length=1 'entries.0.text=Undo \"first\"'");
    assert_brom_is_as_he_was_left();
    sheet("Orc", "hp.current=95");
    run("undo");
    run("undo");
    sheet("Ann", "hp.current=%d", number_in("show Ann", "hp.max"));
}

TEST(what_the_present_rules_would_change_is_named_and_needs_yes)
{
    const char *message = refused(NULL, "undo %d", BLOW_TO_ORC);
    assert_contains(message, "before the upgrade");
    assert_contains(message, "`luck spend Brom deflect` is no longer allowed");
    assert_contains(message, "impossible-save` comes out differently");
    assert_contains(message, "(Orc: hp 95");
    assert_contains(message, "--yes");

    assert_contains(printed("undo %d --yes", BLOW_TO_ORC), "is taken back too");
    sheet("Brom", "hp.current=52 life.current=13 luck.current=17");
    sheet("Orc", "hp.current=92");
    run("undo");
    assert_brom_is_as_he_was_left();
}

TEST(older_commands_that_come_out_the_same_need_no_yes)
{
    run("undo %d", number_in("log Orc --kind damage --last 1", "0.id"));
    sheet("Orc", "hp.current=98");
    assert_brom_is_as_he_was_left();
}

TEST(an_undo_reads_as_speech)
{
    run("damage Brom 3");
    assert_contains(printed("undo"), "Undo \"Brom takes 3 damage\": hp 45");
    assert_contains(printed("redo"), "Redo \"Brom takes 3 damage\": hp 48");
}
