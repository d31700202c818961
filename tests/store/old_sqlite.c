#include <sqlite3.h>
#include <unistd.h>

#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

static int version = SQLITE_VERSION_NUMBER;

/* Stands in for the library's own. */
int sqlite3_libversion_number(void)
{
    return version;
}

TEST(an_old_sqlite_is_named_as_the_cause)
{
    const char *path = FORMAT("%s.new", campaign_path());
    Error opening = {0};
    Error creating = {0};
    version = 3036000;
    ck_assert_ptr_null(book_open(campaign_path(), &opening));
    ck_assert(!book_create(path, &(NewCampaign){.name = "New"}, NULL, &creating));
    version = 3037000;
    assert_contains(opening.message, "needs SQLite 3.37 or later, and this machine has 3.36");
    ck_assert_str_eq(creating.message, opening.message);
    ck_assert_int_ne(access(path, F_OK), 0);
}
