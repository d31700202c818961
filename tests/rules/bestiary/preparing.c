/* N1 and N4: monsters and encounters that are unsound, unchanged or short of figures. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/bestiary.h"
#include "support/scene.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const Scene UNSOUND[] = {
    {NULL, "encounter put Den orc --number 1d1000", "1 to 500"},
    {NULL, "encounter put Den orc --number 0", "1 to"},
    {NULL, "encounter put Den orc --number 2d0", "2d0"},
    {NULL, "encounter add '?!' '2 orc'", "a letter or a digit"},
    {NULL, "monster add '?!' --hd 1", "with a letter in it"},
    {NULL, "monster add Grue --hd 1 --attacks 2d0", "2d0"},
    {"encounter add Den '1 orc'", "encounter run Den --roll 99", "can't show 99"},
    {"encounter add Den '1 orc';fight start", "encounter run Den --roll 4,99", "can't show 99"},
    {"monster add Grue --hd 1;monster set Grue hd '';encounter add Den '1 grue'",
     "encounter run Den", "neither Hit Dice nor hit points"},
};

TEST_EACH(N4_what_is_unsound_is_rejected, UNSOUND)
{
    assert_rejected(UNSOUND[_i]);
}

TEST(N4_an_encounters_name_has_a_limit)
{
    assert_contains(rejected("encounter add a%0*d '2 orc'", LIMIT_LABEL, 0), "up to 200");
}

TEST(N4_an_encounter_has_a_limit_to_its_sorts)
{
    run("encounter add Den '1 orc'");
    for (int i = 1; i < LIMIT_BANDS; i++)
        run("encounter put Den Grue%d --hd 1", i);
    assert_contains(rejected("encounter put Den Bane --hd 1"), "sorts of monster");
}

TEST(N1_a_built_in_monster_cannot_be_dropped)
{
    assert_contains(refused("N1", "monster drop orc"), "is built in");
}

static const Scene CHANGES[] = {
    {"encounter add Den '1 orc' --notes damp", "encounter set Den --notes ''", "has no notes"},
    {"monster add Grue --hd 1 --ac 5", "monster set Grue ac 5", "like that already"},
    {"monster set wight ac 2", "monster set wight ac 5", "as built in again"},
};

TEST_EACH(N4_a_change_is_told_for_what_it_is, CHANGES)
{
    assert_told(CHANGES[_i]);
}

static const Scene NEWCOMERS[] = {
    {"encounter add Den '1 orc'", "encounter run Den --first 4", "Orc 4"},
    {"encounter add Den '1 orc';add 'Orc 1' --npc --hp 3", "encounter run Den", "Orc 2"},
    {"encounter add Den '1 orc';add Orc --npc --hp 3", "encounter run Den", "Orc 1"},
    {"encounter add Den '2 orc';add 'Orc 2' --npc --hp 3", "encounter run Den --first 1", "Orc 3"},
};

TEST_EACH(N4_a_newcomer_takes_the_next_free_number, NEWCOMERS)
{
    assert_told(NEWCOMERS[_i]);
}

TEST(N1_hit_points_without_hit_dice_are_given_in_turn)
{
    run_each("monster add Grue --hp 5,7;encounter add Den '3 grue';encounter run Den");
    sheet("Grue 2", "hp.max=7");
    sheet("Grue 3", "hp.max=5");
}

TEST(N1_one_figure_for_a_whole_band_serves_each)
{
    run_each("monster add Grue --hd 1 --hp 50 --count 2;encounter add Den '3 grue'");
    run("encounter run Den");
    sheet("Grue 3", "hp.max=50");
}
