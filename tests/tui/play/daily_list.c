/* The editor of a daily list. */
#include "tui/table.h"

static void start(void)
{
    campaign_start_with_party();
    run("spell learn Mira sleep,web,shield");
}

FIXTURE(start, table_clear)

TEST(a_list_is_typed_by_the_first_letters_of_its_spells)
{
    table_open((TerminalSetup){0});
    press("jPsl x2" ENTER "w" ENTER "magic m" ENTER);
    await_screen(dm, "forms/daily-list", "New in his spellbook");
    press(ENTER);
    sheet("Mira", "spells.memorized.length=4 spells.known.length=4");
}

TEST(escape_asks_before_it_throws_changes_away)
{
    table_open((TerminalSetup){0});
    press("jPweb" ENTER);
    press("\033");
    await_text(dm, "Esc again");
    escape_from("daily list");
    sheet("Mira", "spells.prepared.length=0");
}

TEST(a_new_level_asks_for_the_spells_that_it_has_room_for)
{
    table_open((TerminalSetup){0});
    press(":level Mira wizard --hp 2" ENTER);
    await_text(dm, "3rd 0/1");
    press("fireb" ENTER ENTER);
    sheet("Mira", "spells.prepared.0=fireball");
}

TEST(it_closes_if_the_caster_leaves_meanwhile)
{
    table_open((TerminalSetup){0});
    press("jP");
    run("retire Mira");
    await_text(dm, PARTY_FOOTER);
}

TEST(the_page_of_spells_leads_to_it)
{
    table_open((TerminalSetup){0});
    press("j0" ENTER);
    await_text(dm, "Mira's daily list");
}
