/* What rides on a hit, and what Luck makes of it. */
#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Ann" HUMAN "--class fighter:5 --hp 40 --life 14 --luck 20 --str 12 --con 12");
}

FIXTURE(start, campaign_finish)

static void add_foe(const char *attacks, const char *special)
{
    run("add Foe --npc --hd 2 --hp 9 --attacks %s --special '%s'", attacks, special);
}

#define PARALYSIS "hit: save paralysis or helpless 1d6+2 rounds, not elves"

TEST(N3_a_drain_rides_on_a_hit_and_not_on_a_miss)
{
    add_foe("1d4", "hit: drains 2 levels");
    run("attack Foe Ann --roll 2");
    sheet("Ann", "classes.0.effective=5");
    run("attack Foe Ann --roll 15,3");
    sheet("Ann", "classes.0.effective=3");
    run("set Foe drains 1");
    run("attack Foe Ann --roll 15,3");
    sheet("Ann", "classes.0.effective=2");
}

TEST(N3_a_drain_may_be_dice)
{
    add_foe("1", "hit: drains 1d3 levels");
    run("attack Foe Ann --roll 15,3");
    sheet("Ann", "classes.0.effective=2");
}

TEST(N3_a_failed_save_paralyses_for_the_time_rolled)
{
    add_foe("1d3", PARALYSIS);
    run("attack Foe Ann --roll 15,1,19");
    sheet("Ann", "effects.length=0");
    assert_contains(printed("attack Foe Ann --roll 15,1,2,4"), "fails to save against paralysis");
    sheet("Ann", "effects.0.name=paralysed timer.effect=6");
    assert_contains(printed("attack Foe Mira --roll 15,1,2,4"), "is spared");
    sheet("Mira", "effects.length=0");
}

TEST(N3_Luck_answers_the_save_that_failed_whatever_came_after)
{
    add_foe("1,1", PARALYSIS);
    run("attack Foe Ann --roll 15,2,4,15,19");
    run("luck spend Ann reroll-save --roll 19");
    sheet("Ann", "effects.length=0 hp.current=38");
}

TEST(N3_two_failed_saves_take_two_answers)
{
    add_foe("1,1", PARALYSIS);
    run("attack Foe Ann --roll 15,2,4,15,2,4");
    assert_contains(printed("luck spend Ann reroll-save --roll 19"), "still paralysed");
    run("luck spend Ann reroll-save --roll 19");
    sheet("Ann", "effects.length=0");
}

TEST(N3_a_shared_effect_stays_when_the_hit_that_brought_it_is_taken_back)
{
    run("rules set luck.system labyrinth");
    run("add Foe --npc --count 2 --hd 2 --hp 9 --attacks 1 --special '" PARALYSIS "'");
    run("attack f1-2 Ann --roll 15,2,4,15,2,4");
    run("luck spend Ann force-reroll --against f1 --roll 2");
    sheet("Ann", "effects.length=1");
    run("luck spend Ann reroll --roll 19");
    sheet("Ann", "effects.length=0");
}

TEST(N3_poison_kills_and_Luck_answers_that_save)
{
    add_foe("1,2", "last hit: save poison +1 or die");
    run("set Foe luck 9");
    run("attack Foe Ann --roll 15,15,2");
    sheet("Ann", "status=dead");
    run("luck spend Ann reroll-save --roll 19");
    sheet("Ann", "status=up hp.current=37");
    run("luck spend Foe negate");
    sheet("Ann", "status=dead");
}

TEST(N3_Luck_that_waits_passes_the_save)
{
    add_foe("1", "hit: save poison or die");
    run("luck spend Ann save");
    run("attack Foe Ann --roll 15,2");
    sheet("Ann", "status=up");
}

TEST(N3_a_rider_of_one_attack_goes_with_no_other)
{
    add_foe("1,2", "last hit: save poison or die; sting hit: save poison or die");
    run("attack Foe Ann --roll 15,2,2");
    run("attack Foe Ann --damage 1 --roll 15,2");
    sheet("Ann", "status=up hp.current=38");
}

TEST(N3_stone_lasts_and_an_untold_failure_is_the_DMs)
{
    add_foe("1", "hit: save petrify; hit: save poison; hit: save poison or helpless 2 hours; "
                 "hit: save spell or helpless");
    assert_contains(printed("attack Foe Ann --roll 15,2,2,2,2"), "left to you");
    sheet("Ann", "effects.length=3 effects.0.name=petrified effects.1.name=poisoned status=up");
}

TEST(N3_ageing_rides_on_a_hit_and_goes_when_Luck_makes_it_a_miss)
{
    run("rules set luck.system labyrinth");
    add_foe("0", "hit: ages 1d4*10 years");
    run("attack Foe Ann --roll 15,4");
    sheet("Ann", "age.years=60");
    run("luck spend Ann force-reroll --roll 2");
    sheet("Ann", "age.years=20 life.current=14 scores.str=12");
}

TEST(N3_a_drained_ability_returns_when_its_time_is_up)
{
    add_foe("1,1", "hit: drains 2 STR for 2d4 turns");
    run("attack Foe Ann --roll 15,2,15,3");
    sheet("Ann", "scores.str=8 timer.ability=20");
    run("advance 2 turns");
    sheet("Ann", "scores.str=10");
    run("ability restore Ann");
    sheet("Ann", "scores.str=12 timer.ability=null");
}

TEST(N3_a_drained_ability_goes_with_its_hit_and_an_unknown_one_is_left)
{
    run("rules set luck.system labyrinth");
    add_foe("1", "hit: drains 1 STR");
    run("attack Foe Ann --roll 15");
    sheet("Ann", "scores.str=11");
    run("luck spend Ann force-reroll --roll 2");
    sheet("Ann", "scores.str=12 hp.current=40");
    run("add Dog --npc --hp 9");
    assert_contains(printed("attack Foe Dog --roll 15"), "is unknown");
}

TEST(N3_a_held_hit_brings_its_rider_only_when_it_lands)
{
    add_foe("1", PARALYSIS);
    run("attack Foe Ann --hold --roll 15");
    run("luck spend Ann avoid-attack");
    run("attack Foe Ann --hold --roll 15");
    sheet("Ann", "effects.length=0");
    run("damage Ann 2 --from Foe --roll 2,1");
    sheet("Ann", "effects.length=1");
    assert_contains(printed("damage Ann 2 --from Foe"), "--hits 1");
}

TEST(N3_a_paralysis_with_no_duration_says_how_it_ends)
{
    add_foe("1d4", "hit: save paralysis or helpless");
    assert_contains(printed("attack Foe Ann --roll 19,1,2"), "effect end Ann paralysed");
    run("effect end Ann paralysed");
    sheet("Ann", "effects=[]");
}
