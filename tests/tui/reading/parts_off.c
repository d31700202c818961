/* G3: no screen of `falgorna` has a word of a part that is off. */
#include "support/parts_off.h"
#include "tui/table.h"

FIXTURE(campaign_start_with_parts_off, table_clear)

/* Tall enough for any of them to be seen whole. */
enum { COLUMNS = 200, ROWS = 100 };

static const char *const WAYS_IN[] = {"1",   "2",   "7",  "8",  "9",  "2]", "2]7",
                                      "2]8", "2]9", "3",  "5",  "1m", "1l", "1?",
                                      "2?",  "3?",  "1a", "1A", "3a", "1C", (":help keys" ENTER)};

TEST_EACH(G3_no_screen_has_their_words, WAYS_IN)
{
    /* The ledger rightly tells what was done in the other game, so that is pushed out of sight. */
    for (int i = 0; i < ROWS; i++)
        run("xp Brom,Mira 1");
    table_open((TerminalSetup){.columns = COLUMNS, .rows = ROWS});
    press(WAYS_IN[_i]);
    assert_parts_are_off(WAYS_IN[_i], terminal_text(dm));
}

TEST(G3_the_rules_browser_has_none_of_their_rules)
{
    table_open((TerminalSetup){.columns = COLUMNS});
    press("1Bgrenade");
    await_no_text(dm, "V2");
    run("rules set parts.skirmish on");
    await_text(dm, "V2");
}
