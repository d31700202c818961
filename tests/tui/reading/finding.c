/* Pickers find people as commands do. */
#include "tui/table.h"

static void set_a_crowd(void)
{
    campaign_start();
    run("add Brann --npc --hp 9");
    run("add Leo --npc --hp 9");
    run("add Bandit --npc --hp 9 --count 2");
    run("add Guard --npc --hp 9 --count 2 --first 11");
    run("add Éowald --npc --hp 9");
    run("add 'Sister Ilse' --npc --hp 9");
}

FIXTURE(set_a_crowd, table_clear)

static const struct {
    const char *typed, *name;
} SEARCHES[] = {
    {"b1", "Bandit 1"}, {"b2", "Bandit 2"}, {"g12", "Guard 12"},
    {"br", "Brann"},    {"eo", "Éowald"},   {"ilse", "Sister Ilse"},
};

TEST_EACH(the_finder_selects_whom_a_command_would, SEARCHES)
{
    table_open((TerminalSetup){0});
    press(FORMAT("/%s" ENTER "d1" ENTER, SEARCHES[_i].typed));
    sheet(SEARCHES[_i].name, "hp.current=8");
}

TEST(the_prompt_keeps_an_apostrophe)
{
    table_open((TerminalSetup){0});
    press(":note Leo's key fits door #3" ENTER);
    assert_contains(run("log --last 1"), "Leo's key fits door #3");
}
