/* The bestiary: N1, and `monster import`. */
#include "luckbook/book/reading.h"
#include "luckbook/model/encounter.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define HOUND "Bone hound (AC 6; MV 15; HD 2+1; #AT 3; Dmg 1-2/1-2/2-8; ML 12; XP 120)\n"
#define CRAB "Salt crab (AC 3; MV 6; HD 3; #AT 2; Dmg 1-4/1-4; ML 13; XP 65)\n"

static const char *saved(const char *content)
{
    return campaign_file("monsters.txt", content);
}

static const char *const HABITS[] = {
    HOUND CRAB,
    "\xEF\xBB\xBFName;AC;HD;Damage;XP\r\nBone hound;6;2+1;1-2/1-2/2-8;120\r\n;;;;\r\n"
    "Salt crab;3;3;1-4/1-4;65\r\n",
    "Our monsters\n\nXP\tMonster\tHit Dice\tArmor Class\tDamage\n"
    "120\tBone hound\t2+1\t6\t1-2/1-2/2-8\n65\tSalt crab\t3\t3\t1-4/1-4",
};

TEST_EACH(blocks_and_sheets_import_as_one_step_of_undo, HABITS)
{
    assert_contains(printed("monster import %s", saved(HABITS[_i])), "2 monsters imported");
    run("monster show 'bone hound'");
    answer("ac=6 hd=2+1 attacks.2=2d4 xp=120 own=true");
    run("undo");
    run("monster list own");
    answer("length=0");
}

TEST(importing_twice_neither_doubles_nor_replaces)
{
    run("monster import %s", saved(HOUND CRAB));
    assert_contains(printed("monster import %s", saved(HOUND CRAB)), "2 here already");
    run("monster set 'salt crab' ac 1");
    assert_contains(printed("monster import %s", saved(HOUND CRAB)), "are kept: Salt crab");
    ck_assert_int_eq(number_in("monster show 'salt crab'", "ac"), 1);
    run("monster import %s --yes", saved(HOUND CRAB));
    ck_assert_int_eq(number_in("monster show 'salt crab'", "ac"), 3);
    ck_assert_int_eq(number_in("monster list own", "length"), 2);
}

TEST(a_namesake_is_numbered_and_a_repeat_is_not)
{
    run("monster import %s", saved(CRAB CRAB "Salt crab (AC 2; HD 6; Dmg 2-8)\n"));
    run("monster list own");
    answer("length=2 '0.hd=\"3\"' '1.hd=\"6\"'");
    ck_assert_int_eq(number_in("monster show 'Salt crab (2)'", "ac"), 2);
}

TEST(each_faulty_block_is_named_and_nothing_is_imported)
{
    const char *message =
        rejected("monster import %s", saved(HOUND "Mist (AC ?; HD ?; MV 6; Dmg 1-4; ML 9)\n" CRAB
                                                  "Fog (AC ?; HD ?; MV 6; Dmg 1-4; ML 9)\n"));
    assert_contains(message, "Mist");
    assert_contains(message, "Fog");
    assert_contains(rejected("monster import %s", saved("Eggs, flour and milk.\n")), "Hit Dice");
}

TEST(an_apparition_without_armor_or_hit_dice_is_kept_and_remarked_on)
{
    const char *sheet =
        saved("Name,AC,HD,Move,Special Attacks\nCrab,3,3,6,\nEcho,Nil,Nil,9,Fear\n");
    assert_contains(printed("monster import %s", sheet), "Echo needs Hit Dice");
    ck_assert_int_eq(number_in("monster list own", "length"), 2);
}

TEST(a_high_armor_class_asks_whether_it_ascends)
{
    const char *path = saved("Salt crab (AC 16; HD 3; Dmg 1-4)\n");
    Error error = {0};
    attempt_for(FORMAT("monster import %s", path), &error);
    assert_contains(error.message, "--ascending");
    run("monster import %s --ascending", path);
    ck_assert_int_lt(number_in("monster show 'salt crab'", "ac"), 10);
}

TEST(dropping_a_change_brings_back_the_built_in_monster)
{
    run("monster set wight ac 2");
    ck_assert_int_eq(number_in("monster show wight", "ac"), 2);
    run("monster drop wight");
    ck_assert_int_eq(number_in("monster show wight", "ac"), 5);
}

TEST(an_npc_is_like_a_monster_but_for_the_options_given)
{
    run("monster import %s", saved(HOUND));
    run("add Rex --like 'bone hound' --count 2 --ac 1");
    sheet("Rex 2", "ac=1");
    run("monster set wight luck 2");
    run("add Warden --like wight --hp 20");
    sheet("Warden", "ac=5 thac0=15 undead=true hp.max=20 luck.current=2");
}

TEST(completion_offers_the_campaigns_own_monsters)
{
    run("monster import %s", saved(CRAB));
    const State *state =
        book_with_library(campaign_console()->book, &test_arena, campaign_state(), &MONSTER_SHAPE);
    Completion completion = command_complete(&test_arena, state, (Seat){0}, "monster show sal");
    ck_assert_ptr_eq(completion.library, &MONSTER_SHAPE);
    assert_contains(words_join(&test_arena, completion.candidates, "|"), "Salt crab");
}
