/* One evening in a barrow and the days after it, played by commands and again by keys and forms. */
#include "tui/table.h"

FIXTURE(campaign_start, table_clear)

#define BROM "g"
#define MIRA "gj"
#define OSK "G"

static const struct {
    const char *command; /* NULL where the DM thinks better of it */
    const char *keys;
} EVENING[] = {
    {"add Brom --race dwarf --class fighter:5 --age 60 --death-age 312 --hp 40 --con 15 "
     "--life-roll 9 --luck-roll 2",
     "aBrom\tdwarf\tfighter 5\t60\t40\t\t\t9\t2\t312\t\t\t\t\t\t\t\t15\r"},
    {"add Mira --race elf --class wizard:4/thief:5 --age 120 --death-age 500 --hp 19 --aura 16 "
     "--life-roll 16 --luck-roll 3",
     "aMira\telf\twizard 4/thief 5\t120\t19\t\t\t16\t3\t500\t16\r"},
    {"add Osk --race human --class cleric:4 --age 50 --death-age 101 --hp 22 --con 12 "
     "--life-roll 7 --luck-roll 1",
     "aOsk\thuman\tcleric 4\t50\t22\t\t\t7\t1\t101\t\t\t\t\t\t\t\t12\r"},
    {"session start 'The Barrow of Ash'", "sThe Barrow of Ash\r"},

    /* A spectre hits Brom, then turns on Mira. */
    {"damage Brom 6", BROM "d6\r"},
    {"drain Brom 2", "x2\r"},
    {"luck spend Mira impossible-save", MIRA "limp\r"},
    {"luck spend Mira reroll-save", "lreroll-s\r"},
    {"drain Mira 1", "x\r"},

    /* Its master's vampiric touch fells Osk, who would not last an hour. */
    {"damage Osk 25 --necrotic", OSK "d25\t\t \r"},
    {"advance 2 rounds", "t2 rounds\r"},
    {NULL, "t1 hour\rn"},
    {"luck spend Osk stop-bleeding", "lstop\r"},

    /* Brom spends all he has, and then his own life. */
    {"luck spend Brom critical", BROM "lcritical\r"},
    {"luck spend Brom two-attacks", "ltwo-a\r"},
    {NULL, "lact\rn"},
    {"luck spend Brom act-first --burn", "lact\ry"},
    {"undo", "u"},
    {"redo", "U"},
    {"session end", "s\r"},

    {"rest 1 day", "r\r"},
    {"advance 1 day", "t1 day\r"},
    {"restore Brom restoration", "crest\r"},
    {"restore Osk heal", OSK "cheal\r"},
};

TEST(keys_and_forms_give_the_same_sheets_as_commands)
{
    const char *sheets[COUNT_OF(EVENING)];
    for (int i = 0; i < COUNT_OF(EVENING); i++) {
        if (EVENING[i].command)
            run("%s", EVENING[i].command);
        sheets[i] = run("show");
    }
    campaign_finish();

    campaign_start();
    table_open((TerminalSetup){0});
    for (int i = 0; i < COUNT_OF(EVENING); i++) {
        press(EVENING[i].keys);
        if (!EVENING[i].command)
            escape_from("Esc cancel");
        await_text(dm, PARTY_FOOTER);
        ck_assert_msg(text_equal(run("show"), sheets[i]), "the sheets differ after step %d: %s", i,
                      EVENING[i].keys);
    }

    sheet("Brom", "classes.0.effective=5 hp.current=34 life.current=12 life.lost.burned=2 "
                  "luck.current=0");
    sheet("Mira", "classes.1.effective=5 hp.current=19 life.current=26 luck.current=10");
    sheet("Osk", "status=up hp.current=22 life.current=9 luck.current=5");
    campaign("clock.minute=2882 session=null");
    await_screen(dm, "party/party-after-the-evening", "Day 3");
}
