/* Creating a character on the screen alone. */
#include "tui/table.h"

#include <unistd.h>

#define RECORD "\022"

FIXTURE(campaign_start, table_clear)

static void open_under_labyrinth(void)
{
    campaign_close();
    unlink(campaign_path());
    run("init --luck labyrinth");
    table_open((TerminalSetup){0});
}

static void back_to(const char *step)
{
    terminal_type(dm, ESC);
    await_text(dm, step);
}

TEST(a_falgorna_character_is_one_command)
{
    table_open((TerminalSetup){0});
    press("CBrom" ENTER RIGHT DOWN LEFT ENTER);
    press("16" TAB "9" TAB "15" TAB "10" TAB "11" TAB "12" TAB "8" ENTER);
    press("dw" ENTER "fighter 2" ENTER);
    press("7" TAB "4" TAB "9" TAB "2" ENTER "60");
    await_text(dm, "Hit points 13   Life 11");
    press(RECORD);
    await_text(dm, "Brom joins the party (dwarf fighter 2)");
    sheet("Brom", "hp.max=13 life.current=11 age.years=60");
    press("u");
    rejected("show Brom");
}

TEST(a_labyrinth_character_buys_con_to_win_back_his_looks)
{
    open_under_labyrinth();
    press("mcreate" ENTER "Ione" ENTER ENTER);
    press("10" TAB "10" TAB "7" TAB "10" TAB "10" TAB "10" TAB "18");
    await_text(dm, "APP was rolled as 18, but CON 7 allows only 15");
    press(ENTER "hum" ENTER "thief" ENTER "3" TAB "7" TAB "4" ENTER);
    await_text(dm, "The 12 Luck that he keeps");
    press(TAB TAB RIGHT RIGHT TAB TAB TAB TAB TAB "Alert" TAB "Sailor" TAB "2");
    await_text(dm, "APP 17 +2");
    await_text(dm, "The 7 Luck that he keeps");
    press(RECORD);
    await_text(dm, "Ione joins the party");
    sheet("Ione", "luck.current=7");
    assert_contains(run("log"), "buys the background Sailor");
}

TEST(enter_rolls_what_was_not_typed)
{
    table_open((TerminalSetup){0});
    press("COsk" ENTER ENTER "17" ENTER);
    await_text(dm, "STR 17 +2");
    press(ENTER "hum" ENTER "fi" RECORD);
    await_text(dm, "Osk joins the party (human fighter 1)");
}

TEST(the_ledger_tells_typed_dice_from_those_that_the_program_rolled)
{
    table_open((TerminalSetup){0});
    press("COsk" ENTER ENTER "17" TAB TAB "12" ENTER ENTER "hum" ENTER "fighter 3" ENTER);
    press(TAB "6" RECORD);
    await_text(dm, "Osk joins the party");
    run("log --last 1");
    answer("0.rolls.0.by=table 0.rolls.1.by=program 0.rolls.2.by=table 0.rolls.2.total=12 "
           "0.rolls.7.by=program 0.rolls.8.by=table 0.rolls.8.total=6 0.rolls.9.by=program");
}

TEST(going_back_and_resizing_lose_nothing)
{
    table_open((TerminalSetup){0});
    press("COsk" ENTER ENTER "17" ENTER ENTER "hum" ENTER "fi");
    back_to("[Race]");
    back_to("[Scores]");
    back_to("[Dice]");
    back_to("[Name]");
    back_to("Press Esc again");
    terminal_resize(dm, 50, 14);
    press(ENTER ENTER ENTER ENTER);
    terminal_resize(dm, 80, 24);
    await_text(dm, "STR 17 +2");
}

TEST(a_step_that_breaks_a_rule_goes_no_further)
{
    table_open((TerminalSetup){0});
    press("COsk" ENTER RIGHT ENTER);
    await_text(dm, "That shares out 29 dice");
    await_text(dm, "[Dice]");
    press(LEFT ENTER "9" TAB "9" TAB "9" TAB "9" TAB "9" TAB "9" TAB "99" ENTER);
    await_text(dm, "[Scores]");
}

TEST(a_lineage_brings_its_own_dice_and_bounds)
{
    run("rules add lineage deep");
    run("rules set lineage.deep.race dwarf");
    run("rules set lineage.deep.profile "
        "'STR 5dl, DEX 3, CON 4dl, INT 4dh, WIS 4dl, CHA 4dh, APP 3'");
    run("rules set lineage.deep.least 'CON 12'");
    table_open((TerminalSetup){0});
    press("CDur" ENTER "deep" ENTER);
    await_text(dm, "5d6kh3");
    press(TAB TAB "5");
    await_text(dm, "CON 12");
    press(ENTER ENTER "fi" RECORD);
    await_text(dm, "Dur joins the party (dwarf fighter 1)");
}

TEST(the_shop_shows_price_weight_and_what_is_left)
{
    run("rules game falgorna --yes");
    table_open((TerminalSetup){0});
    press("COsk" ENTER ENTER "12" TAB "12" ENTER ENTER "hum" ENTER "fi" ENTER ENTER ENTER ENTER);
    press("100" ENTER "long s" RIGHT RIGHT);
    await_text(dm, "long sword specialist");
    press(ENTER ENTER "chain");
    await_text(dm, "75 gp   40 lb");
    press(ENTER "longsword" ENTER);
    await_text(dm, "10 gp left");
    press(ENTER);
    await_text(dm, "Osk joins the party");
    sheet("Osk", "gold=10 ac=5 weapons.0.name='long sword'");
    press("u");
    rejected("show Osk");
}
