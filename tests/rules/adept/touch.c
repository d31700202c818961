/* F5 to F7: stealing, lending and healing. */
#include "support/adept.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(f5_a_touch_at_plus_2_moves_1d4_plus_1)
{
    add_adept(5);
    run("damage Sana 7");
    run("adept steal Sana Brom --roll 5");
    answer("entries.0.success=false");
    sheet("Brom", "hp.current=40");
    run("adept steal Sana Brom --roll 6,4");
    answer("entries.0.success=true");
    sheet("Brom", "hp.current=35 life.current=12");
    sheet("Sana", "hp.current=58");
    run("adept steal Sana Brom --luck hit --roll 4");
    run("advance 1 round");
    sheet("Brom", "hp.current=30");
    sheet("Sana", "hp.current=60 luck.current=1");
}

TEST(f5_from_level_10_it_is_2d4_plus_2_at_plus_4)
{
    add_adept(10);
    run("set Brom ac 0");
    run("adept steal Sana Brom --roll 9");
    run("adept steal Sana Brom --roll 10,8");
    sheet("Brom", "hp.current=30");
}

TEST(f5_the_theft_follows_a_reroll_and_its_negation)
{
    add_adept(5);
    run("damage Sana 3");
    run("adept steal Sana Brom --roll 2");
    run("luck spend Sana reroll-attack --roll 15,4");
    sheet("Brom", "hp.current=35");
    sheet("Sana", "hp.current=60");
    run("luck spend Brom negate --against Sana");
    sheet("Brom", "hp.current=40");
    sheet("Sana", "hp.current=57");
}

TEST(f5_only_another_who_lives_can_be_robbed)
{
    add_adept(5);
    run("add Wight --npc --undead --hp 20");
    refused("F5", "adept steal Sana Wight");
    refused("F5", "adept steal Sana Sana");
    run("kill Brom");
    refused("H6", "adept steal Sana Brom");
}

TEST(f6_loans_take_a_turn_add_up_and_end_at_dawn)
{
    add_adept(7);
    run("adept lend Sana Brom 6");
    run("adept lend Sana Brom 4");
    campaign("clock.minute=20");
    sheet("Sana", "hp.current=50");
    sheet("Brom", "hp.current=40 hp.temp=10 timer.temp_hp=1300");
    assert_contains(printed("timers"), "Brom loses 10 lent hit points");
    run("advance until dawn");
    sheet("Brom", "hp.current=40 hp.temp=0 timer.temp_hp=null");
    sheet("Sana", "hp.current=50");
}

TEST(f6_a_loan_made_across_dawn_lasts_until_the_next)
{
    add_adept(7);
    run("adept lend Sana Brom 6");
    run("advance 21h 45m");
    run("adept lend Sana Brom 4");
    sheet("Brom", "hp.temp=4 timer.temp_hp=1435");
}

TEST(f6_what_is_refused)
{
    add_adept(7);
    refused("F6", "adept lend Sana Brom 61");
    refused("F6", "adept lend Sana Sana 1");
    rejected("adept lend Sana Brom 0");
    run("fight start");
    refused("F6", "adept lend Sana Brom 1");
    run("fight end");
    run("damage Mira 21");
    refused("T4", "adept lend Sana Brom 1");
    run("adept lend Sana Brom 60 --yes");
    sheet("Sana", "status=asleep");
    refused("H6", "adept lend Sana Mira 1");
}

static const struct {
    int level;
    const char *options, *dice;
    int hp;
} HEALINGS[] = {
    {9, "--turn T --roll 10", "3d8", 20},
    {9, "--roll 9", "9d6", 37},
    {14, "--roll 10", "10d6", 41},
};

TEST_EACH(f7_he_heals_at_no_cost, HEALINGS)
{
    add_adept(HEALINGS[_i].level);
    run("set Sana hp 1");
    run("adept heal Sana Sana %s", HEALINGS[_i].options);
    answer("entries.0.rolls.0.dice=%s", HEALINGS[_i].dice);
    sheet("Sana", "hp.current=%d life.current=12", HEALINGS[_i].hp);
}

TEST(f7_the_undead_are_harmed_and_a_d_destroys_them)
{
    add_adept(9);
    run("add Lich --npc --undead --hp 80");
    run("adept heal Sana Lich --turn t --roll 11");
    sheet("Lich", "hp.current=60");
    run("adept heal Sana Lich --turn D");
    sheet("Lich", "status=dead");
    refused("H6", "adept heal Sana Lich --turn D");
    rejected("adept heal Sana Brom --turn X");
}

TEST(f7_a_d_reaches_the_dead_for_9_turns_and_costs_no_life)
{
    add_adept(9);
    run("drain Brom 1");
    run("damage Brom,Mira 60");
    run("advance 9 turns");
    refused("H6", "adept heal Sana Brom --turn T");
    run("adept heal Sana Brom --turn D");
    sheet("Brom", "status=up hp.current=32 life.current=11 scores.con=15 timer.level=1440");
    run("advance 1 round");
    refused("F7", "adept heal Sana Mira --turn D");
}

TEST(f7_a_d_never_undoes_a_final_death)
{
    add_adept(9);
    run("death-spell Brom");
    refused("F7", "adept heal Sana Brom --turn D");
}

TEST(f7_the_uses_are_counted_by_the_day)
{
    add_adept(9);
    run("damage Brom 45");
    run("adept heal Sana Brom --turn D");
    sheet("Brom", "hp.current=40 timer.bleed=null");
    run("adept heal Sana Mira");
    run("advance 15h 59m");
    sheet("Sana", "adept.healings_today=2");
    run("advance 1 minute");
    sheet("Sana", "adept.healings_today=0");
    run("adept heal Sana Mira");
    sheet("Sana", "adept.healings_today=1");
}

TEST(F5_a_rerolled_touch_steals_nothing_from_the_dead_or_the_departed)
{
    add_adept(5);
    run("set Sana hp 10");
    run("luck award Sana 5");
    run("adept steal Sana Brom --roll 2");
    run("kill Brom");
    run("luck spend Sana reroll-attack --roll 19");
    run("adept steal Sana Mira --roll 2");
    run("retire Mira");
    run("luck spend Sana reroll-attack --roll 19");
    sheet("Sana", "hp.current=10");
}

TEST(F5_a_touch_that_is_negated_takes_back_only_what_it_gave)
{
    add_adept(5);
    run("add Orc --npc --hp 9 --luck 1");
    run("adept steal Sana Orc --luck hit --roll 4");
    run("luck spend Orc negate --roll 2");
    sheet("Orc", "hp.current=9");
    sheet("Sana", "hp.current=60");
}

TEST(F5_a_touch_that_is_put_back_in_force_steals_what_it_stole)
{
    add_adept(5);
    run("add Orc --npc --hp 9 --luck 1");
    run("adept steal Sana Orc --luck hit --roll 4");
    run("luck spend Orc negate --roll 2");
    run("luck spend Sana negate --roll 1");
    sheet("Orc", "hp.current=4");
}

TEST(F5_luck_for_a_touch_must_fit_an_attack)
{
    add_adept(5);
    refused("K5", "adept steal Sana Brom --luck save");
}

TEST(F6_nothing_is_lent_to_someone_who_bleeds_to_death_meanwhile)
{
    add_adept(7);
    run("damage Brom 45");
    refused("T4", "adept lend Sana Brom 5");
    refused("H6", "adept lend Sana Brom 5 --yes");
}

TEST(F7_a_D_leaves_no_roll_for_luck)
{
    add_adept(9);
    refused("F7", "adept heal Sana Brom --turn D --luck max-spell");
}
