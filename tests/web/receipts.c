/* A double tap or a retry never spends twice. */
#include "web/receipts.h"
#include "support/server.h"
#include "web/bounds.h"

FIXTURE(server_start_with_party, server_finish)

#define SPEND "luck spend Mira hit"

static const char *link_without_asking(const char *name)
{
    run("rules set luck.approval off");
    return link_of(name);
}

TEST(a_repeat_gets_the_first_answer_even_after_a_crash)
{
    const char *link = link_without_asking("Mira");
    Response first = http_command(link, "a", SPEND);
    ck_assert_int_eq(first.status, 200);
    int left = number_in("show Mira", "luck.current");
    ck_assert_int_lt(left, 13);
    ck_assert_str_eq(http_command(link, "a", SPEND).body, first.body);
    server_kill();
    server_start("");
    ck_assert_str_eq(http_command(link, "a", SPEND).body, first.body);
    sheet("Mira", "luck.current=%d", left);
    http_command(link, "b", SPEND);
    ck_assert_int_lt(number_in("show Mira", "luck.current"), left);
}

TEST(a_key_belongs_to_one_seat_and_one_command)
{
    ck_assert_int_eq(http_command(link_of("Mira"), "a", "note one").status, 200);
    assert_contains(http_command(link_of("Brom"), "a", "note two").body, "two");
    ck_assert_int_eq(http_command(link_of("Mira"), "a", "note three").status, 400);
    ck_assert_int_eq(http_command(link_of("Mira"), FORMAT("%065d", 1), "note four").status, 400);
}

TEST(what_recorded_nothing_may_be_tried_again)
{
    const char *link = link_without_asking("Mira");
    run("set Mira luck 0");
    ck_assert_int_eq(http_command(link, "a", SPEND).status, 409);
    run("undo");
    ck_assert_int_eq(http_command(link, "a", SPEND).status, 200);
}

TEST(only_newer_changes_push_a_receipt_out)
{
    const char *link = link_of("Mira");
    for (int i = 0; i <= MOST_RECEIPTS; i++) {
        ck_assert_int_eq(http_command(link, FORMAT("note %d", i), "note x").status, 200);
        http_command(link, FORMAT("look %d", i), "timers");
    }
    int newest = number_in("log --last 1", "0.id");
    http_command(link, "note 1", "note x");
    ck_assert_int_eq(number_in("log --last 1", "0.id"), newest);
    http_command(link, "note 0", "note x");
    ck_assert_int_eq(number_in("log --last 1", "0.id"), newest + 1);
}

TEST(a_command_that_was_cut_off_is_not_run_again)
{
    const char *folder = scratch_folder();
    Words words = words_cut(&test_arena, SPEND, ' ');
    Receipts receipts = receipts_open(&test_arena, folder, &(Link){0});
    ck_assert(receipts_begin(&receipts, "a", words, &(Error){0}));
    receipts_close(&receipts);

    Reply reply = {0};
    receipts = receipts_open(&test_arena, folder, &(Link){0});
    ck_assert(receipts_find(&receipts, "a", words, &reply));
    assert_contains(reply.body, "may have been recorded");
    receipts_close(&receipts);
}
