#include "luckbook/dice/printed.h"
#include "support/suite.h"

static const char *const READINGS[][2] = {
    {"2-8", "2d4"},
    {"3–18", "3d6"},
    {"2-7", "1d6+1"},
    {"2-4", "1d3+1"},
    {"4-14", "2d6+2"},
    {"0-3", "1d4-1"},
    {"1-5", "1d5"},
    {"2,000-8,000", "2d4*1000"},
    {"8-2", "8-2"},
    {"2-8+1", "2-8+1"},
    {"1d6+1 × 10", "(1d6+1)*10"},
    {"1-6 x 1,000", "1d6*1000"},
    {"2+(1d4+1 x 3)", "2+((1d4+1)*3)"},
    {"1d6,100", "1d6,100"},
};

TEST_EACH(printed_dice_have_a_plain_form, READINGS)
{
    ck_assert_str_eq(dice_plain(&test_arena, READINGS[_i][0]), READINGS[_i][1]);
}

TEST(every_range_gives_its_own_least_and_most)
{
    for (int least = 0; least < 40; least++) {
        for (int most = least + 1; most < 130; most++) {
            DiceRange range =
                dice_range(arena_printf(&test_arena, "%d-%d", least, most), &(Error){0});
            ck_assert(range.least == least && range.most == most);
        }
    }
}

static const struct {
    const char *text;
    int dice;
    const char *hp;
} HIT_DICE[] = {
    {"2*", 2, "2d8"},  {"4+1**", 4, "4d8+1"},  {"1–1", 1, "1d8-1"},
    {"1/2", 0, "1d4"}, {"¼", 0, "1d2"},        {"1-4 hp", 0, "1-4"},
    {"1 hp", 0, "1"},  {"3* (13hp)", 3, "13"}, {"12 + 2-7 hp", 12, "12d8+1d6+1"},
    {"3d6", 3, "3d6"}, {"HD 5", 5, "5d8"},
};

TEST_EACH(hit_dice_give_their_hit_points, HIT_DICE)
{
    PrintedHitDice read;
    ck_assert(printed_hit_dice(&test_arena, HIT_DICE[_i].text, &read, &(Error){0}));
    ck_assert_int_eq(read.dice, HIT_DICE[_i].dice);
    ck_assert_str_eq(printed_hit_points(&test_arena, &read, 8), HIT_DICE[_i].hp);
}

static const char *const ATTACKS[][3] = {
    {"1-3/1-3/1-6", "1d3,1d3,1d6", ""},
    {"1-4(x2)/2-7", "1d4,1d4,1d6+1", ""},
    {"2 × claw (1d4), bite (1d8+1)", "1d4,1d4,1d8+1", "claw;bite"},
    {"1d6 + rot", "1d6", "rot"},
    {"2-8 or by weapon", "2d4", "or by weapon"},
    {"1(x2)", "1,1", ""},
    {"3x1-4", "1d4,1d4,1d4", ""},
    {"(1d4+1)*2", "(1d4+1)*2", ""},
    {"Nil", "", ""},
};

TEST_EACH(attacks_give_their_damage_and_name_the_rest, ATTACKS)
{
    PrintedAttacks read;
    ck_assert(printed_attacks(&test_arena, ATTACKS[_i][0], &read, &(Error){0}));
    ck_assert_str_eq(words_join(&test_arena, read.damage, ","), ATTACKS[_i][1]);
    ck_assert_str_eq(words_join(&test_arena, read.unread, ";"), ATTACKS[_i][2]);
}

TEST(nothing_is_guessed_at)
{
    ck_assert(!printed_hit_dice(&test_arena, "3 or 5", &(PrintedHitDice){0}, &(Error){0}));
    ck_assert(!printed_armor_class(&test_arena, "9 to 7", &(PrintedArmorClass){0}, &(Error){0}));
    ck_assert(!printed_attacks(&test_arena, "2 claws/1 bite", &(PrintedAttacks){0}, &(Error){0}));
    ck_assert(!dice_check("1-3/1-3/1-6", NULL, &(Error){0}));
    ck_assert(!dice_check("1d4/1d4", NULL, &(Error){0}));
}
