#include "luckbook/base/text.h"
#include "support/suite.h"

static const char *const LINES[][2] = {
    {"  damage\tBrom 8\r", "damage|Brom|8"},
    {"note \"Brom's axe\" 'a \"b\"' c\\ d", "note|Brom's axe|a \"b\"|c d"},
    {"a#b '#c' # a comment's end", "a#b|#c"},
    {"a '' \"\\n\\\"\" $HOME *", "a||\\n\"|$HOME|*"},
    {"# nothing", ""},
};

TEST_EACH(lines_split_as_in_a_shell, LINES)
{
    Words words = {0};
    Error error = {0};
    ck_assert(words_split(&test_arena, LINES[_i][0], &words, &error));
    ck_assert_str_eq(words_join(&test_arena, words, "|"), LINES[_i][1]);
}

static const char *const UNFINISHED[] = {"note Brom's axe", "note \"axe", "note axe\\", "\"axe\\"};

TEST_EACH(an_unfinished_line_is_bad_input, UNFINISHED)
{
    Words words = {0};
    Error error = {0};
    ck_assert(!words_split(&test_arena, UNFINISHED[_i], &words, &error));
    ck_assert_int_eq(error.kind, ERROR_INPUT);
}

TEST(quoted_words_read_back)
{
    static const char *const awkward[] = {"",  "a b",  "it's", "\"$x\" 'y'", "\\",
                                          "#", "a\nb", "d6!",  "龍",         NULL};
    Words words = words_from(&test_arena, awkward);
    Words again = {0};
    Error error = {0};
    ck_assert(words_split(&test_arena, words_quote(&test_arena, words), &again, &error));
    ck_assert_str_eq(words_join(&test_arena, again, "|"), words_join(&test_arena, words, "|"));
    ck_assert_str_eq(word_quote(&test_arena, "2d6+1"), "2d6+1");
    ck_assert_str_eq(word_quote(&test_arena, "$HOME"), "'$HOME'");
}

TEST(cutting_keeps_empty_parts)
{
    ck_assert_str_eq(words_join(&test_arena, words_cut(&test_arena, " a ,,b,", ','), "|"), "a||b|");
}

TEST(only_a_near_miss_gets_a_suggestion)
{
    Words names = words_cut(&test_arena, "Brom,Mira,Éowald", ',');
    ck_assert_str_eq(words_suggest(&test_arena, names, "borm"), " Did you mean Brom?");
    ck_assert_str_eq(words_suggest(&test_arena, names, "Eowald"), " Did you mean Éowald?");
    ck_assert_str_eq(words_suggest(&test_arena, names, "Osk"), "");
    ck_assert_str_eq(words_suggest(&test_arena, names, arena_printf(&test_arena, "%065536d", 1)),
                     "");
}

TEST(a_choice_is_found_by_its_slug)
{
    Words races = words_cut(&test_arena, "elf,half-elf", ',');
    Error error = {0};
    int index = 0;
    ck_assert(words_choose(&test_arena, races, "race", "Half Elf", &index, &error) && index == 1);
    ck_assert(!words_choose(&test_arena, races, "race", "troll", &index, &error));
    assert_contains(error.message, "elf, half-elf");
}

static const char *const OPTIONS_ADDED[][2] = {
    {"damage Brom 8", "damage Brom 8 --yes"},
    {"damage -- Brom 8", "damage --yes -- Brom 8"},
    {"note -- a -- b", "note --yes -- a -- b"},
};

TEST_EACH(an_added_option_goes_before_the_free_text, OPTIONS_ADDED)
{
    Words words = words_cut(&test_arena, OPTIONS_ADDED[_i][0], ' ');
    Words added = words_with_option(&test_arena, words, "--yes");
    ck_assert_str_eq(words_join(&test_arena, added, " "), OPTIONS_ADDED[_i][1]);
    ck_assert_str_eq(words_join(&test_arena, words, " "), OPTIONS_ADDED[_i][0]);
}

TEST(a_word_is_added_once_and_as_a_copy)
{
    Words words = {0};
    char word[] = "axe";
    words_add_once(&test_arena, &words, word);
    word[0] = 'e';
    words_add_once(&test_arena, &words, "axe");
    words_add_once(&test_arena, &words, "bow");
    ck_assert_str_eq(words_join(&test_arena, words, ","), "axe,bow");
}
