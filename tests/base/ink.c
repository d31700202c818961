#include "luckbook/base/ink.h"
#include "support/suite.h"

TEST(width_is_in_cells)
{
    ck_assert_int_eq(ink_width(BAD "龍" PLAIN "e\u0301"), 3);
    ck_assert_str_eq(ink_pad(&test_arena, "龍", 4), "龍  ");
}

TEST(clipping_never_splits_a_character)
{
    ck_assert_str_eq(ink_clip(&test_arena, "Brom", 4), "Brom");
    ck_assert_str_eq(ink_clip(&test_arena, "龍龍龍", 4), "龍…");
    ck_assert_str_eq(ink_clip(&test_arena, "e\u0301owald", 2), "e\u0301…");
    ck_assert_str_eq(ink_clip(&test_arena, "Brom", 0), "");
}

TEST(clipping_leaves_the_last_ink_in_force)
{
    ck_assert_str_eq(ink_clip(&test_arena, BAD "wounded" PLAIN, 3), BAD "wo…" PLAIN);
}

static const struct {
    const char *text;
    int cells;
    const char *lines;
} WRAPPED[] = {
    {"", 5, ""},
    {"one two three", 7, "one two|three"},
    {"one   two", 4, "one|two"},
    {"unbroken", 3, "unb|rok|en"},
    {"a unbroken", 5, "a|unbro|ken"},
    {"one\ntwo", 20, "one|two"},
    {"龍龍", 1, "龍|龍"},
    {BAD "one two" PLAIN " six", 3, BAD "one|" BAD "two|six"},
};

TEST_EACH(lines_break_at_spaces_and_keep_their_ink, WRAPPED)
{
    Words lines = ink_wrap(&test_arena, WRAPPED[_i].text, WRAPPED[_i].cells);
    ck_assert_str_eq(words_join(&test_arena, lines, "|"), WRAPPED[_i].lines);
}

TEST(stripping_leaves_nothing_that_a_terminal_obeys)
{
    ck_assert_str_eq(ink_strip(&test_arena, GOOD "x\x1B[2J\xC2\x9By\xFF"), "x [2J y\uFFFD");
}

TEST(every_glyph_has_an_ascii_form)
{
    ck_assert_str_eq(ink_ascii('a'), "a");
    ck_assert_str_eq(ink_ascii(U'→'), "->");
    ck_assert_str_eq(ink_ascii(U'é'), "e");
    ck_assert_str_eq(ink_ascii(U'\u0301'), "");
    ck_assert_str_eq(ink_ascii(U'龍'), "??");
}
