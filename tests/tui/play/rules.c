/* Reading and changing the rules on the screen. */
#include <string.h>

#include "tui/table.h"

#define CONTROL_G "\x07"

FIXTURE(table_set_mid_evening, table_clear)

TEST(the_rules_are_searched_by_their_words)
{
    table_open((TerminalSetup){0});
    press("Bnecromantic" ENTER);
    await_text(dm, "Necromantic damage");
    await_text(dm, "life.necrotic_step");
}

TEST(the_menu_leads_to_the_rules)
{
    table_open((TerminalSetup){0});
    press("mrules" ENTER);
    await_text(dm, "Rules and settings");
}

TEST(a_number_can_be_part_of_a_search)
{
    table_open((TerminalSetup){0});
    press("Bdawn is at 06");
    await_text(dm, "/ dawn is at 06");
}

TEST(the_form_for_a_setting_says_what_it_means)
{
    table_open((TerminalSetup){0});
    press("Bluck.cost.critical" ENTER);
    await_text(dm, "usually 3");
}

TEST(a_setting_is_changed_from_the_browser)
{
    table_open((TerminalSetup){0});
    press("Bhp.complete_rest" ENTER "5" ENTER);
    await_text(dm, "a house rule");
    assert_contains(printed("log --last 1"), "hp.complete_rest");
}

TEST(a_refusal_in_a_form_leads_to_its_rule)
{
    run("stabilize Osk");
    table_open((TerminalSetup){0});
    press("b" CONTROL_G);
    await_text(dm, "rules show H3");
}

TEST(a_refusal_of_a_typed_command_leads_to_its_rule)
{
    table_open((TerminalSetup){0});
    press(":luck give" ENTER CONTROL_G);
    await_text(dm, "rules show K8");
}

TEST(an_entry_leads_to_its_rule)
{
    run("cast Mira wish");
    table_open((TerminalSetup){0});
    press("4" CONTROL_G);
    await_text(dm, "Some spells cost their caster Life");
}

TEST(saving_an_armor_class_unchanged_counts_no_bonus_twice)
{
    run("set Brom ac 4");
    run("luck spend Brom round-ac");
    table_open((TerminalSetup){0});
    press("2");
    for (int i = 0; i < 30 && !strstr(terminal_text(dm), "Armor Class 0"); i++)
        press("j");
    press(ENTER ENTER);
    assert_contains(run("log --last 1"), "\"set\"");
    sheet("Brom", "ac=0");
}
