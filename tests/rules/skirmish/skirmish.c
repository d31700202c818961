/* Part V: the Vanguard bunker skirmish. */
#include "support/campaign.h"

#define skirmish(...) expect_at(HERE, "skirmish show", FORMAT(__VA_ARGS__))

/* Figures 0 to 3 are Red's Vex and Trooper 1 to 3; 4 and 5 are Blue's Kor and Cook. */
static void set_up_sides(void)
{
    campaign_start();
    run("skirmish start Hill 60");
    run("skirmish add Vex Red commander");
    run("skirmish add Kor Blue");
    run("skirmish add Trooper red --count 3 --points 10");
    run("skirmish add Cook Blue commoner");
}

FIXTURE(set_up_sides, campaign_finish)

static void get_inside(const char *figures, const char *hold)
{
    run("skirmish enter %s %s", figures, hold);
    run("skirmish round");
}

TEST(v1_figures_belong_to_sides_and_have_the_fight_dice_of_their_rank)
{
    skirmish("title='Hill 60' round=1 sides.length=2 figures.3.name='Trooper 3' figures.3.side=Red "
             "figures.0.fight_dice=2 figures.3.fight_dice=1 figures.5.fight_dice=0");
    run("skirmish add trooper Blue --count 1");
    skirmish("figures.6.name='trooper 4'");
    campaign("characters.length=0");
}

static const struct {
    const char *name;
    int index, last_kill;
} RANKS[] = {{"Cook", 5, 1}, {"Kor", 4, 2}, {"Vex", 0, 3}};

TEST_EACH(v1_a_figure_is_out_at_one_kill_more_than_its_fight_dice, RANKS)
{
    for (int kills = 0; kills < RANKS[_i].last_kill; kills++) {
        skirmish("figures.%d.status=standing figures.%d.kills=%d", RANKS[_i].index, RANKS[_i].index,
                 kills);
        run("skirmish kill %s", RANKS[_i].name);
    }
    skirmish("figures.%d.status=out", RANKS[_i].index);
    refused("V1", "skirmish kill %s", RANKS[_i].name);
    refused("V1", "skirmish capture %s", RANKS[_i].name);
}

TEST(v1_a_skirmish_may_end_figures_at_one_kill)
{
    run("skirmish end");
    assert_contains(printed("skirmish start --one-kill"), "within 6 inches");
    run("skirmish add Vex Red commander");
    run("skirmish kill Vex");
    skirmish("figures.length=1 figures.0.status=out");
}

TEST(v1_all_act_at_once_so_the_fallen_finish_their_round)
{
    run("skirmish kill Kor 5");
    run("skirmish capture Vex");
    run("skirmish grenade Kor,Vex");
    run("skirmish round");
    refused("V1", "skirmish grenade Kor");
    refused("V1", "skirmish grenade Vex");
    run("skirmish kill Vex 3");
    refused("V1", "skirmish grenade Vex");
}

TEST(v1_a_captive_can_be_freed)
{
    refused("V1", "skirmish free Vex");
    run("skirmish capture Vex");
    skirmish("figures.0.status=captive");
    refused("V1", "skirmish enter Vex nw");
    run("skirmish free Vex");
    skirmish("figures.0.status=standing");
}

TEST(v2_a_grenade_lands_on_14_and_drifts_by_the_clock)
{
    assert_contains(run("skirmish grenade Vex --roll 14,3"), "drifts to 3 o'clock");
    answer("entries.0.success=true entries.0.rolls.0.dice=1d24 entries.0.rolls.0.by=table");
    run("skirmish grenade Vex --two-dice --roll 13");
    answer("entries.0.success=false entries.0.rolls.0.dice=2d12 entries.0.rolls.1.dice=1d12 "
           "entries.0.rolls.1.by=program");
    rejected("skirmish grenade Vex --two-dice --roll 1");
    rejected("skirmish grenade Vex --roll 25");
    rejected("skirmish grenade Vex --roll 20,13");
}

TEST(house_rules_change_the_numbers)
{
    run("rules set skirmish.grenade_lands 10");
    run("skirmish grenade Vex --roll 10");
    answer("entries.0.success=true");
    run("skirmish kill Vex 2");
    run("rules set skirmish.commander_dice 1");
    skirmish("figures.0.status=standing figures.0.out_at=3");
}

TEST(v3_entering_takes_a_whole_round_of_nothing_else)
{
    run("skirmish grenade Kor");
    refused("V3", "skirmish enter Kor se");
    refused("V3", "skirmish move Vex nw");
    run("skirmish enter Vex nw");
    skirmish("figures.0.place=outside figures.0.entering=nw holder=null");
    refused("V3", "skirmish grenade Vex");
    refused("V3", "skirmish enter Vex ne");
    run("skirmish round");
    skirmish("round=2 figures.0.place=nw figures.0.entering=null");
    refused("V3", "skirmish enter Vex ne");
    run("skirmish grenade Vex");
    run("skirmish enter Kor se");
}

TEST(v3_one_who_falls_at_the_door_has_spent_the_round_and_stays_outside)
{
    run("skirmish enter Cook,Kor nw");
    run("skirmish kill Cook");
    run("skirmish capture Kor");
    refused("V3", "skirmish grenade Cook");
    run("skirmish round");
    skirmish("figures.4.place=outside figures.5.place=outside");
}

static const struct {
    const char *from, *left, *right, *across;
} HOLDS[] = {{"nw", "ne", "sw", "se"},
             {"ne", "se", "nw", "sw"},
             {"se", "sw", "ne", "nw"},
             {"sw", "nw", "se", "ne"}};

TEST_EACH(v3_a_figure_reaches_a_neighbouring_hold_and_never_the_one_across, HOLDS)
{
    get_inside("Vex,Kor", HOLDS[_i].from);
    refused("V3", "skirmish move Vex %s", HOLDS[_i].across);
    run("skirmish move Vex %s", HOLDS[_i].left);
    run("skirmish move Kor centre");
    refused("V3", "skirmish move Kor %s", HOLDS[_i].across);
    refused("V3", "skirmish move Kor outside");
    run("skirmish move Kor %s", HOLDS[_i].right);
    skirmish("figures.0.place=%s figures.4.place=%s", HOLDS[_i].left, HOLDS[_i].right);
}

static const struct {
    const char *last, *result;
} ENDINGS[] = {
    {"round", "no winner: Red and Blue are in the bunker"},
    {"kill Kor 2", "Red holds the bunker, and wins"},
    {"capture Vex", "Blue holds the bunker, and wins"},
    {"move Vex outside", "Blue holds the bunker, and wins"},
    {"kill Vex,Kor 3", "no winner: nobody is in the bunker"},
};

TEST_EACH(v4_the_winner_is_the_only_side_in_the_bunker, ENDINGS)
{
    get_inside("Vex", "nw");
    skirmish("holder=Red");
    get_inside("Kor", "se");
    skirmish("holder=null");
    run("skirmish %s", ENDINGS[_i].last);
    assert_contains(run("skirmish end"), ENDINGS[_i].result);
    refused(NULL, "skirmish show");
    refused(NULL, "skirmish kill Vex");
    refused(NULL, "skirmish round");
}

TEST(v5_counters_are_set_or_changed_and_stay_at_0_or_more)
{
    run("skirmish count t1-2 disruption +2");
    run("skirmish count t2 disruption -1");
    run("skirmish count t1 condition 3");
    run("skirmish count t1 colour 4");
    run("skirmish count t1 points 7");
    skirmish("figures.1.counters.disruption=2 figures.2.counters.disruption=1 "
             "figures.1.counters.condition=3 figures.1.counters.colour=4 "
             "figures.1.counters.points=7 figures.2.counters.points=10");
    refused("V5", "skirmish count t1-3 disruption -1");
    assert_contains(printed("skirmish show"), "disruption 1, points 10");
}

TEST(undo_and_redo_cover_the_skirmish)
{
    run("skirmish kill Kor");
    int mistake = number_in(NULL, "entries.0.id");
    run("skirmish kill k");
    run("skirmish end");
    run("undo");
    skirmish("figures.4.status=out");
    run("undo %d", mistake);
    skirmish("figures.4.status=standing figures.4.kills=1");
    run("undo");
    run("redo");
    skirmish("figures.4.kills=1");
}

static const char *const BAD_INPUT[] = {
    "add VEX Blue",
    "add a,b Red",
    "add Ann ''",
    "add Ann Red general",
    "add Ann Red --count 195",
    "kill Trooper",
    "kill Nobody",
    "kill ''",
    "kill t3-1",
    "kill t1-4",
    "kill Vex 0",
    "enter Vex centre",
    "count Vex luck 1",
};

TEST_EACH(bad_input_changes_nothing, BAD_INPUT)
{
    rejected("skirmish %s", BAD_INPUT[_i]);
}

TEST(there_is_one_skirmish_at_a_time)
{
    assert_contains(refused(NULL, "skirmish start"), "skirmish end");
}

TEST(V1_a_figure_that_is_out_is_neither_freed_nor_moved)
{
    run("skirmish kill Cook");
    refused("V1", "skirmish free Cook");
    run("skirmish round");
    refused("V1", "skirmish move Cook centre");
}

TEST(V3_a_figure_does_not_move_to_where_it_is)
{
    assert_contains(refused("V3", "skirmish move Vex outside"), "already");
}

TEST(V1_once_it_has_ended_nothing_more_happens)
{
    run("skirmish end");
    assert_contains(refused(NULL, "skirmish add Rex Red"), "no skirmish");
    assert_contains(refused(NULL, "skirmish end"), "no skirmish");
    rejected("skirmish start %0201d", 0);
}

TEST(v1_a_range_passes_over_figures_that_are_out)
{
    run("skirmish kill t2 2");
    run("skirmish kill t1-3");
    skirmish("figures.1.kills=1 figures.2.kills=2 figures.3.kills=1");
    run("skirmish kill t1-3");
    assert_contains(refused("V1", "skirmish kill t1-3"), "Everyone in t1-3 is out");
}

TEST(v1_a_figure_can_be_renamed)
{
    run("skirmish kill Vex");
    run("skirmish rename v Sergeant");
    skirmish("figures.0.name=Sergeant figures.0.kills=1");
    run("skirmish rename Sergeant SERGEANT");
    assert_contains(rejected("skirmish rename Kor cook"), "called Cook already");
    assert_contains(rejected("skirmish rename t1-2 Guard"), "one at a time");
    rejected("skirmish rename Kor ''");
}

TEST(v1_figures_can_be_removed)
{
    get_inside("Kor", "nw");
    run("skirmish remove t1,Kor,t3,Cook");
    skirmish("figures.length=2 figures.1.name='Trooper 2' sides.length=1");
    run("undo");
    skirmish("figures.length=6");
}
