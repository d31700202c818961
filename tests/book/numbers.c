/* The numbers that names have carried. */
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

static int highest(const char *key)
{
    Error error = {0};
    Book *book = book_open(campaign_path(), &error);
    ck_assert_ptr_nonnull(book);
    int number = book_highest_number(book, key, &error);
    book_close(book);
    ck_assert(!failed(&error));
    return number;
}

TEST(the_highest_number_outlives_its_bearer_but_not_an_undo)
{
    run("add 'Orc 9' --npc --hp 4");
    run("add 'Orc 99 chief' --npc --hp 4");
    run("add 'Orcs 50' --npc --hp 4");
    run("add 'Orc 10' --npc --hp 4");
    run("undo");
    ck_assert_int_eq(highest("orc"), 9);
    run("redo");
    run("set 'Orc 10' name Grub");
    run("retire Grub");
    ck_assert_int_eq(highest("orc"), 10);
    ck_assert_int_eq(highest("elf"), 0);
}
