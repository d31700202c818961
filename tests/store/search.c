/* A search finds the same, whichever way a text is folded. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define FOUND(words) number_in("log --search " words, "length")

TEST(plain_accented_and_long_texts_are_found_in_any_case)
{
    run("note The OGRE sleeps");
    run("note 'ÉOWYN → the Ogre'");
    run("note '%0600d oGre'", 0);
    run("note 'North → OGRE'");
    ck_assert_int_eq(FOUND("ogre"), 4);
    ck_assert_int_eq(FOUND("éowyn"), 1);
    ck_assert_int_eq(FOUND("'h → o'"), 1);
    ck_assert_int_eq(FOUND("'o%e'"), 0);
}

TEST(notes_and_doers_are_found_up_to_the_newest_entry)
{
    run("damage Brom 1 --note 'a Xorn bit'");
    run("damage Brom 1");
    run("damage Mira 1 --by XORN");
    ck_assert_int_eq(FOUND("xorn"), 2);
}
