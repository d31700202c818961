/* K7, K14 and B4: Luck that answers a roll after something else has happened. */
#include "support/adept.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Orc --npc --hd 1 --hp 30 --luck 9");
    run("luck award Brom 9");
}

FIXTURE(start, campaign_finish)

#define LABYRINTH "rules set luck.system labyrinth; "

static const struct {
    const char *before, *answer;
} BAD_REROLLS[] = {
    {"attack Brom Orc --damage 1d6 --roll 2", "reroll-attack --roll 99"},
    {"attack Brom Orc --damage 1d6 --roll 2", "reroll-attack --roll 19,99"},
    {"save Brom spell --roll 2", "reroll-save --roll 99"},
    {"skill set Brom climb-walls 40; check Brom climb-walls --roll 90", "reroll-check --roll 999"},
    {LABYRINTH "save Brom spell --roll 2", "reroll --roll 99"},
    {LABYRINTH "attack Brom Orc --damage 1 --roll 19", "reroll --roll 99"},
};

TEST_EACH(K7_a_reroll_with_an_impossible_total_costs_nothing, BAD_REROLLS)
{
    run_each(BAD_REROLLS[_i].before);
    assert_contains(rejected("luck spend Brom %s", BAD_REROLLS[_i].answer), "99");
    sheet("Brom", "luck.current=12");
}

TEST(B4_of_two_failed_checks_the_lower_is_kept)
{
    run_each(LABYRINTH "check Brom con --roll 17");
    assert_contains(printed("luck spend Brom reroll --roll 19"), "keeps the first roll");
}

TEST(B4_a_hit_on_one_who_has_left_play_stands_as_it_was_dealt)
{
    run_each(LABYRINTH
             "attack Orc Mira --damage 3 --roll 19; luck spend Mira force-reroll --roll 18");
    sheet("Mira", "hp.current=16");
    run_each("attack Brom Orc --damage 3 --roll 18; retire Orc; luck spend Brom reroll --roll 19");
    run("recall Orc");
    sheet("Orc", "hp.current=27");
}

TEST(K7_a_negated_hit_cannot_be_taken_from_one_who_has_left_play)
{
    run("attack Orc Mira --damage 3 --roll 2");
    run_each("luck spend Orc reroll-attack --roll 19; retire Mira");
    run_each("luck spend Brom negate --against Orc; recall Mira");
    sheet("Mira", "hp.current=16");
}

static const char *const NOT_AGAINST_BROM[] = {
    "hide Orc; save Orc spell --roll 19",
    "save Orc spell --roll 19 --secret",
    "damage Orc 4 --from Mira --save spell --roll 19",
};

TEST_EACH(B4_a_foes_save_that_is_unknown_or_anothers_affair_is_not_forced, NOT_AGAINST_BROM)
{
    run_each(LABYRINTH "attack Orc Brom --damage 3 --roll 19");
    run_each(NOT_AGAINST_BROM[_i]);
    run("luck spend Brom force-reroll --roll 2");
    sheet("Brom", "hp.current=40");
}

TEST(B4_a_foes_save_against_nobodys_damage_can_be_forced)
{
    run_each(LABYRINTH "damage Orc 8 --save spell --roll 19");
    run("luck spend Brom force-reroll --against Orc --roll 2");
    sheet("Orc", "hp.current=22");
    run("damage Orc 8 --save spell --roll 19");
    run("luck spend Brom force-reroll --roll 2");
    sheet("Orc", "hp.current=14");
}

TEST(B4_a_monster_can_force_a_characters_save)
{
    run_each(LABYRINTH "damage Brom 8 --from Orc --save spell --roll 19");
    run("luck spend Orc force-reroll --roll 2");
    sheet("Brom", "hp.current=32");
}

TEST(B4_the_latest_attack_is_forced_whoever_made_it)
{
    run_each(LABYRINTH
             "attack Orc Brom --damage 3 --roll 19; attack Mira Brom --damage 5 --roll 19");
    run("luck spend Brom force-reroll --roll 2");
    sheet("Brom", "hp.current=37");
}

TEST(B4_forcing_a_volley_that_all_missed_changes_nothing)
{
    run_each(LABYRINTH "attack Orc,Mira Brom --damage 3 --roll 3,3");
    run("luck spend Brom force-reroll --roll 19");
    sheet("Brom", "hp.current=40");
}

TEST(K14_a_second_trap_is_avoided_apart_from_the_first)
{
    run_each("damage Brom 6; luck spend Brom avoid-trap; drain Brom 1; damage Brom 0");
    int before = number_in("show Brom", "hp.current");
    run_each("damage Brom 4; luck uses Brom; luck spend Brom avoid-trap");
    sheet("Brom", "hp.current=%d classes.0.effective=4", before);
}

TEST(K7_halved_damage_is_no_physical_blow)
{
    run("damage Brom 8 --half Brom");
    assert_contains(refused("K7", "luck spend Brom deflect"), "allowed a save");
}

TEST(K5_a_negated_impossible_save_does_not_drain_the_dead)
{
    run_each("drain Brom 1; save Brom spell --luck impossible-save --roll 20; kill Brom");
    run("luck spend Orc negate --against Brom");
    sheet("Brom", "status=dead classes.0.effective=5");
}

TEST(K5_an_impossible_save_ends_only_the_last_of_several_timed_drains)
{
    run_each("drain Brom 1 --for 1h; drain Brom 1 --for 2h");
    run("save Brom spell --luck impossible-save --roll 20");
    sheet("Brom", "classes.0.effective=4");
    run("advance 1h");
    sheet("Brom", "classes.0.effective=5");
}

TEST(F5_a_negated_theft_takes_nothing_from_an_adept_who_gained_nothing)
{
    add_adept(5);
    run_each("adept steal Sana Orc --roll 2; luck spend Sana reroll-attack --roll 15,4");
    run("luck spend Orc negate --against Sana");
    sheet("Orc", "hp.current=30");
    sheet("Sana", "hp.current=60");
}

TEST(F5_nothing_is_stolen_from_one_who_has_died_since)
{
    add_adept(5);
    run_each("damage Sana 9; adept steal Sana Orc --roll 2; kill Orc");
    run("luck spend Sana reroll-attack --roll 15");
    sheet("Sana", "hp.current=51");
}

TEST(F3_a_rerolled_check_does_not_move_a_dead_adept)
{
    add_adept(3);
    run_each("adept sink Sana 2 --roll 20; luck spend Sana reroll-check --roll 5; kill Sana");
    run("luck spend Orc negate --against Sana");
    sheet("Sana", "status=dead hp.current=-2");
}

TEST(F7_a_roll_below_the_chart_disrupts_nothing)
{
    add_adept(9);
    run_each("rules game falgorna; rules set parts.adept on");
    run("add Lich --npc --undead --hd 12 --hp 50");
    assert_contains(printed("adept heal Sana Lich --roll 1"), "fails to disrupt");
    sheet("Lich", "hp.current=50");
}

TEST(F7_a_roll_below_the_chart_heals_nothing)
{
    add_adept(9);
    run_each("rules game falgorna; rules set parts.adept on");
    run_each("add Ann" HUMAN "--class fighter:9 --hp 40; damage Ann 9");
    assert_contains(printed("adept heal Sana Ann --roll 1"), "fails to heal");
    sheet("Ann", "hp.current=31");
}

TEST(K7_a_rerolled_save_for_half_leaves_the_stable_stable)
{
    run_each("damage Brom 41; damage Brom 4 --save spell --roll 2; stabilize Brom");
    run("luck spend Brom reroll-save --roll 19");
    sheet("Brom", "hp.current=-3 status=stable");
}

TEST(B4_a_fatal_save_can_be_rerolled)
{
    run_each(LABYRINTH "damage Brom 60 --save spell --roll 2");
    run("luck spend Brom reroll --roll 19");
    sheet("Brom", "hp.current=10 status=up");
}

TEST(K7_a_negated_hit_that_the_die_makes_anyway_stands)
{
    run("attack Brom Orc --damage 3 --luck hit");
    run("luck spend Orc negate --roll 19");
    sheet("Orc", "hp.current=27");
}

TEST(F5_a_negated_theft_takes_nothing_from_a_dead_adept)
{
    add_adept(5);
    run_each("damage Sana 9; adept steal Sana Orc --roll 2");
    run_each("luck spend Sana reroll-attack --roll 15,4; kill Sana");
    run("luck spend Orc negate --against Sana");
    sheet("Orc", "hp.current=30");
    sheet("Sana", "status=dead");
}
