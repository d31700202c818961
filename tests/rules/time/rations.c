/* D5: rations. */
#include <string.h>

#include "support/campaign.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("rules set supplies.rations on");
    run("item add Brom 'iron rations' --count 5");
    run("item add Mira rations --count 1");
    run("item add stash rations --count 1");
}

FIXTURE(set_table, campaign_finish)

TEST(D5_each_eats_his_own_and_then_the_stashs_and_hunger_does_no_harm)
{
    assert_contains(printed("travel 1 day"), "Rations have run out for Mira");
    assert_contains(printed("travel 1 day"), "run out for the stash");
    assert_contains(printed("travel 1 day"), "no rations today for Mira");
    sheet("Brom", "gear.0.count=2");
    sheet("Mira", "gear.0.count=0 hp.current=19");
    campaign("stash.gear.0.count=0");
}

TEST(D5_short_steps_eat_as_much_as_a_long_one)
{
    for (int i = 0; i < 6; i++)
        run("travel 8 hours");
    sheet("Brom", "gear.0.count=3");
    run("explore");
    run("rest 1 day");
    sheet("Brom", "gear.0.count=2");
}

TEST(D5_rest_is_in_town_unless_it_is_away)
{
    run("rest 3 days");
    run("advance 3 days");
    sheet("Brom", "gear.0.count=5");
    run("rest 2 days --away");
    run("advance 1 day --away");
    sheet("Brom", "gear.0.count=2");
}

TEST(D5_henchmen_eat_and_foes_and_the_dead_do_not)
{
    run("add Porter --npc --hp 4");
    run("set Porter share 0.5");
    run("add Orc --npc --hp 4");
    run("damage Brom 99 --yes");
    const char *told = printed("travel 2 days");
    assert_contains(told, "The stash gives a day's ration to Porter");
    ck_assert(!strstr(told, "Orc"));
    sheet("Brom", "gear.0.count=5");
}

TEST(D5_nothing_is_eaten_or_said_while_it_is_off)
{
    run("travel 1 hour");
    run("rules set supplies.rations off");
    ck_assert(!strstr(printed("travel 9 days"), "ation"));
    sheet("Brom", "gear.0.count=5");
}
