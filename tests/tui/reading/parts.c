/* G3: the screen offers nothing of a part that is off. */
#include <string.h>

#include "tui/table.h"

enum { ROWS = 100 };

static void set_falgorna(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Brom" HUMAN "--class fighter:5 --hp 40 --life 14 --luck 6 --str 17 --dex 12 --con 15 "
        "--int 10 --wis 10 --cha 10");
    run("add Ghoul --npc --hp 9");
    for (int i = 0; i < ROWS; i++) /* so that the change of game is out of sight */
        run("note 'a quiet hour'");
    run("fight start --roll 1,2");
}

FIXTURE(set_falgorna, table_clear)

static const char *const OF_OTHER_GAMES[] = {
    "Mana",      "adept",     "Adept",         "skirmish",    "Skirmish",   "Celerity",
    "the field", "The field", "roll a shield", "Shield roll", "shield roll"};
static const char *const PLACES[] = {"1", "1?", "2", "2?", "7", "8", "9", "3", "3?", "3a", "4K"};

TEST_EACH(G3_no_screen_or_list_of_keys_names_one, PLACES)
{
    table_open((TerminalSetup){.columns = 200, .rows = ROWS});
    press(PLACES[_i]);
    for (int i = 0; i < COUNT_OF(OF_OTHER_GAMES); i++)
        ck_assert_msg(!strstr(terminal_text(dm), OF_OTHER_GAMES[i]), "%s is shown",
                      OF_OTHER_GAMES[i]);
}

TEST(G3_its_key_comes_and_goes_with_its_switch)
{
    table_open((TerminalSetup){.columns = 200, .rows = 60});
    press("2M");
    await_text(dm, "M works on screen 1"); /* where it checks morale */
    run("rules set parts.mana on");
    press("M");
    await_text(dm, "Spend Mana on a spell");
}

TEST(the_ledger_names_its_kinds_in_words)
{
    table_open((TerminalSetup){.columns = 200, .rows = 60});
    press("4Kstarts of f" ENTER);
    await_text(dm, "[starts of fights]");
}
