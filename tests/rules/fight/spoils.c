/* The end of a fight: experience and treasure. */
#include <string.h>

#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    run("add Ann" HUMAN "--class fighter:1 --hp 9");
    run("add Bob" HUMAN "--class fighter:1 --hp 9");
    run("add Orc --npc --count 5 --hd 1 --hp 4 --morale 11 --worth 100");
}

FIXTURE(start, campaign_finish)

TEST(N7_the_dead_the_fled_and_the_helpless_are_the_defeated)
{
    run("fight start");
    run("damage o1 9");
    run("morale o2 --roll 20");
    run("effect add o3 asleep --helpless");
    run("fight leave o4,Bob");
    run("fight end --award");
    sheet("Bob", "classes.0.xp=150");
    sheet("Orc 2", "retired=true");
    sheet("Orc 3", "retired=false");
}

TEST(N7_without_award_the_total_is_only_offered)
{
    run("fight start");
    run("damage o1-2 9");
    assert_contains(printed("fight end"), "xp Ann,Bob 200 --split");
    sheet("Ann", "classes.0.xp=0");
}

TEST(N7_nobody_is_counted_twice)
{
    run("fight start");
    run("effect add o1 asleep --helpless");
    run("fight end --award");
    run("fight start");
    run("damage o1 9");
    assert_contains(printed("fight end --award"), "Nobody");
    sheet("Ann", "classes.0.xp=50");
}

TEST(N7_one_who_is_retired_during_the_fight_still_counts)
{
    run("fight start");
    run("damage o1 9");
    run("retire o1-2");
    run("fight end --award");
    sheet("Ann", "classes.0.xp=50");
}

TEST(N7_it_goes_by_shares_to_the_living_who_fought)
{
    run("add Hench --npc --race human --class fighter:1 --hp 5");
    run("set Hench share 0.5");
    run("add Cyn" HUMAN "--class fighter:1 --hp 9");
    run("fight start Ann,Bob,Hench,o1-3");
    run("damage o1-3,Bob 99");
    run("fight end --award");
    sheet("Ann", "classes.0.xp=200");
    sheet("Hench", "classes.0.xp=100");
    sheet("Cyn", "classes.0.xp=0");
}

TEST(N7_the_table_goes_by_Hit_Dice_and_powers)
{
    static const struct {
        const char *options;
        int xp;
    } CASES[] = {
        {"--hd 1/2", 7},
        {"--hd 1d8-2", 7},
        {"--hd 1-1", 15},
        {"--hd 1+1", 35},
        {"--hd 9+1", 1400},
        {"--hd 10+1", 1400},
        {"--hd 12", 2000},
        {"--hd 15", 5000},
        {"--race human --class fighter:3", 65},
        {"--hd 2 --ac 0", 65},
        {"--hd 2 --attacks 1,1,1,1", 65},
        {"--hd 2 --attacks 2d10,2d6", 270},
        {"--hd 2 --drains 1", 175},
        {"--hd 2 --special 'hit: drains 1 level' --defence '+1 weapon'", 270},
        {"--hd 2 --special 'hit: save paralysis or helpless' --defence 'immune to fear'", 175},
        {"--hd 2 --special 'hit: save petrify; breath' --defence 'magic resistance 50'", 975},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run("add Foe%d --npc --hp 5 %s", i, CASES[i].options);
        sheet(FORMAT("Foe%d", i), "monster.xp=%d", CASES[i].xp);
    }
}

static void win_the_crypt(void)
{
    run("encounter add Crypt '1 skeleton' --treasure '1,200 gp, 2d6 sp and a gem worth 50 gp.'");
    run("encounter run Crypt");
    run("damage Skeleton 99");
}

TEST(N7_loot_splits_the_coins_and_lists_the_rest)
{
    win_the_crypt();
    assert_contains(printed("fight end --loot --roll 5"), "item add: a gem worth 50 gp.");
    sheet("Ann", "coins.gp=600 coins.sp=2 classes.0.xp=0");
}

TEST(N7_treasure_is_offered_to_the_DM_and_kept_from_the_seats)
{
    win_the_crypt();
    sit("Ann");
    ck_assert_ptr_null(strstr(heard_from("show"), "gem worth"));
    sit(NULL);
    assert_contains(printed("fight end"), "The treasure: 1,200 gp");
    sit("Ann");
    ck_assert_ptr_null(strstr(heard_from("log"), "gem worth"));
}

TEST(N7_the_retired_who_have_belongings_are_named)
{
    run_each("item add 'Orc 1' spear; gold 'Orc 2' +5; item add 'Orc 4' spear; fight start");
    run("damage 'Orc 1,Orc 2,Orc 3' 9");
    assert_contains(printed("fight end"), "recall \"Orc 1,Orc 2\".");
}
