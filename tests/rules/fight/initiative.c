/* X3: who is in a fight, and what Luck does to its order (K5, B4). */
#include "support/campaign.h"

static void start_with_ghoul(void)
{
    campaign_start_with_party();
    run("add Ghoul --npc --hd 2 --hp 9 --luck 5");
}

FIXTURE(start_with_ghoul, campaign_finish)

TEST(K5_initiative_may_buy_one_phase_and_no_more)
{
    run("fight start --roll 2,7,6");
    assert_contains(printed("luck spend Mira initiative --phase"), "a phase earlier");
    campaign("fight.order.0=Brom fight.order.1=Mira fight.order.2=Ghoul");
}

TEST(B4_the_bonus_comes_off_his_initiative)
{
    run("rules set luck.system labyrinth");
    run("set Mira luck 18");
    run("fight start --roll 2,7,5");
    run("initiative Mira 7 --luck bonus");
    campaign("fight.order.0=Brom fight.order.1=Mira fight.order.2=Ghoul");
}

TEST(K5_luck_for_initiative_must_fit)
{
    run("fight start");
    refused("K5", "initiative Mira 7 --luck hit");
}

TEST(X3_a_campaign_may_always_roll_by_sides)
{
    run("rules set combat.by_sides on");
    run("fight start --roll 8,3");
    answer("entries.0.rolls.length=2");
    campaign("fight.turn=Ghoul");
}

TEST(X3_a_fight_takes_in_only_the_living)
{
    run("kill Ghoul");
    refused("H6", "fight start Brom,Ghoul");
    run("retire Brom,Mira");
    refused("X3", "fight start");
}

TEST(X3_a_fight_in_which_nobody_can_act_has_no_leader)
{
    run("effect add Brom sleep --helpless");
    run("fight start Brom");
    campaign("fight.round=1 fight.turn=null");
}

TEST(X3_the_end_retires_dead_monsters_but_no_person_who_died_elsewhere)
{
    run("add Hermit --npc --race human --hp 4");
    run("fight start Brom,Mira");
    run("kill Hermit");
    run("kill Ghoul");
    run("fight end");
    campaign("characters.length=3 characters.2.name=Hermit");
}
