/* Part K. Brom and Mira are described in support/campaign.h. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(K1_classes_kit_and_aura_add_up)
{
    run("add Lia --race elf --class fighter:1/wizard:1/thief:1 --luck-roll 1");
    sheet("Lia", "luck.current=3");
    run("add Osk" HUMAN "--class cleric:4 --luck-roll 1 --kit-luck 2 --aura 18");
    sheet("Osk", "luck.current=11");
}

TEST(K2_awards_have_no_cap_and_spent_luck_stays_spent)
{
    run("luck award Brom,Mira 1000");
    run("luck spend Brom critical");
    run("session start");
    run("rest 1 year");
    run("session end");
    sheet("Brom", "luck.current=1000 luck.cap=null");
    sheet("Mira", "luck.current=1013");
}

TEST(K3_other_takes_any_cost)
{
    assert_contains(rejected("luck spend Mira other"), "--cost");
    assert_contains(run("luck spend Mira other --cost 7 --note 'Finds a rope'"), "Finds a rope");
    sheet("Mira", "luck.current=6");
    rejected("luck spend Mira other --cost -1");
}

TEST(K4_the_only_limit_in_a_round_is_his_luck)
{
    for (int i = 0; i < 3; i++)
        run("luck spend Brom extra-attack");
    assert_contains(refused("K5", "luck spend Brom extra-attack"), "--burn");
}

static const struct {
    const char *rule;
    int cost;
    const char *uses;
} MENU[] = {
    {"K5", 1,
     "save hit upgrade-hit max-damage reroll-low initiative check extra-attack avoid-attack "
     "heroic parry"},
    {"K5", 2,
     "any-save impossible-save natural-20 called-shot max-spell avoid-trap two-attacks two-phases "
     "great-heroic"},
    {"K5", 3, "critical critical-spell three-attacks act-first beyond-rules"},
    {"K6", 1, "round-hit round-damage round-ac round-saves"},
    {"K7", 1, "reroll-save reroll-attack reroll-check reroll-damage deflect stop-bleeding negate"},
};

TEST_EACH(K5_K6_K7_every_use_has_its_cost_and_rule, MENU)
{
    Words uses = words_cut(&test_arena, MENU[_i].uses, ' ');
    for (int i = 0; i < uses.count; i++) {
        assert_contains(printed("luck uses"), uses.items[i]);
        run("luck award Brom %d", MENU[_i].cost);
        run("luck spend Brom %s", uses.items[i]);
        answer("entries.0.rule=%s", MENU[_i].rule);
        sheet("Brom", "luck.current=3 life.current=12");
    }
}

TEST(K6_a_bonus_lasts_a_minute_and_does_not_stack)
{
    run("luck spend Mira round-hit");
    refused("K6", "luck spend Mira round-hit");
    run("luck spend Mira round-ac");
    run("luck spend Brom round-hit");
    run("advance 1 round");
    run("luck spend Mira round-hit");
    sheet("Mira", "luck.current=10");
}

TEST(K7_rerolls_are_open_as_often_as_he_can_pay)
{
    for (int i = 0; i < 3; i++)
        run("luck spend Brom reroll-save");
    refused("K7", "luck spend Brom reroll-save");
}

TEST(K7_deflect_and_reroll_save_are_open_to_someone_just_killed)
{
    run("damage Mira 40");
    run("luck spend Mira deflect");
    run("luck spend Mira reroll-save");
    refused("H6", "luck spend Mira reroll-attack");
    run("advance 1 round");
    refused("H6", "luck spend Mira deflect");
    sheet("Mira", "luck.current=11");
}

TEST(K8_luck_never_passes_on_or_turns_into_life)
{
    refused("K8", "luck give Mira Brom 1");
    refused("K8", "luck give");
    rejected("luck convert Brom -1");
    rejected("luck award Brom -1");
}

TEST(K9_life_turns_into_luck_within_the_limits_of_L8)
{
    run("luck convert Brom 4");
    sheet("Brom", "luck.current=7 life.current=8 life.lost.burned=4");
    refused(NULL, "luck convert Brom 9 --yes");
    assert_contains(refused(NULL, "luck convert Brom 8"), "--yes");
    run("luck convert Brom 8 --yes");
    sheet("Brom", "luck.current=15 fading=true");
}

TEST(K9_burning_pays_only_what_he_lacks)
{
    run("luck spend Brom any-save --burn");
    sheet("Brom", "luck.current=1 life.current=12");
    run("luck spend Brom critical --burn");
    sheet("Brom", "luck.current=0 life.lost.burned=2");
    refused(NULL, "luck spend Brom other --cost 10 --burn");
}

TEST(K10_an_npc_has_only_the_luck_that_he_is_given)
{
    run("add Guard --npc --race human --class fighter:3 --hp 9");
    run("add Wight --npc --hp 20 --hd 4+3 --undead --luck 1");
    sheet("Guard", "npc=true luck.current=0");
    run("luck spend Wight negate");
    refused(NULL, "luck spend Wight hit --burn --yes");
    refused(NULL, "luck convert Wight 1 --yes");
}

TEST(K10_an_npc_rolls_luck_only_if_the_dm_does_and_gains_none_by_levels)
{
    run("add Guard --npc --race human --class fighter:1 --hp 9 --luck-roll 2");
    run("level Guard");
    sheet("Guard", "luck.current=4");
}

TEST(K9_burning_is_not_offered_to_someone_without_the_life)
{
    assert_contains(refused("K3", "luck spend Brom other --cost 16"), "only an award");
}

TEST(K6_a_bonus_bought_in_secret_is_kept_from_the_players)
{
    run("luck spend Mira round-hit --secret");
    assert_contains(printed("show Mira"), "round-hit");
    sit("Brom");
    ck_assert_ptr_null(strstr(heard_from("show Mira"), "round-hit"));
}

TEST(no_more_luck_is_taken_than_can_wait_for_its_roll)
{
    run("set Brom luck 50");
    for (int i = 0; i < 20; i++)
        run("luck spend Brom save");
    assert_contains(refused("K5", "luck spend Brom save"), "20 uses of Luck waiting");
    run("save Brom spell");
    run("luck spend Brom save");
    sheet("Brom", "luck.current=29");
}
