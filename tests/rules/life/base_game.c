/* E1 to E4: CON and hit points, surviving a raising, and what age does to the scores. */
#include <string.h>

#include "support/campaign.h"

static void start_in_falgorna(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Osk --race human --class cleric:5 --hp 30 --life 12 --age 40 --death-age 120 --str 12 "
        "--dex 12 --con 16 --int 12 --wis 12");
}

FIXTURE(start_in_falgorna, campaign_finish)

static const struct {
    const char *class, *con;
    int hp;
} DICE[] = {{"fighter", "--con 18", 8}, {"cleric", "--con 18", 6}, {"fighter", "--con 14", 4},
            {"thief", "--con 15", 5},   {"thief", "--con 6", 3},   {"fighter", "", 4}};

TEST_EACH(E1_CON_bears_on_each_hit_die_at_creation_and_with_a_new_level, DICE)
{
    run("add Hob" HUMAN "--class %s:1 %s --hp-rolls 4", DICE[_i].class, DICE[_i].con);
    sheet("Hob", "hp.max=%d", DICE[_i].hp);
    run("level Hob --roll 4");
    sheet("Hob", "hp.max=%d", 2 * DICE[_i].hp);
}

TEST(E2_a_drain_of_CON_moves_the_maximum_and_its_cure_heals_nothing)
{
    run("ability drain Osk con 1");
    sheet("Osk", "hp.max=25 hp.current=25");
    run("ability drain Osk con 1");
    sheet("Osk", "hp.max=20 hp.current=20");
    run("ability restore Osk");
    sheet("Osk", "hp.max=30 hp.current=20");
}

TEST(E2_it_is_undone_exactly_however_low_the_maximum_fell)
{
    run("set Osk max-hp 12");
    run("ability drain Osk con 16");
    sheet("Osk", "hp.max=1 hp.current=1");
    run("restore Osk restoration");
    sheet("Osk", "hp.max=12 hp.current=1");
}

TEST(E2_drained_levels_come_back_with_the_new_bonus)
{
    run("drain Osk 2");
    run("ability drain Osk con 2");
    sheet("Osk", "hp.max=12");
    run("advance 2 days");
    sheet("Osk", "hp.max=20");
}

TEST(E2_levels_without_a_die_have_no_bonus_and_classes_divide_it)
{
    run("add Lord" HUMAN "--class fighter:12 --hp 100 --con 17");
    run("add Mira --race elf --class wizard:3/thief:3 --hp 18 --con 15");
    run("ability drain Lord con 1");
    run("ability drain Mira con 1");
    sheet("Lord", "hp.max=91");
    sheet("Mira", "hp.max=15");
}

TEST(E2_a_correction_moves_nothing_and_says_so)
{
    assert_contains(printed("set Osk con 10"), "moves no hit points");
    sheet("Osk", "hp.max=30");
}

TEST(E3_he_survives_on_the_figure_for_his_CON_before_the_loss)
{
    run("kill Osk");
    run("raise Osk --roll 96");
    answer("entries.0.success=true");
    sheet("Osk", "status=up scores.con=15 hp.max=25 hp.current=1");
}

TEST(E3_a_failure_is_final_and_the_caster_still_pays)
{
    run("add Ilse" HUMAN "--class cleric:14 --hp 60 --life 20");
    run("kill Osk");
    run("raise Osk --resurrect --caster Ilse --roll 97");
    answer("entries.0.success=false");
    sheet("Osk", "status=dead final=true scores.con=16 life.current=12");
    sheet("Ilse", "life.current=17");
    assert_contains(refused("L10", "raise Osk"), "final");
}

TEST(E3_with_no_CON_there_is_no_roll)
{
    run("add Hob" HUMAN "--class fighter:1 --hp 8 --life 9");
    run("kill Hob");
    ck_assert_ptr_null(strstr(run("raise Hob"), "survival"));
    sheet("Hob", "status=up");
}

TEST(E3_seats_hear_that_an_NPC_stayed_dead_and_not_his_figure)
{
    run("add Guard --npc --hp 5 --con 10");
    run("kill Guard");
    run("raise Guard --roll 99");
    sit("Osk");
    assert_contains(heard_from("log"), "Guard does not come back");
    ck_assert_ptr_null(strstr(heard_from("log"), "survival"));
}

#define SCORES "scores.str=%d scores.dex=%d scores.con=%d scores.int=%d scores.wis=%d"

TEST(E4_each_age_reached_in_play_changes_the_scores)
{
    run("advance 5 years");
    sheet("Osk", SCORES " hp.max=25", 11, 12, 15, 13, 13);
    run("advance 45 years");
    sheet("Osk", SCORES " hp.max=20", 8, 9, 13, 14, 15);
}

TEST(E4_unnatural_years_bring_only_the_losses_and_youth_returns_them)
{
    run("age Osk 20");
    sheet("Osk", SCORES " hp.max=20", 9, 10, 14, 12, 12);
    run("restore Osk youth");
    sheet("Osk", SCORES " hp.max=30 hp.current=20", 12, 12, 16, 12, 12);
}

TEST(E4_an_age_that_he_has_truly_reached_since_counts_in_full)
{
    run("age Osk 10");
    run("advance 5 years");
    run("restore Osk youth");
    sheet("Osk", SCORES, 11, 12, 15, 13, 13);
}

TEST(E4_exceptional_Strength_is_halved_at_middle_age_and_gone_at_old)
{
    run("add Brom --race human --class fighter:5 --hp 40 --life 20 --age 40 --death-age 120 --str "
        "18/76 --dex 2");
    run("age Brom 10");
    sheet("Brom", "scores.str=18 strength_percent=38 scores.con=null");
    run("age Brom 10");
    sheet("Brom", "scores.str=16 strength_percent=null scores.dex=1");
    run("restore Brom youth");
    sheet("Brom", "scores.str=18 strength_percent=76 scores.dex=2 scores.con=null");
}

TEST(E4_an_age_that_is_typed_changes_no_score)
{
    run("add Sage --race human --class wizard:3 --hp 7 --age 70 --death-age 120 --str 9");
    run("set Osk age 70");
    sheet("Sage", "scores.str=9");
    sheet("Osk", "scores.str=12");
}

TEST(G2_none_of_this_holds_in_the_game_all)
{
    run("rules game all");
    run("ability drain Osk con 2");
    run("age Osk 10");
    sheet("Osk", "hp.max=30 scores.str=12");
    run("kill Osk");
    ck_assert_ptr_null(strstr(run("raise Osk"), "survival"));
}
