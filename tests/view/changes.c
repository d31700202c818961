/* An entry's changes, in words. */
#include "luckbook/book/history.h"
#include "luckbook/view/entry.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *changes_by(const char *command)
{
    run("%s", command);
    EntryId entry = number_in(NULL, "entries.0.id");
    Error error = {0};
    Book *book = book_open(campaign_path(), &error);
    ck_assert_ptr_nonnull(book);
    const State *state = book_state(book, &test_arena, &error);
    FieldChanges changes = book_changes(book, &test_arena, entry, &error);
    book_close(book);
    ck_assert_msg(!failed(&error), "%s", error.message);
    Words lines = view_changes(&test_arena, state, changes);
    return ink_strip(&test_arena, words_join(&test_arena, lines, "; "));
}

TEST(hit_points_that_belong_to_no_level_are_not_called_rest)
{
    assert_contains(changes_by("set Brom max-hp 42"),
                    "Brom, maximum hit points that no level gave: 0 → 2");
}

TEST(the_day_from_which_age_is_counted_is_not_called_the_next_birthday)
{
    run("advance 1 day");
    assert_contains(changes_by("add Osk --class cleric" HUMAN),
                    "Osk, his age was last counted: none → Day 2, 08:00");
}
