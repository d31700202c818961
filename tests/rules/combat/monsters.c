/* Monsters by the handful, their own attacks, and hiding them. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(a_count_adds_numbered_monsters_in_one_command)
{
    run("add Ghoul --npc --count 8 --hd 2 --hp 9");
    campaign("characters.length=10 'characters.2.name=Ghoul 1' 'characters.9.name=Ghoul 8'");
    run("damage g2-4,g8 3");
    sheet("Ghoul 3", "hp.current=6 thac0=19");
    run("undo");
    run("undo");
    campaign("characters.length=2");
}

TEST(numbers_go_on_from_the_highest_ever_used)
{
    run("add Ghoul --npc --count 3 --hp 9");
    run("retire g3");
    campaign_close();
    run("add ghoul --npc --count 1 --hp 9");
    sheet("Ghoul 4", "hp.current=9");
}

TEST(a_count_keeps_to_the_limits)
{
    rejected("add Ghoul --npc --count 0 --hp 9");
    rejected("add Ghoul --npc --count 499 --hp 9");
    rejected("add Ghoul --npc --count 1000000 --hp 9");
    rejected("add %063d --npc --count 2 --hp 9", 0);
    rejected("add Ghoul --npc --hp 9 --attacks claw");
    rejected("add Ghoul --npc --hp 9 --drains -1");
}

TEST(N2_an_attack_with_no_damage_is_named_and_left_out)
{
    assert_contains(printed("add Ghoul --npc --hp 9 --attacks 1d4,claw"), "and not: claw.");
    sheet("Ghoul", "attacks.length=1 attacks.0=1d4");
}

TEST(a_monster_makes_each_of_its_own_attacks)
{
    run("add Ghoul --npc --hd 2 --hp 9 --attacks 1d3,1d3,1d6");
    run("attack Ghoul Brom --roll 9,2,8,9,6");
    sheet("Brom", "hp.current=32");
    run("attack Ghoul Brom --damage 1 --roll 9,9,9");
    sheet("Brom", "hp.current=31");
}

TEST(a_monster_stops_when_its_victim_is_dead)
{
    run("add Troll --npc --hd 6 --hp 30 --attacks 40,40");
    run("attack Troll Mira --roll 15,15");
    sheet("Mira", "status=dead");
}

TEST(L3_a_hit_drains_after_its_damage)
{
    run("add Wraith --npc --hd 5+3 --hp 25 --undead --attacks 1d6 --drains 1");
    run("attack Wraith Brom --roll 2");
    sheet("Brom", "life.current=12");
    run("attack Wraith Brom --roll 15,4");
    sheet("Brom", "hp.current=32 life.lost.drain=1 classes.0.effective=4");
    run("attack Wraith Brom --damage 1d6 --roll 15,4");
    sheet("Brom", "life.lost.drain=2");
}

TEST(monsters_may_come_straight_into_a_fight)
{
    refused("X3", "add Ghoul --npc --count 2 --hp 9 --join");
    run("fight start");
    run("add Ghoul --npc --count 2 --hp 9 --join");
    run("add Bystander --npc --hp 2");
    campaign("fight.order.length=4");
}

TEST(only_npcs_are_hidden)
{
    run("add Ghoul --npc --count 2 --hp 9 --hidden");
    run("reveal g1");
    sheet("Ghoul 1", "hidden=false");
    sheet("Ghoul 2", "hidden=true");
    run("hide g1");
    sheet("Ghoul 1", "hidden=true");
    refused(NULL, "hide Brom");
}

TEST(L6_a_corrected_maximum_is_the_one_that_a_drained_monster_has_now)
{
    run("add Ogre --npc --hd 4 --hp 20");
    run("drain Ogre 1 --for 1h");
    run("set Ogre hp 12/12");
    sheet("Ogre", "hp.max=12");
    run("advance 1h");
    sheet("Ogre", "hp.max=16");
}
