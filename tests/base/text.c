#include <string.h>

#include "luckbook/base/text.h"
#include "support/suite.h"

TEST(text_joins_after_the_first_part)
{
    Text text = {.arena = &test_arena};
    ck_assert_str_eq(text_string(&text), "");
    text_join(&text, ", ", "%d", 1);
    text_join(&text, ", ", "%0200d", 2);
    ck_assert(text_starts_with(text_string(&text), "1, 000"));
    ck_assert_uint_eq(text.length, 203);
}

static const char *const SAME_NAMES[][2] = {
    {"BROM", "brom"}, {"Éowald", "e\u0301owald"}, {"Straße", "STRASSE"}, {"ΟΔΟΣ", "οδος"},
    {"Ｇ３", "g3"},
};

TEST_EACH(folding_ignores_case_and_form, SAME_NAMES)
{
    ck_assert_str_eq(text_fold(&test_arena, SAME_NAMES[_i][0]),
                     text_fold(&test_arena, SAME_NAMES[_i][1]));
}

TEST(a_slug_has_hyphens)
{
    ck_assert_str_eq(text_slug(&test_arena, " Lizard Man "), "lizard-man");
    ck_assert_str_eq(text_slug(&test_arena, "natural_age"), "natural-age");
}

TEST(broken_utf8_is_found_and_scrubbed)
{
    char text[] = "é\xFF\xC0\xAF\xED\xA0\x80\xE2\x82";
    ck_assert(!text_is_utf8(text));
    text_scrub(text);
    ck_assert_str_eq(text, "é????????");
    ck_assert(text_is_utf8(text));
    ck_assert_int_eq(text_code_points(text), 9);
}

TEST(controls_are_found)
{
    ck_assert(text_has_controls("a\tb") && text_has_controls("\x1B[2J") &&
              text_has_controls("\xC2\x9B"));
    ck_assert(!text_has_controls("Éowald 龍"));
}

TEST(numbers_may_have_a_sign)
{
    Error error = {0};
    int value = 0;
    ck_assert(text_to_int("+7", "Luck", -9, 9, &value, &error) && value == 7);
    ck_assert(text_to_int("-9", "Luck", -9, 9, &value, &error) && value == -9);
}

static const char *const BAD_NUMBERS[] = {"",    "-",  "10",  "-10",
                                          "1.5", "3x", "0x1", "99999999999999999999999"};

TEST_EACH(a_bad_number_is_told_its_range, BAD_NUMBERS)
{
    Error error = {0};
    int value = 0;
    ck_assert(!text_to_int(BAD_NUMBERS[_i], "Luck", -9, 9, &value, &error));
    assert_contains(error.message, "Luck must be a whole number from -9 to 9");
}

TEST(the_first_error_stays)
{
    Error error = {0};
    ck_assert(!refuse(&error, "K5", "first"));
    ck_assert(!bad_input(&error, "second"));
    error_prefix(&error, "line %d: ", 3);
    ck_assert_str_eq(error.message, "line 3: first");
    ck_assert_str_eq(error.rule, "K5");
    ck_assert_str_eq(error_kind_word(error.kind), "refused");
}

TEST_TIMES(a_long_message_is_cut_between_characters, 3)
{
    Text text = {.arena = &test_arena};
    for (int i = 0; i < ERROR_MESSAGE_SIZE; i++)
        text_add(&text, "龍");
    Error error = {0};
    error_set(&error, ERROR_INPUT, NULL, "%*s%s", _i, "", text_string(&text));
    ck_assert(text_is_utf8(error.message) && !strchr(error.message, '?'));
    assert_contains(error.message, "龍…");
}

TEST(an_ending_is_matched_exactly)
{
    ck_assert(text_ends_with("a.md", ".md") && text_ends_with(".md", ".md"));
    ck_assert(!text_ends_with("md", ".md") && !text_ends_with("a.MD", ".md"));
}
