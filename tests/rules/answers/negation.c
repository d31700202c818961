/* K7: what each use of Luck comes to once it is negated, and once that is. */
#include "support/campaign.h"

/* Mira needs 13 to hit the wight, and it needs 7 to hit her or Brom. */
static void start_with_wight(void)
{
    campaign_start_with_party();
    run("add Wight --npc --hd 4 --hp 50 --ac 5 --luck 9 --undead --attacks 1d10");
}

FIXTURE(start_with_wight, campaign_finish)

TEST(K7_negated_full_damage_has_to_be_rolled)
{
    run("attack Mira Wight --damage 1d8 --luck max-damage --roll 15");
    sheet("Wight", "hp.current=42");
    run("luck spend Wight negate --roll 3");
    sheet("Wight", "hp.current=47");
    run("luck spend Mira negate");
    sheet("Wight", "hp.current=42");
}

TEST(K7_fixed_damage_is_the_same_with_its_luck_negated)
{
    run("damage Wight 12 --from Mira --luck max-damage");
    assert_contains(printed("luck spend Wight negate"), "as before");
    sheet("Wight", "hp.current=38");
}

TEST(K7_with_an_impossible_save_negated_there_was_no_save)
{
    run("damage Brom 4 --drain 2");
    run("save Brom spell --luck impossible-save --roll 20");
    sheet("Brom", "classes.0.effective=5 life.current=12");
    run("luck spend Wight negate");
    sheet("Brom", "classes.0.effective=3 life.current=10");
    run("luck spend Mira negate");
    sheet("Brom", "classes.0.effective=5 life.current=12");
}

TEST(K7_a_negated_escape_leaves_an_extra_attack_to_be_rolled)
{
    run("luck spend Wight extra-attack");
    run("luck spend Brom avoid-attack");
    run("attack Wight Brom --roll 7");
    run("luck spend Wight negate --roll 6");
    sheet("Brom", "hp.current=34");
}

TEST(K7_a_negated_escape_brings_back_only_a_hit_that_is_in_force_for_that_attack)
{
    run("attack Wight Mira --luck hit --roll 1");
    run("luck spend Brom avoid-attack");
    run("attack Wight Brom --luck hit");
    run("luck spend Mira negate");
    run("luck spend Wight negate --against Brom --roll 2");
    answer("entries.0.success=false");
    sheet("Brom", "hp.current=40");
}

TEST(K7_a_negated_hit_that_would_have_hit_anyway_stands)
{
    run("attack Mira Wight --damage 5 --luck hit");
    run("luck spend Wight negate --roll 13");
    sheet("Wight", "hp.current=45");
}

TEST(K7_bleeding_that_luck_stopped_starts_again)
{
    run("damage Brom 43");
    run("luck spend Brom stop-bleeding");
    sheet("Brom", "status=stable");
    run("luck spend Wight negate");
    sheet("Brom", "status=bleeding timer.bleed=1");
    run("luck spend Mira negate");
    sheet("Brom", "status=stable timer.bleed=null");
}

TEST(K7_a_negation_starts_no_bleeding_that_luck_did_not_stop)
{
    run("damage Brom 43");
    run("stabilize Brom");
    run("luck spend Brom stop-bleeding");
    run("luck spend Wight negate");
    sheet("Brom", "status=stable");
}

TEST(H6_a_negation_does_not_make_the_dead_bleed)
{
    run("damage Brom 43");
    run("luck spend Brom stop-bleeding");
    run("kill Brom");
    run("luck spend Wight negate");
    sheet("Brom", "status=dead timer.bleed=null");
}

TEST(K7_healing_stands_though_its_luck_is_negated)
{
    run("damage Brom 20");
    run("heal Brom 1d8 --from Mira --luck max-damage");
    assert_contains(printed("luck spend Wight negate"), "so it stands");
    sheet("Brom", "hp.current=28");
}

TEST(K7_the_latest_use_is_negated_whoever_spent_it)
{
    run("luck spend Mira round-ac");
    run("luck spend Brom round-ac");
    run("luck spend Wight negate");
    sheet("Brom", "ac=10");
    sheet("Mira", "ac=6");
}

TEST(K7_a_use_of_an_earlier_minute_is_past_negating)
{
    run("luck spend Mira heroic");
    run("advance 1 round");
    run("luck spend Wight negate");
    answer("entries.length=1");
}

TEST(K7_a_use_that_the_campaign_has_dropped_does_nothing_more)
{
    run("luck spend Mira hit");
    run("rules remove use hit");
    run("attack Mira Wight --roll 2");
    answer("entries.0.success=false");
    assert_contains(printed("luck spend Wight negate"), "hit is negated");
}

TEST(K7_a_negation_is_negated_though_the_first_spender_has_left)
{
    run("luck spend Brom heroic");
    run("luck spend Wight negate");
    run("retire Brom");
    run("luck spend Mira negate");
    answer("entries.length=2 entries.1.character=Wight");
}

/* No system has both as it comes, but a campaign may mix them. Mira's bonus is +1. */
static void allow_the_bonus(void)
{
    run("rules set use.bonus.system falgorna");
}

TEST(B4_a_negated_bonus_comes_off_an_attack)
{
    allow_the_bonus();
    run("attack Mira Wight --damage 5 --luck bonus --roll 12");
    sheet("Wight", "hp.current=45");
    run("luck spend Wight negate");
    sheet("Wight", "hp.current=50");
    run("luck spend Brom negate");
    sheet("Wight", "hp.current=45");
}

TEST(B4_a_negated_bonus_comes_off_a_check)
{
    allow_the_bonus();
    run("set Mira dex 10");
    run("check Mira dex --luck bonus --roll 11");
    answer("entries.0.success=true");
    assert_contains(printed("luck spend Wight negate"), "now fails");
}

TEST(B4_a_negated_bonus_comes_off_damage)
{
    allow_the_bonus();
    run("damage Wight 1d6 --from Mira --luck bonus --roll 4");
    sheet("Wight", "hp.current=45");
    run("luck spend Wight negate");
    sheet("Wight", "hp.current=46");
}

TEST(K7_an_escape_that_is_back_in_force_takes_the_blow_back)
{
    run("luck spend Brom avoid-attack");
    run("attack Wight Brom --roll 7");
    run("luck spend Wight negate --roll 6");
    run("luck spend Mira negate");
    sheet("Brom", "hp.current=40");
}

static const char *const LUCKY_HITS[][2] = {
    {"luck spend Mira hit", "attack Mira Wight --damage 1d40 --roll 7"},
    {"attack Mira Wight --damage 1d40 --roll 2", "luck spend Mira reroll-attack --roll 19,7"},
};

TEST_EACH(K7_a_hit_that_is_put_back_in_force_deals_what_it_dealt, LUCKY_HITS)
{
    run("%s", LUCKY_HITS[_i][0]);
    run("%s", LUCKY_HITS[_i][1]);
    run("luck spend Wight negate --roll 2");
    sheet("Wight", "hp.current=50");
    run("luck spend Mira negate --roll 30");
    sheet("Wight", "hp.current=43");
}

TEST(K7_a_negated_hit_that_is_rerolled_has_new_damage)
{
    run("attack Mira Wight --damage 1d40 --luck hit --roll 7");
    run("luck spend Wight negate --roll 2");
    run("luck spend Mira reroll-attack --roll 19,30");
    sheet("Wight", "hp.current=20");
}
