/* What other programs read of a fight. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(show_gives_the_round_the_turn_and_the_order)
{
    campaign("fight=null");
    run("fight start --roll 7,2");
    campaign("fight.round=1 fight.turn=Mira fight.order.0=Mira fight.order.1=Brom");
    sheet("Brom", "initiative=7");
}

TEST(a_sheet_gives_its_effects_shield_and_attacks)
{
    sheet("Brom", "shield=null splinters=0 effects.length=0 hidden=false attacks.length=0");
    run("effect add Brom Aid --for 5 rounds --hit 1 --life 2");
    run("effect add Brom Curse --saves -1");
    run("shield equip Brom small-wood");
    sheet("Brom", "effects.0.name=Aid effects.0.due_in=5 effects.0.hit=1 effects.1.due_in=null "
                  "timer.effect=5 life.current=12 life.bonus=2 shield.kind=small-wood "
                  "shield.state=sound shield.stops=0");
    run("add Wight --npc --hp 9 --attacks 1d4,1d6 --drains 1 --hidden");
    sheet("Wight", "attacks.1=1d6 drains=1 hidden=true");
}

TEST(life_that_magic_lends_shows_beside_his_own)
{
    run("effect add Brom Aid --life 2");
    assert_contains(printed("show Brom"), "holds off fading");
}
