/* X1: THAC0, saves and Armor Class. Brom and Mira are described in support/campaign.h. */
#include <stdlib.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void expect_ratings(const char *name, int thac0, const char *saves)
{
    Words each = words_cut(&test_arena, saves, '/');
    sheet(name,
          "thac0=%d saves.poison=%s saves.wand=%s saves.petrify=%s saves.breath=%s saves.spell=%s",
          thac0, each.items[0], each.items[1], each.items[2], each.items[3], each.items[4]);
}

static const struct {
    const char *class;
    int better_by, every;
    const char *saves_from_level;
} GROUPS[] = {
    {"fighter", 1, 1,
     "1:14/16/15/17/17,3:13/15/14/16/16,5:11/13/12/13/14,7:10/12/11/12/13,9:8/10/9/9/11,"
     "11:7/9/8/8/10,13:5/7/6/5/8,15:4/6/5/4/7,17:3/5/4/4/6"},
    {"cleric", 2, 3,
     "1:10/14/13/16/15,4:9/13/12/15/14,7:7/11/10/13/12,10:6/10/9/12/11,13:5/9/8/11/10,"
     "16:4/8/7/10/9,19:2/6/5/8/7"},
    {"thief", 1, 2,
     "1:13/14/12/16/15,5:12/12/11/15/13,9:11/10/10/14/11,13:10/8/9/13/9,17:9/6/8/12/7,"
     "21:8/4/7/11/5"},
    {"wizard", 1, 3, "1:14/11/13/15/12,6:13/9/11/13/10,11:11/7/9/11/8,16:10/5/7/9/6,21:8/3/5/7/4"},
};

TEST_EACH(X1_every_level_of_each_group, GROUPS)
{
    Words rows = words_cut(&test_arena, GROUPS[_i].saves_from_level, ',');
    const char *saves = NULL;
    for (int level = 1, row = 0; level <= 40; level++) {
        char *colon = NULL;
        if (row < rows.count && strtol(rows.items[row], &colon, 10) == level) {
            saves = colon + 1;
            row++;
        }
        run("set Brom class %s:%d", GROUPS[_i].class, level);
        int thac0 = 20 - GROUPS[_i].better_by * ((level - 1) / GROUPS[_i].every);
        expect_ratings("Brom", thac0 < 1 ? 1 : thac0, saves);
    }
}

TEST(X1_the_best_of_each_applies_by_effective_levels)
{
    expect_ratings("Mira", 18, "12/11/11/15/12");
    run("drain Mira 1");
    expect_ratings("Mira", 19, "13/11/12/15/12");
    run("drain Mira 8");
    expect_ratings("Mira", 20, "16/18/17/20/19");
}

TEST(X1_a_former_class_still_counts)
{
    run("add Osk" HUMAN "--class fighter:5,wizard:7");
    expect_ratings("Osk", 16, "11/9/11/13/10");
}

TEST(X1_a_monster_is_a_warrior_of_its_hit_dice)
{
    run("add Troll --npc --hd 6+6");
    expect_ratings("Troll", 15, "11/13/12/13/14");
    run("add Rat --npc --hp 1");
    expect_ratings("Rat", 20, "16/18/17/20/19");
}

TEST(X1_levels_and_drains_move_paper_numbers_from_where_they_were)
{
    run("add Osk" HUMAN "--class fighter:5 --life 12 --thac0 14 --saves 7/9/12/13/10 --ac -2");
    expect_ratings("Osk", 14, "7/9/12/13/10");
    run("drain Osk 2");
    expect_ratings("Osk", 16, "9/11/14/16/12");
    run("restore Osk restoration");
    run("xp Osk 48000");
    expect_ratings("Osk", 12, "6/8/11/12/9");
    sheet("Osk", "ac=-2");
    rejected("set Osk saves 1/2/3/4");
}

TEST(X1_a_correction_while_drained_is_of_the_present_number)
{
    run("drain Brom 2");
    run("set Brom thac0 17");
    run("set Brom spell 12");
    run("advance 2 days");
    expect_ratings("Brom", 15, "11/13/12/13/10");
}

TEST(X1_a_corrected_armor_class_outlasts_a_passing_bonus)
{
    run("luck spend Brom round-ac");
    sheet("Brom", "ac=6");
    assert_contains(printed("set Brom ac 5"), "comes to 1");
    run("advance 1 round");
    sheet("Brom", "ac=5");
}

TEST(S9_celerity_is_off_under_falgorna)
{
    run("add Osk" HUMAN "--class thief:1 --dex 18 --int 18");
    sheet("Osk", "ac=10");
}

TEST(X1_armor_class_may_be_written_ascending)
{
    run("set Mira ac 7");
    run("rules set combat.ascending_ac on");
    run("set Brom ac 16");
    run("luck spend Brom round-ac");
    sheet("Brom", "ac=0 ac_written=20");
    sheet("Mira", "ac=7 ac_written=13");
}
