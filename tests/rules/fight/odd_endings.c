/* N6, N7 and X3: morale, worth and turns away from the usual course of a fight. */
#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Orc --npc --count 2 --hd 1 --hp 4 --morale 11 --worth 100");
}

FIXTURE(start, campaign_finish)

TEST(N6_morale_can_fail_outside_a_fight)
{
    assert_contains(printed("morale o1 --roll 20"), "loses heart");
}

TEST(N6_an_impossible_total_checks_nobody)
{
    assert_contains(rejected("morale o1-2 --roll 99,5"), "99");
}

TEST(N7_a_party_that_took_no_part_is_offered_the_experience)
{
    run_each("fight start o1-2; damage o1 20");
    assert_contains(printed("fight end"), "xp Brom,Mira 100 --split");
}

static const struct {
    const char *options;
    int xp;
} WORTHS[] = {
    {"--move 12", 35},
    {"--move '3, Fl 18'", 65},
    {"--defence 'silver weapon'", 65},
    {"--special 'hit: ages 10 years'", 120},
};

TEST_EACH(N7_flight_a_defence_and_a_rider_add_to_a_foes_worth, WORTHS)
{
    run("monster add Thing --hd 2 %s", WORTHS[_i].options);
    run("add Foe --like Thing");
    sheet("Foe", "monster.xp=%d", WORTHS[_i].xp);
}
