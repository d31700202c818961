#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

TEST(N2_monster_read_says_what_it_understood_and_keeps_nothing)
{
    run("monster read '3 bog hounds (AC 6; HD 2+1; Dmg 1-6; ML 9)'");
    answer("length=1 0.count=3 0.ac=6 0.hd=2+1 0.attacks.0=1d6 0.morale=9 0.xp=null");
    run("monster list own");
    answer("length=0");
}

TEST(N2_monster_read_asks_whether_a_high_armor_class_ascends)
{
    assert_contains(rejected("monster read 'Eel: AC 14, HD 2'"), "--ascending");
    run("monster read 'Eel: AC 14, HD 2' --ascending");
    answer("0.ac=6");
}

TEST(N2_text_without_a_monster_is_told_what_a_block_needs)
{
    assert_contains(rejected("monster read 'An empty room.'"), "Hit Dice");
}
