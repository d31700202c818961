/* What `help` says of the rules. */
#include <string.h>

#include "luckbook/view/rulebook.h"
#include "support/campaign.h"
#include "support/files.h"

FIXTURE(campaign_start, campaign_finish)

TEST(help_rules_lists_every_part_that_is_on)
{
    ck_assert_ptr_null(strstr(printed("help rules"), "E1 to"));
    run("rules set parts.abilities on");
    const char *help = printed("help rules");
    assert_contains(help, "rules set KEY VALUE");
    assert_contains(help, "V1 to V5");
    Rulebook book = rulebook_read(&test_arena);
    for (int i = 0; i < book.count; i++)
        assert_contains(help, book.items[i].part);
}

TEST(the_overview_ends_no_sentence_inside_a_number)
{
    assert_contains(printed("help"), "2.5");
}

TEST(help_upgrades_no_campaign)
{
    Bytes old = read_bytes("tests/store/formats/1/campaign.luckbook");
    campaign_restore(old);
    assert_contains(printed("help"), "skirmish start");
    ck_assert(file_holds(campaign_path(), old));
}
