/* Gear and feats, as lists. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(like_items_stack_whatever_their_case)
{
    run("item add Brom Torch --count 3");
    run("item add Brom TORCH");
    run("item drop Brom torch --count 2");
    sheet("Brom", "gear.length=1 gear.0.name=Torch gear.0.count=2");
    refused(NULL, "item drop Brom torch --count 3");
    assert_contains(refused(NULL, "item drop Brom torc"), "Torch");
    run("item drop Brom torch --count 2");
    sheet("Brom", "gear.length=0");
}

TEST(an_item_needs_a_short_name_and_a_count_above_0)
{
    rejected("item add Brom ''");
    rejected("item add Brom %0201d", 0);
    rejected("item add Brom rope --count 0");
}

TEST(a_holder_has_at_most_1000_things)
{
    run("item add Brom gem");
    run("item add Brom wand --charges 1 --count %d", LIMIT_ITEMS - 1);
    assert_contains(rejected("item add Brom rope"), "1,000");
    run("item add Brom gem");
    rejected("item add Mira wand --charges 1 --count 1000000");
}

TEST(a_list_holds_200_feats)
{
    for (int i = 0; i < 200; i++)
        run("feat add Brom feat%d", i);
    rejected("feat add Brom Cleave");
    run("feat add Brom feat7");
}

TEST(the_dead_can_be_looted)
{
    run("item add Brom axe");
    run("gold Brom +5");
    run("kill Brom");
    run("item drop Brom axe");
    run("gold Brom -5");
    sheet("Brom", "gear.length=0 gold=0");
}

TEST(K8_feats_are_given_and_never_bought_under_falgorna)
{
    refused("K8", "luck buy Brom feat Cleave");
    refused("K8", "luck buy Brom score con 1");
    run("feat add Brom Cleave");
    sheet("Brom", "feats.0.name=Cleave luck.current=3");
    run("feat drop Brom cleave");
    sheet("Brom", "feats.length=0");
}

TEST(a_feat_that_he_lacks_is_not_dropped)
{
    assert_contains(refused(NULL, "feat drop Brom Cleave"), "has no Cleave");
    rejected("feat add Brom ''");
}

TEST(what_was_given_in_secret_is_dropped_in_secret)
{
    run("item add Brom 'cursed ring' --count 2 --secret");
    run("feat add Brom Lycanthropy --secret");
    run("item drop Brom 'cursed ring'");
    run("feat drop Brom Lycanthropy");
    sit("Brom");
    const char *heard = FORMAT("%s%s", heard_from("log"), refused(NULL, "item drop Brom cursed"));
    ck_assert_ptr_null(strstr(heard, "cursed ring"));
    ck_assert_ptr_null(strstr(heard, "Lycanthropy"));
}
