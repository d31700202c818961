#include "luckbook/dice/dice.h"
#include "support/suite.h"

static Error error;

static Roller with_typed(const int *totals, int count)
{
    error = (Error){0};
    return (Roller){.arena = &test_arena, .error = &error, .typed = {totals, count}};
}

TEST(the_generator_is_splitmix64)
{
    /* The published first output for seed 1234567 is 6457827717110365317. */
    ck_assert_int_eq(random_die(&(Random){.seed = 1234567}, 1000000), 365317 + 1);
}

TEST(a_seed_and_counter_resume_the_same_rolls)
{
    Random first = {.seed = 9};
    random_die(&first, 6);
    Random second = {.seed = 9, .counter = 1};
    ck_assert_int_eq(random_die(&first, 1000000), random_die(&second, 1000000));
}

TEST(every_face_is_equally_likely)
{
    Random random = {.seed = 3};
    int seen[20] = {0};
    for (int i = 0; i < 100000; i++)
        seen[random_die(&random, 20) - 1]++;
    for (int face = 0; face < 20; face++)
        ck_assert_double_eq_tol(seen[face], 5000, 300);
}

TEST(typed_totals_come_first_and_in_order)
{
    Roller roller = with_typed((const int[]){7, 100}, 2);
    roller.random = &(Random){.seed = 1};
    ck_assert_int_eq(dice_roll(&roller, "2d6*2+d%+4d1dl1", "damage"), 117);
    ck_assert_int_eq(roller.made.count, 3);
    ck_assert_str_eq(roller.made.items[1].dice, "1d100");
    ck_assert_int_eq(roller.made.items[1].by, ROLLED_BY_TABLE);
    ck_assert_str_eq(roller.made.items[2].dice, "4d1kh3");
    ck_assert_int_eq(roller.made.items[2].by, ROLLED_BY_PROGRAM);
    ck_assert_int_eq(roller.faces.count, 3);
}

static const struct {
    const char *dice;
    int total;
    bool possible;
} TOTALS[] = {
    {"2d6", 1, false},   {"2d6", 2, true},      {"2d6", 12, true},     {"2d6", 13, false},
    {"4d6kh3", 3, true}, {"4d6kh3", 19, false}, {"1d6ro2", 1, true},   {"1d6!", 0, false},
    {"1d6!", 6, false},  {"1d6!", 7, true},     {"1d6!", 12, false},   {"2d6!", 12, true},
    {"2d2!", 3, false},  {"2d2!", 4, true},     {"2d6!kh1", 6, false},
};

TEST_EACH(a_typed_total_must_be_one_that_the_dice_can_show, TOTALS)
{
    Roller roller = with_typed(&TOTALS[_i].total, 1);
    ck_assert_int_eq(dice_roll(&roller, TOTALS[_i].dice, "test"),
                     TOTALS[_i].possible ? TOTALS[_i].total : 0);
    ck_assert_int_eq(error.kind, TOTALS[_i].possible ? ERROR_NONE : ERROR_INPUT);
    if (!TOTALS[_i].possible)
        assert_contains(error.message, TOTALS[_i].dice);
}

TEST(unrolled_dice_count_as_their_average)
{
    Roller roller = with_typed(NULL, 0);
    ck_assert_int_eq(dice_roll(&roller, "2d6+1", "test"), 8);
    ck_assert_int_eq(roller.made.items[0].by, ROLLED_NOT_YET);
    ck_assert_int_eq(dice_roll(&roller, "4d6kh3", "test"), 12);
    ck_assert_int_eq(dice_roll(&roller, "4d6kl3", "test"), 8);
    ck_assert_int_eq(dice_roll(&roller, "4d1kl", "test"), 1);
    ck_assert_int_eq(dice_roll(&roller, "1000d1kh500", "test"), 500);
}

TEST(an_earlier_roll_serves_once_for_the_same_dice_and_purpose)
{
    Roller roller = with_typed((const int[]){6, 2}, 2);
    VEC_PUSH(&test_arena, &roller.earlier,
             ((Roll){"1d6", 1, ROLLED_BY_PROGRAM, .purpose = "fading"}));
    VEC_PUSH(&test_arena, &roller.earlier,
             ((Roll){"1d6", 6, ROLLED_BY_TABLE, .purpose = "damage"}));
    ck_assert_int_eq(dice_roll(&roller, "d6", "damage"), 6);
    ck_assert_int_eq(dice_roll(&roller, "d6", "damage"), 2);
    ck_assert_int_eq(dice_roll(&roller, "d8", "fading"), 4);
    ck_assert_int_eq(dice_roll(&roller, "d6", "fading"), 1);
    ck_assert_int_eq(roller.made.items[3].by, ROLLED_BY_PROGRAM);
}

TEST(an_explosion_cannot_overflow)
{
    Roller roller = with_typed((const int[]){999999}, 1);
    ck_assert_int_eq(dice_roll(&roller, "d2!*1000000", "test"), 0);
    assert_contains(error.message, "1,000,000,000");
}
