/* Which commands may have much of the ledger to read. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void assert_use(LedgerUse use, const char *script)
{
    Words lines = words_cut(&test_arena, script, ';');
    for (int i = 0; i < lines.count; i++) {
        Words words = words_cut(&test_arena, lines.items[i], ' ');
        ck_assert_msg(command_ledger_use(campaign_console(), &test_arena, words) == use, "%s",
                      lines.items[i]);
    }
}

TEST(a_commands_row_says_how_it_uses_the_ledger)
{
    assert_use(
        LEDGER_READ,
        "log;statement Brom life;session list;session show 1;report;sheet Brom;export;verify");
    assert_use(LEDGER_COPIED, "backup copy;export -o copy;report -o copy;sheet Brom -o copy");
    assert_use(LEDGER_BARELY_READ, "show;damage Brom 1;undo;verify --repair;log --help;backup");
}
