/* What `help` says of the rules. */
#include "luckbook/view/rulebook.h"
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

TEST(help_rules_lists_every_part)
{
    const char *help = printed("help rules");
    assert_contains(help, "rules set KEY VALUE");
    assert_contains(help, "V1 to V5");
    Rulebook book = rulebook_read(&test_arena);
    for (int i = 0; i < book.count; i++)
        assert_contains(help, book.items[i].part);
}
