/* What a seat could work out from its own sheet, or from an answer. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void assert_silent_on(const char *text, const char *secret)
{
    ck_assert_msg(!strstr(text, secret), "\"%s\" is in: %s", secret, text);
}

TEST(a_number_under_a_secret_effect_has_no_sum_that_fails_to_add_up)
{
    run("set Brom ac 4");
    run("effect add Brom curse --ac -1 --secret");
    assert_contains(printed("show Brom"), "4 as written in");
    sit("Brom");
    assert_silent_on(printed("show Brom"), "4 as written in");
    assert_contains(printed("show Brom"), "  lower is better");
}

TEST(experience_does_not_point_to_a_level_that_was_drained_in_secret)
{
    run("drain Brom 2 --secret");
    sit("Brom");
    assert_silent_on(printed("show Brom"), "To level");
    assert_contains(printed("show Mira"), "To level");
}

TEST(L3_an_open_drain_does_not_show_the_timer_of_a_secret_one)
{
    run("drain Brom 1 --secret");
    run("advance 4h");
    run("drain Brom 1");
    run("drain Mira 1");
    run("advance 1h");
    run("drain Mira 1 --secret");
    run("undo");
    run("redo");
    sheet("Brom", "timer.level=1140");
    sit("Brom");
    sheet("Brom", "timer.level=1380");
    sheet("Mira", "timer.level=1380");
}
