#include "luckbook/dice/dice.h"
#include "support/suite.h"

static const struct {
    const char *text;
    int least, most;
} RANGES[] = {
    {"7", 7, 7},
    {"-3", -3, -3},
    {"d20", 1, 20},
    {"D%", 1, 100},
    {"2d6+1d4-1", 2, 15},
    {" ( 1d4 + 1 ) * 3 ", 6, 15},
    {"1+2*3", 7, 7},
    {"3d6×10", 30, 180},
    {"1d6\u22121", 0, 5},
    {"10-2-3", 5, 5},
    {"10-1d6/2", 7, 10},
    {"(2d6+1)/2*3", 3, 18},
    {"1-(1d4-2)*-2", -1, 5},
    {"4d6kh3", 3, 18},
    {"4D6DL1", 3, 18},
    {"2d20kl", 1, 20},
    {"5d6dh2", 3, 18},
    {"10d6ro2", 10, 60},
    {"1d1ro1", 1, 1},
    {"1000d1000000", 1000, 1000000000},
    {"1000000", 1000000, 1000000},
};

TEST_EACH(rolls_stay_in_their_range, RANGES)
{
    Error error = {0};
    DiceRange range = {0};
    ck_assert_msg(dice_check(RANGES[_i].text, &range, &error), "%s", error.message);
    ck_assert_int_eq(range.least, RANGES[_i].least);
    ck_assert_int_eq(range.most, RANGES[_i].most);
    Roller roller = {.arena = &test_arena, .error = &error, .random = &(Random){.seed = 1}};
    for (int i = 0; i < 100; i++) {
        int total = dice_roll(&roller, RANGES[_i].text, "test");
        ck_assert(total >= range.least && total <= range.most);
    }
}

static const char *const FAULTS[][2] = {
    {"", "number or dice"},
    {"lots", "number or dice"},
    {"2d6+", "number or dice"},
    {"1 2", "number or dice"},
    {"--1", "number or dice"},
    {"d6!!", "number or dice"},
    {"2d", "sides"},
    {"d0", "sides"},
    {"0d6", "count"},
    {"d1!", "endless"},
    {"2d6r1", "ro2"},
    {"4d6s", "summed"},
    {"2d6x3", "multiply"},
    {"4d6k3", "kh"},
    {"4d6d1", "dl"},
    {"4d6kh5", "1 to 4"},
    {"4d6dl4", "1 to 4"},
    {"d6ro7", "1 to 6"},
    {"1.5", "whole"},
    {"6/0", "divides"},
    {"(1d4", "never closed"},
    {"1d4)", "no bracket"},
    {"1000001", "1,000,000"},
    {"99999999999999999999d6", "1,000,000"},
    {"1001d6", "1,000 dice"},
    {"600d6+401d4", "1,000 dice"},
    {"1000000*1001", "1,000,000,000"},
    {"-1000000*d1001", "1,000,000,000"},
    {"(((((((((((((((((((((((((((((((((1", "deep"},
};

TEST_EACH(a_fault_is_named, FAULTS)
{
    Error error = {0};
    ck_assert(!dice_check(FAULTS[_i][0], &(DiceRange){0}, &error));
    ck_assert_int_eq(error.kind, ERROR_INPUT);
    assert_contains(error.message, FAULTS[_i][1]);
}

/* In hundredths, worked out from the dice's odds. */
static const struct {
    const char *text;
    int mean;
} MEANS[] = {{"d6", 350},     {"4d6kh3", 1224}, {"4d6dl1", 1224}, {"4d6dh1", 876},
             {"2d6kl1", 253}, {"d6!", 420},     {"d6ro2", 417}};

TEST_EACH(modifiers_give_the_right_mean, MEANS)
{
    Roller roller = {.arena = &test_arena, .error = &(Error){0}, .random = &(Random){.seed = 2}};
    int sum = 0;
    for (int i = 0; i < 10000; i++)
        sum += dice_roll(&roller, MEANS[_i].text, "test");
    ck_assert_double_eq_tol(sum / 100.0, MEANS[_i].mean, 10);
}
