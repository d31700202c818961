/* What happens when a sheet, or a minute, holds all that it can. */
#include "luckbook/base/limits.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

/* As one script, with the line's number between the two parts. */
static void run_times(int times, const char *before, const char *after)
{
    Text script = {.arena = &test_arena};
    for (int line = 1; line <= times; line++)
        text_add(&script, "%s%d%s\n", before, line, after);
    run("run %s", campaign_file("script", text_string(&script)));
}

TEST(F9_a_sheet_holds_only_so_many_charms)
{
    run_times(LIMIT_LIST, "charm add Brom Spell", " 1");
    assert_contains(rejected("charm add Brom Light 1"), "at most 200 charms");
}

TEST(L13_a_sheet_holds_only_so_many_effects)
{
    run_times(LIMIT_LIST, "effect add Brom hex", "");
    assert_contains(rejected("effect add Brom bless"), "200 effects");
    run("effect add Brom hex7");
    sheet("Brom", "effects.length=%d", LIMIT_LIST);
}

TEST(X2_a_character_has_only_so_many_classes)
{
    static const char *const CLASSES[] = {"thief",   "wizard", "cleric", "druid",
                                          "paladin", "ranger", "bard",   "illusionist"};
    for (int i = 0; i < LIMIT_CLASSES - 1; i++)
        run("level Brom %s", CLASSES[i]);
    assert_contains(rejected("level Brom %s", CLASSES[LIMIT_CLASSES - 1]), "at most");
}

TEST(K7_after_a_hail_of_blows_the_last_can_still_be_deflected)
{
    run("add Imp --npc --hd 1 --hp 4 --attacks 1");
    run_times(30, "attack Imp Brom --roll 19 --note ", "");
    run("luck spend Brom deflect --damage 0");
    sheet("Brom", "hp.current=11");
}

TEST(K3_a_player_has_only_so_many_requests_waiting)
{
    sit("Mira");
    for (int i = 0; i < 10; i++)
        run("luck spend Mira heroic");
    assert_contains(rejected("luck spend Mira heroic"), "Withdraw one");
    run("withdraw 1");
    run("luck spend Mira heroic");
}

TEST(H1_a_roll_comes_to_no_more_than_a_typed_number_could)
{
    assert_contains(rejected("damage Brom 1d6*1000*1000 --roll 2"), "at most 1,000,000");
}
