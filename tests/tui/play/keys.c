/* What keys do to the campaign, beyond those of the evening in evening.c. */
#include "tui/table.h"

static void open_mid_evening(void)
{
    table_set_mid_evening();
    table_open((TerminalSetup){0});
}

FIXTURE(open_mid_evening, table_clear)

TEST(a_form_records_nothing_until_enter)
{
    press("d7");
    await_text(dm, "24 → 17");
    sheet("Brom", "hp.current=24");
    press(ENTER);
    sheet("Brom", "hp.current=17");
}

TEST(damage_to_the_marked_is_one_undo)
{
    press("  d4" ENTER);
    campaign("characters.0.hp.current=20 characters.1.hp.current=13 characters.2.hp.current=-5");
    press("u");
    campaign("characters.0.hp.current=24 characters.1.hp.current=17");
}

TEST(a_form_takes_the_tables_dice)
{
    press("d2d6+1" BACK_TAB BACK_TAB "11" ENTER);
    sheet("Brom", "hp.current=12");
}

TEST(a_bad_form_stays_open_to_be_mended)
{
    press("d2x" ENTER);
    await_text(dm, "Nothing was recorded");
    press(BACKSPACE ENTER);
    sheet("Brom", "hp.current=22");
}

TEST(healing_and_ageing)
{
    press("Gh8" ENTER);
    sheet("Osk", "hp.current=3 status=up");
    press("o10" ENTER);
    sheet("Osk", "age.years=60 age.unnatural=10 age.category=old");
}

TEST(fatal_time_once_confirmed_and_then_raising)
{
    press("t1 hour" ENTER "y");
    sheet("Osk", "status=dead");
    press("GR" ENTER);
    sheet("Osk", "status=up hp.current=1 life.lost.revival=1");
}

TEST(the_last_use_of_luck_is_two_keys)
{
    press("jl1");
    sheet("Mira", "luck.current=9");
    assert_contains(run("log --last 1"), "impossible");
}

TEST(u_in_the_ledger_takes_back_an_older_command)
{
    run("damage Mira 5");
    run("damage Brom 3");
    await_text(dm, "21/24");
    press("4kuy");
    campaign("characters.0.hp.current=21 characters.1.hp.current=17");
}

TEST(the_prompt_completes_and_remembers)
{
    press(":dam" TAB "Mi" TAB "2" ENTER);
    sheet("Mira", "hp.current=15");
    press(":" UP ENTER);
    sheet("Mira", "hp.current=13");
}

TEST(a_change_from_elsewhere_leaves_a_half_typed_form)
{
    press("d7");
    run("damage Brom 4");
    await_text(dm, "20 → 13");
    press(ENTER);
    sheet("Brom", "hp.current=13");
}

TEST(stabilizing_and_raising_start_with_whoever_needs_them)
{
    press("b" ENTER);
    sheet("Osk", "status=stable");
    run("kill Mira");
    await_text(dm, "DEAD");
    press("R" ENTER);
    sheet("Mira", "status=up life.lost.revival=4");
}

TEST(a_field_that_looks_like_an_option_is_text)
{
    press("n--secret" ENTER);
    assert_contains(run("log --last 1"), "--secret");
}

TEST(a_run_of_like_dice_is_named_once)
{
    press("aPip" TAB "halfling" TAB "thief 3");
    await_text(dm, "1d6 ×3,");
}
