/* Part A. Brom and Mira are described in support/campaign.h. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define ADD_PIP "add Pip --race human --class thief:1 --hp 90 --death-age 110 "

TEST(A1_the_young_earn_double_and_lose_one_for_one)
{
    run(ADD_PIP "--age 14 --life-roll 6 --aura 13");
    sheet("Pip", "age.category=young life.current=16");
    run("level Pip");
    run("drain Pip 1");
    sheet("Pip", "life.earned=18 life.current=17");
    run("advance 1 year");
    sheet("Pip", "life.lost.natural_age=9 life.current=8");
    run("level Pip");
    sheet("Pip", "life.current=9");
}

TEST(A1_half_of_a_typed_total_goes_rounded_down)
{
    run(ADD_PIP "--age 14 --life 11");
    run("advance 1 year");
    sheet("Pip", "life.lost.natural_age=5 life.current=6");
}

TEST(A1_maturing_leaves_at_least_one)
{
    run(ADD_PIP "--age 14 --life 12");
    run("luck convert Pip 9");
    run("advance 1 year");
    sheet("Pip", "life.lost.natural_age=2 life.current=1");
}

static const int OLDER[][2] = {{44, 13}, {45, 10}, {60, 5}, {90, 3}};

TEST_EACH(A2_someone_created_older_pays_in_order, OLDER)
{
    run(ADD_PIP "--life-roll 12 --age %d", OLDER[_i][0]);
    sheet("Pip", "life.earned=13 life.current=%d life.lost.natural_age=%d", OLDER[_i][1],
          13 - OLDER[_i][1]);
}

TEST(A2_typed_life_is_taken_as_it_is)
{
    run(ADD_PIP "--life 9 --age 70");
    run("advance 2 years");
    sheet("Pip", "life.current=9 age.category=old");
}

/* Temporary loss, and then what old age takes of 12 lasting Life. */
static const int WEAKENED[][2] = {{4, 6}, {8, 3}, {11, 0}};

TEST_EACH(A2_it_is_worked_out_on_lasting_life_but_leaves_one, WEAKENED)
{
    run(ADD_PIP "--age 59 --life 12");
    run("drain Pip %d --for '2 years'", WEAKENED[_i][0]);
    run("advance 1 year");
    sheet("Pip", "life.lost.natural_age=%d fading=false", WEAKENED[_i][1]);
}

TEST(A2_age_takes_nothing_from_the_fading)
{
    run(ADD_PIP "--age 59 --life 12");
    run("drain Pip 14");
    run("age Pip 1");
    sheet("Pip", "life.current=-2 age.category=old");
}

TEST(A3_he_dies_for_good_on_his_last_birthday)
{
    run(ADD_PIP "--age 109 --life 5");
    run("damage Pip 1 --necrotic");
    refused("T4", "advance 1 year");
    run("advance 5 years --yes");
    sheet("Pip", "status=dead final=true age.years=110 hp.current=89 life.current=0 "
                 "life.lost.natural_age=5 life.lost.necrotic=0");
}

TEST(A3_birthdays_count_from_the_minute_of_creation)
{
    run("advance 100m");
    run(ADD_PIP "--age 20");
    run("advance 364d 1439m");
    sheet("Pip", "age.years=20");
    run("advance 1m");
    sheet("Pip", "age.years=21");
}

TEST(A3_the_age_of_death_lies_ahead)
{
    run("add Elder --race human --class wizard:1 --age 200");
    sheet("Elder", "age.death=201 status=up");
    refused("A3", ADD_PIP "--age 110");
}

TEST(A3_with_no_age_he_has_just_matured_and_is_told)
{
    assert_contains(printed(ADD_PIP), "matured");
    sheet("Pip", "age.years=15");
}

TEST(A4_years_add_up_and_only_full_tens_count)
{
    run("age Mira 9");
    sheet("Mira", "life.current=27 age.years=129 age.unnatural=9");
    run("age Mira 1d4 --roll 1");
    sheet("Mira", "life.lost.unnatural_age=1");
    run("age Mira 29");
    sheet("Mira", "life.lost.unnatural_age=3 age.unnatural=39");
}

TEST(A4_the_tens_come_first_and_then_each_category)
{
    run("age Brom 40");
    sheet("Brom",
          "age.category=old life.current=3 life.lost.unnatural_age=9 life.lost.natural_age=0");
}

TEST(A4_unnatural_years_can_kill)
{
    run("age Mira 380");
    sheet("Mira", "status=dead final=true");
}

TEST(A4_a_real_birthday_is_booked_as_unnatural_while_he_carries_such_years)
{
    run("age Brom 5");
    run("advance 20 years");
    sheet("Brom", "age.years=45 life.lost.unnatural_age=3 life.lost.natural_age=0");
}

TEST(A5_youth_returns_the_years_and_the_category)
{
    run("age Brom 49");
    run("restore Brom youth");
    sheet("Brom", "age.years=20 age.unnatural=0 age.category=mature life.current=12");
    run("age Brom 9");
    sheet("Brom", "life.current=12");
}

TEST(A5_a_category_truly_reached_since_is_paid_for)
{
    run("age Brom 30");
    run("advance 26 years");
    run("restore Brom youth");
    sheet("Brom", "age.years=46 age.category=middle life.lost.natural_age=3 life.current=9");
}

TEST(A5_a_category_paid_for_before_is_not_paid_again)
{
    run("advance 25 years");
    run("age Brom 20");
    run("restore Brom youth");
    sheet("Brom", "age.category=middle life.current=9");
}

TEST(A5_a_child_made_young_again_matures_again)
{
    run(ADD_PIP "--age 13 --life 12");
    run("age Pip 5");
    sheet("Pip", "life.lost.unnatural_age=6");
    run("restore Pip youth");
    sheet("Pip", "age.category=young life.current=12");
    run("advance 2 years");
    sheet("Pip", "life.lost.natural_age=6");
}

TEST(A5_it_cures_ageing_from_before_the_ledger)
{
    run(ADD_PIP "--age 50 --unnatural-years 25 --life 6 --lost unnatural_age:4");
    sheet("Pip", "age.years=50 age.category=middle life.earned=10");
    run("age Pip 5");
    sheet("Pip", "life.current=5");
    run("restore Pip youth");
    sheet("Pip", "age.years=25 age.category=mature life.current=10");
}

TEST(A4_a_monster_of_no_race_ages_and_never_grows_old)
{
    run("add Troll --npc --hp 30 --life 20");
    run("age Troll 100");
    sheet("Troll", "age.years=100 life.current=10 life.lost.natural_age=0 status=up");
}
