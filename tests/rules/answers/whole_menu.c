/* Every use of Luck changes an outcome, or is left to the table for a reason (K15). */
#include "support/campaign.h"

/* Brom hits the Ogre on 10 and is hit on 12. He saves against spells on 14. */
static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Brom" HUMAN "--class fighter:5 --hp 40 --life 12 --luck 16 --str 12 --wis 10 --ac 5");
    run("add Ogre --npc --hd 4 --hp 50 --ac 6 --thac0 17 --attacks 1d10 --luck 3");
}

FIXTURE(start, campaign_finish)

#define LABYRINTH "rules set luck.system labyrinth; "
#define OGRE_LEADS "fight start --roll 5,2; "
#define SWING(rolls) "attack Brom Ogre --damage 1d8 --roll " rolls
#define SPELL "damage Ogre 3d6 --from Brom"
#define HP(name) "show " name, "hp.current"
#define PASSED NULL, "entries.0.success"
#define LEADER "show", "fight.turn"
#define ATTACKS "show Brom", "attacks_left"

/* The commands are played twice: once with the Luck spent at the *, and once without. */
static const struct {
    const char *use, *commands;
    const char *report, *path; /* where the outcome is read; NULL for the last answer */
    const char *without, *with;
} OUTCOMES[] = {
    {"save", "*; save Brom spell --roll 1", PASSED, "false", "true"},
    {"hit", "*; " SWING("2"), PASSED, "false", "true"},
    {"upgrade-hit", SWING("10,4") "; *", HP("Ogre"), "46", "42"},
    {"max-damage", "*; " SWING("10,1"), HP("Ogre"), "49", "42"},
    /* They come to about 1,800 or 2,100, and seldom stray by 75. */
    {"reroll-low", "set Ogre hp 1950/1950; *; damage Ogre 900d3 --from Brom", "show Ogre", "status",
     "up", "dead"},
    {"initiative", OGRE_LEADS "*", LEADER, "Ogre", "Brom"},
    {"check", "*; check Brom wis --roll 20", PASSED, "false", "true"},
    {"extra-attack", OGRE_LEADS "*", ATTACKS, "1", "2"},
    {"avoid-attack", "*; damage Brom 9 --from Ogre", HP("Brom"), "31", "40"},
    {"heroic", "*; check Brom open-doors --roll 20", PASSED, "false", "true"},
    {"parry", "*; attack Ogre Brom --roll 12,6", HP("Brom"), "34", "40"},
    {"any-save", "*; save Brom spell --bonus -4 --roll 1", PASSED, "false", "true"},
    {"impossible-save", "drain Brom 1; *; save Brom spell --roll 20", "show Brom",
     "classes.0.effective", "4", "5"},
    {"natural-20", "*; " SWING("4"), HP("Ogre"), "50", "42"},
    {"called-shot", "*; " SWING("4"), HP("Ogre"), "50", "46"},
    {"max-spell", "*; " SPELL " --roll 3", HP("Ogre"), "47", "32"},
    {"avoid-trap", "damage Brom 9; *", HP("Brom"), "31", "40"},
    {"two-attacks", OGRE_LEADS "*", ATTACKS, "1", "3"},
    {"two-phases", OGRE_LEADS "*", LEADER, "Ogre", "Brom"},
    {"great-heroic", "*; check Brom bend-bars --roll 100", PASSED, "false", "true"},
    {"critical", "*; " SWING("3") " --bonus -12", HP("Ogre"), "50", "44"},
    {"critical-spell", "*; " SPELL " --save spell --roll 17,17", HP("Ogre"), "42", "32"},
    {"three-attacks", OGRE_LEADS "*", ATTACKS, "1", "4"},
    {"act-first", OGRE_LEADS "luck spend Ogre initiative; *", LEADER, "Ogre", "Brom"},
    {"round-hit", "*; " SWING("6"), PASSED, "false", "true"},
    {"round-damage", "*; " SWING("10,1"), HP("Ogre"), "49", "45"},
    {"round-ac", "*; attack Ogre Brom --roll 15,6", HP("Brom"), "34", "40"},
    {"round-saves", "*; save Brom spell --roll 10", PASSED, "false", "true"},
    {"reroll-save", "damage Brom 8 --save spell --roll 1; * --roll 14", HP("Brom"), "32", "36"},
    {"reroll-attack", SWING("2") "; * --roll 10,5", HP("Ogre"), "50", "45"},
    {"reroll-check", "check Brom open-doors --roll 8; * --roll 7", PASSED, "false", "true"},
    {"reroll-damage", SWING("10,1") "; * --roll 7", HP("Ogre"), "49", "43"},
    {"deflect", "attack Ogre Brom --roll 12,9; * --roll 2", HP("Brom"), "31", "38"},
    {"stop-bleeding", "damage Brom 42; *", "show Brom", "status", "bleeding", "stable"},
    {"negate", "attack Ogre Brom --luck hit --roll 6; * --roll 2", HP("Brom"), "34", "40"},
    {"bonus", LABYRINTH "*; check Brom wis --roll 12", PASSED, "false", "true"},
    {"reroll", LABYRINTH "check Brom wis --roll 12; * --roll 10", PASSED, "false", "true"},
    {"force-reroll", LABYRINTH "attack Ogre Brom --roll 12,6; * --roll 2", HP("Brom"), "34", "40"},
};

static const struct {
    const char *use, *reason;
} LEFT_TO_THE_TABLE[] = {
    {"beyond-rules", "it is for what no rule covers, so the program holds nothing to change"},
    {"other", "what it does, and what it costs, are the DM's to say each time"},
};

static void play(const char *commands, const char *use)
{
    Words lines = words_cut(&test_arena, commands, ';');
    for (int i = 0; i < lines.count; i++) {
        if (lines.items[i][0] != '*')
            run("%s", lines.items[i]);
        else if (use)
            ck_assert_ptr_null(strstr(run("luck spend Brom %s%s", use, lines.items[i] + 1), "K15"));
    }
}

TEST_TIMES(k15_each_use_changes_an_outcome, 2 * COUNT_OF(OUTCOMES))
{
    int row = _i / 2;
    bool spent = _i % 2;
    ck_assert_str_ne(OUTCOMES[row].with, OUTCOMES[row].without);
    play(OUTCOMES[row].commands, spent ? OUTCOMES[row].use : NULL);
    expect_at(
        HERE, OUTCOMES[row].report,
        FORMAT("%s=%s", OUTCOMES[row].path, spent ? OUTCOMES[row].with : OUTCOMES[row].without));
}

TEST_EACH(k15_a_use_that_is_left_to_the_table_says_so, LEFT_TO_THE_TABLE)
{
    const char *use = LEFT_TO_THE_TABLE[_i].use;
    const char *price = tables_use(&DEFAULT_TABLES, use)->cost ? "" : "--cost 1";
    ck_assert_msg(strstr(run("luck spend Brom %s %s", use, price), "left to the table"), "%s: %s",
                  use, LEFT_TO_THE_TABLE[_i].reason);
}

TEST(k15_those_are_the_whole_menu)
{
    Words accounted = {0};
    for (int i = 0; i < COUNT_OF(OUTCOMES); i++)
        VEC_PUSH(&test_arena, &accounted, OUTCOMES[i].use);
    for (int i = 0; i < COUNT_OF(LEFT_TO_THE_TABLE); i++)
        VEC_PUSH(&test_arena, &accounted, LEFT_TO_THE_TABLE[i].use);
    for (int i = 0; i < DEFAULT_TABLES.uses.count; i++)
        ck_assert_msg(words_index(accounted, DEFAULT_TABLES.uses.items[i].name) >= 0,
                      "%s is in neither list", DEFAULT_TABLES.uses.items[i].name);
}
