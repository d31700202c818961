/* What is said of Luck that will do nothing. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *const IDLE[] = {"stop-bleeding", "reroll-check", "act-first"};

TEST_EACH(K15_the_warning_is_printed_before_the_payment, IDLE)
{
    const char *text = printed("luck spend Mira %s", IDLE[_i]);
    assert_contains(text, "Mira spends");
    assert_contains(text, "changes nothing");
    ck_assert(strstr(text, "changes nothing") < strstr(text, "Mira spends"));
}

TEST(K15_his_list_of_uses_marks_the_idle_ones)
{
    assert_contains(printed("luck uses Brom"), "not in a fight");
    run("fight start");
    ck_assert_ptr_null(strstr(printed("luck uses Brom"), "not in a fight"));
}

TEST(K11_damage_with_no_attack_roll_says_why_a_parry_waits)
{
    run("add Orc --npc --hp 5");
    run("luck spend Brom parry");
    assert_contains(printed("damage Brom 6 --from Orc"), "avoid-attack (K11)");
    sheet("Brom", "hp.current=34");
}
