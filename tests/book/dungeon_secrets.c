/* Tables, checks, reactions and reminders, planted under names that nothing else has, reach no
 * seat. */
#include <string.h>

#include "support/campaign.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("session start");
    run("table define zzhalls '1d77; 1-77 3d7 zzrats'");
    run("wander zzhalls --chance 13/13");
    run("remind 5 minutes zzgong");
    run("remind 5 days zzmoon");
    run("add Zzlurker --npc --hp 5 --hidden");
    run("light Zzlurker torch --free");
    run("light Mira zzglow --for 15 minutes --secret");
    run("light Brom torch --free");
    run("explore 3");
    run("explore 3");
    run("table roll zzhalls");
    run("reaction Brom");
}

FIXTURE(set_table, campaign_finish)

static void expect_nothing_told(void)
{
    static const char *const COMMANDS[] = {
        "log",      "log Brom", "log Mira",           "show",         "show Mira",
        "timers",   "recap",    "table list",         "table show h", "table roll h",
        "wander h", "meet",     "export --format csv"};
    static const char *const PLANTED[] = {"zz",   "Zz",       "1d77",     "3d7",     "1d13",
                                          "2d10", "andering", "check in", "Reaction"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *heard = heard_from(COMMANDS[i]);
        for (int p = 0; p < COUNT_OF(PLANTED); p++)
            ck_assert_msg(!strstr(heard, PLANTED[p]), "%s tells of %s", COMMANDS[i], PLANTED[p]);
    }
}

TEST(a_seat_sees_the_light_and_the_turns_and_nothing_of_the_dms)
{
    sit("Brom");
    campaign("exploration.turns=2 lights.length=1 lights.0.due_in=10");
    expect_nothing_told();
    spectate();
    expect_nothing_told();
}

TEST(what_is_undone_stays_untold)
{
    for (int i = 0; i < 4; i++)
        run("undo");
    sit("Brom");
    expect_nothing_told();
}

TEST(the_dungeons_commands_are_the_dms)
{
    sit("Brom");
    refused(NULL, "table show zzhalls");
    refused(NULL, "table add x -");
    refused(NULL, "explore");
    refused(NULL, "wander off");
    refused(NULL, "reaction");
}
