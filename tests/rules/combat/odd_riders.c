/* N3: riders on unusual targets, with bad dice, and taken back in an unusual order. */
#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Ann" HUMAN "--class fighter:5 --hp 40 --life 14 --luck 20 --str 12 --con 12");
}

FIXTURE(start, campaign_finish)

static void add_foe(const char *attacks, const char *special)
{
    run("add Foe --npc --hd 2 --hp 9 --luck 9 --attacks %s --special '%s'", attacks, special);
}

#define PARALYSIS "hit: save paralysis or helpless 1d6 rounds"
#define POISON "hit: save poison or die"
#define LABYRINTH "rules set luck.system labyrinth"

static const struct {
    const char *special, *rolls;
} BAD_DICE[] = {
    {POISON, "15,99"},
    {PARALYSIS, "15,2,99"},
    {"hit: ages 1d4 years", "15,99"},
    {"hit: drains 1d4 STR", "15,99"},
    {"hit: drains 1 STR for 2d4 turns", "15,99"},
    {"hit: drains 1d3 levels", "15,99"},
};

TEST_EACH(N3_a_total_that_a_riders_dice_cannot_show_stops_the_whole_attack, BAD_DICE)
{
    add_foe("1", BAD_DICE[_i].special);
    assert_contains(rejected("attack Foe Ann --roll %s", BAD_DICE[_i].rolls), "99");
    assert_contains(rejected("attack Foe Ann,Brom --roll %s", BAD_DICE[_i].rolls), "99");
    sheet("Ann", "hp.current=40");
}

TEST(N3_a_bad_total_leaves_a_held_hit_waiting)
{
    add_foe("1", POISON);
    run("attack Foe Ann --hold --roll 15");
    assert_contains(rejected("damage Ann 2 --from Foe --roll 99"), "99");
    run("damage Ann 2 --from Foe --roll 2");
    sheet("Ann", "status=dead");
}

static const struct {
    const char *spared;
    int level;
} SPARED[] = {{"human", 5}, {"humans", 5}, {"elves", 4}};

TEST_EACH(N3_a_race_is_spared_a_drain_by_either_form_of_its_name, SPARED)
{
    add_foe("1", FORMAT("hit: drains 1 level, not %s", SPARED[_i].spared));
    run("attack Foe Ann --roll 15");
    sheet("Ann", "classes.0.effective=%d", SPARED[_i].level);
}

TEST(N3_one_of_no_race_is_not_spared)
{
    add_foe("1", PARALYSIS ", not elves");
    run("add Dog --npc --hp 9");
    run("attack Foe Dog --roll 15,2,3");
    sheet("Dog", "effects.0.name=paralysed");
}

TEST(N3_a_rider_goes_with_the_attack_that_it_names)
{
    run("monster add Wasp --hd 2 --hp 9 --attacks 'bite 1, sting 2' --special 'sting " POISON "'");
    run("add Foe --like Wasp");
    run("attack Foe Ann --roll 15,2");
    sheet("Ann", "status=up hp.current=39");
    run("attack Foe Ann --roll 2,15,2");
    sheet("Ann", "status=dead");
}

TEST(N3_a_rider_needs_no_listed_attack)
{
    run("add Foe --npc --hd 2 --hp 9 --special '" POISON "'");
    run("attack Foe Ann --damage 1 --roll 15,2");
    sheet("Ann", "status=dead");
}

TEST(N3_a_death_that_is_not_by_poison_ends_the_riders)
{
    add_foe("1", "hit: save petrify or die; hit: drains 1 STR");
    assert_contains(printed("attack Foe Ann --roll 15,2"), "is struck dead");
    sheet("Ann", "status=dead effects.length=0 scores.str=12");
}

TEST(N3_a_rerolled_save_lifts_its_own_rider_and_no_other_effect)
{
    add_foe("1,1", PARALYSIS);
    run("effect add Ann blessed");
    run("attack Foe Ann --roll 15,2,3,15,2,5");
    run("effect add Ann paralysed --for 1h");
    run("luck spend Ann reroll-save --roll 19");
    sheet("Ann", "effects.length=3 effects.0.name=blessed timer.effect=3");
}

TEST(N3_another_condition_of_the_same_length_is_not_shared)
{
    add_foe("1", "hit: save poison or helpless 2 rounds; hit: save paralysis or helpless 2 rounds");
    run("attack Foe Ann --roll 15,2,2");
    run("luck spend Ann reroll-save --roll 19");
    sheet("Ann", "effects.length=1 effects.0.name=poisoned");
}

TEST(N3_a_save_against_an_untold_peril_can_be_rerolled)
{
    add_foe("1", "hit: save poison");
    run("attack Foe Ann --roll 15,2");
    run("luck spend Ann reroll-save --roll 19");
    sheet("Ann", "status=up effects.length=0 luck.current=19");
}

TEST(N3_a_few_years_go_with_their_hit)
{
    run(LABYRINTH);
    add_foe("1", "hit: ages 1 year");
    run("attack Foe Ann --roll 15");
    sheet("Ann", "age.years=21");
    run("luck spend Ann force-reroll --roll 2");
    sheet("Ann", "age.years=20 hp.current=40");
}

TEST(N3_a_hit_whose_rider_was_saved_against_can_be_taken_back)
{
    run(LABYRINTH);
    add_foe("1", PARALYSIS);
    run("attack Foe Ann --roll 15,19");
    run("luck spend Ann force-reroll --roll 2");
    sheet("Ann", "effects.length=0 hp.current=40");
}

TEST(N3_taking_back_a_hit_leaves_an_earlier_minutes_rider)
{
    run(LABYRINTH);
    add_foe("1", PARALYSIS);
    run("attack Foe Ann --roll 15,2,6");
    run("advance 1 round");
    run("attack Brom Ann --damage 1 --roll 15");
    run("luck spend Ann force-reroll --roll 2");
    sheet("Ann", "effects.length=1 hp.current=39");
    run("attack Foe Ann --roll 15,19");
    sheet("Ann", "effects.length=1 hp.current=38");
}

TEST(N3_a_passed_save_leaves_nothing_to_reroll)
{
    add_foe("1", PARALYSIS);
    run("save Ann spell --roll 2");
    run("attack Foe Ann --roll 15,19");
    assert_contains(refused("K7", "luck spend Ann reroll-save"), "succeeded");
}

TEST(N3_Luck_answers_the_last_of_more_riders_than_are_kept)
{
    run("add Foe --npc --count 3 --hd 2 --hp 9 --attacks 1,1,1,1,1,1,1,1,1 "
        "--special 'hit: drains 1 STR; hit: ages 1 year'");
    run(LABYRINTH);
    run("set Ann str 18");
    run("attack f1-2 Ann --hits 12");
    run("attack f3 Ann --damage 1 --roll 15");
    sheet("Ann", "age.years=33");
    run("luck spend Ann force-reroll --against f3 --roll 2");
    sheet("Ann", "age.years=32 hp.current=28");
}

TEST(N3_a_negated_reroll_does_not_afflict_the_dead)
{
    add_foe("1", PARALYSIS);
    run_each("attack Foe Ann --roll 15,2,3; luck spend Ann reroll-save --roll 19; kill Ann");
    run("luck spend Foe negate --against Ann");
    sheet("Ann", "status=dead effects.length=0");
}
