/* The rules' words, as the program reads them from its manual. */
#include <string.h>

#include "luckbook/rules/house.h"
#include "luckbook/view/rulebook.h"
#include "support/suite.h"

static const char *words_of(const RuleText *rule)
{
    return ink_strip(&test_arena, words_join(&test_arena, rule->paragraphs, "|"));
}

TEST(no_roff_is_left_in_any_rule)
{
    Rulebook book = rulebook_read(&test_arena);
    ck_assert_int_gt(book.count, 0);
    for (int i = 0; i < book.count; i++) {
        const char *words = words_of(&book.items[i]);
        ck_assert_msg(*words && !strpbrk(words, "\\{}"), "%s: %s", book.items[i].id, words);
    }
}

TEST(every_setting_cites_a_rule_that_the_manual_states)
{
    Rulebook book = rulebook_read(&test_arena);
    Settings settings = settings_of(&test_arena, &DEFAULT_TABLES);
    for (int i = 0; i < settings.count; i++)
        ck_assert_msg(rulebook_find(book, settings.items[i].field->rule), "%s",
                      settings.items[i].key);
}

TEST(a_table_gives_a_line_for_each_row)
{
    assert_contains(words_of(rulebook_find(rulebook_read(&test_arena), "k5")),
                    "|1 · save · he passes a save, if it carries no penalty|1 · hit · ");
}

TEST(a_citation_is_an_id_in_brackets)
{
    ck_assert_pstr_eq(rule_cited_in(&test_arena, "In 3 days (Day 4) he dies (T4). Add"), "T4");
    ck_assert_pstr_eq(rule_cited_in(&test_arena, "K9 (K9 the dog) ("), NULL);
}
