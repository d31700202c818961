/* F1 to F4 and F10: what is open to an adept, and how he pays for it. */
#include "support/adept.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    int level;
    const char *rule, *command;
} OPENINGS[] = {
    {5, "F1", "adept choose Sana arcane"},
    {3, "F2", "adept effect Sana 2"},
    {3, "F4", "adept effect Sana 1 --from Brom:1"},
    {5, "F5", "adept steal Sana Brom"},
    {7, "F6", "adept lend Sana Brom 1"},
    {9, "F7", "adept heal Sana Brom"},
    {2, "F8", "charm make Sana Spark 0"},
    {4, "F8", "charm make Sana Light 1"},
    {10, "F8", "charm make Sana Fear 4"},
    {4, "F10", "adept power Sana Fixed field --cost 3"},
    {6, "F10", "adept power Sana mobile-field --cost 3"},
    {8, "F10", "adept power Sana energy simulacrum --cost 3"},
    {10, "F10", "adept power Sana energy clone --cost 3"},
    {4, "F10", "adept power Sana ward --cost 3"},
};

TEST_EACH(each_power_opens_at_its_level_and_closes_with_a_drain, OPENINGS)
{
    add_adept(OPENINGS[_i].level);
    run("%s", OPENINGS[_i].command);
    run("undo");
    run("drain Sana 1");
    refused(OPENINGS[_i].rule, "%s", OPENINGS[_i].command);
    run("undo");
    run("kill Sana");
    refused("H6", "%s", OPENINGS[_i].command);
}

TEST(f1_only_an_adept_has_the_powers)
{
    assert_contains(refused("F2", "adept effect Brom 0"), "no adept");
    refused("F3", "adept sink Brom");
    sheet("Brom", "adept=null");
    refused("F1", "add Shy" HUMAN "--class adept:1 --con 15 --cha 12");
}

TEST(f1_from_level_5_he_must_choose_and_changes_only_if_confirmed)
{
    add_adept(4);
    run("adept effect Sana 1");
    run("level Sana --hp 5");
    refused("F1", "adept effect Sana 0");
    rejected("adept choose Sana mental");
    run("adept choose Sana divine");
    run("adept effect Sana 0");
    refused("F1", "adept choose Sana divine --yes");
    refused("F1", "adept choose Sana arcane");
    run("adept choose Sana arcane --yes");
    sheet("Sana", "adept.kind=arcane adept.level=5");
}

static const struct {
    int class_level, effect_level, cost;
} EFFECTS[] = {{1, 1, 4}, {3, 2, 8}, {5, 3, 12}, {7, 4, 16}, {9, 5, 20}, {20, 5, 20}};

TEST_EACH(f2_an_effect_costs_4_a_level_and_a_cantrip_1, EFFECTS)
{
    add_adept(EFFECTS[_i].class_level);
    if (EFFECTS[_i].class_level >= 5)
        run("adept choose Sana arcane");
    run("adept effect Sana %d", EFFECTS[_i].effect_level);
    run("adept effect Sana 0");
    sheet("Sana", "hp.current=%d", 59 - EFFECTS[_i].cost);
    refused("F2", "adept effect Sana %d", EFFECTS[_i].effect_level + 1);
}

TEST(f2_temporary_points_go_first_and_he_never_pays_below_0)
{
    add_adept(3);
    run("set Sana hp 4");
    run("set Sana temp-hp 5");
    run("adept effect Sana 0");
    sheet("Sana", "hp.current=4 hp.temp=4");
    run("adept effect Sana 2");
    sheet("Sana", "hp.current=0 hp.temp=0 status=asleep");
    refused("F2", "adept effect Sana 0");
}

TEST(f3_he_drops_to_0_without_a_roll)
{
    add_adept(3);
    run("set Sana temp-hp 5");
    run("adept sink Sana");
    sheet("Sana", "hp.current=0 hp.temp=0 status=asleep stealth_cap=100");
}

TEST(f3_going_lower_takes_a_check_and_leaves_him_stable)
{
    add_adept(3);
    refused("F3", "adept sink Sana 4");
    rejected("adept sink Sana -3");
    run("adept sink Sana 3 --bonus -4 --roll 10");
    answer("entries.0.success=false");
    sheet("Sana", "hp.current=0");
    run("adept sink Sana 3 --roll 13");
    answer("entries.0.success=true");
    run("advance 1h");
    sheet("Sana", "hp.current=-3 status=stable");
    refused("F3", "adept sink Sana");
}

TEST(f3_a_rerolled_check_takes_him_down_after_all)
{
    add_adept(3);
    run("adept sink Sana 2 --roll 20");
    run("luck spend Sana reroll-check --roll 5");
    sheet("Sana", "hp.current=-2 status=stable");
    run("luck spend Brom negate --against Sana");
    sheet("Sana", "hp.current=0");
}

TEST(f3_he_never_sinks_to_his_death)
{
    add_adept(12);
    refused("F3", "adept sink Sana 10");
    run("rules set hp.dead_at -5");
    refused("F3", "adept sink Sana 5");
    run("adept sink Sana 4 --luck check");
    sheet("Sana", "hp.current=-4 luck.current=1");
}

TEST(f4_allies_pay_part_or_all_as_ordinary_damage)
{
    add_adept(3);
    run("set Mira temp-hp 1");
    run("adept effect Sana 2 --from Brom:3,Mira:4");
    sheet("Sana", "hp.current=59");
    sheet("Brom", "hp.current=37 life.current=12");
    sheet("Mira", "hp.current=16 hp.temp=0");
    run("adept sink Sana");
    run("adept effect Sana 1 --from Brom:4");
    sheet("Brom", "hp.current=33");
}

TEST(f4_nobody_gives_more_than_it_costs_or_than_he_has)
{
    add_adept(3);
    refused("F4", "adept effect Sana 1 --from Brom:3,Mira:2");
    refused("F4", "adept effect Sana 1 --from Sana:2");
    run("set Mira hp 2");
    refused("F2", "adept effect Sana 1 --from Mira:3");
    run("kill Mira");
    refused("H6", "adept effect Sana 1 --from Mira:1");
    rejected("adept effect Sana 1 --from Brom");
    rejected("adept effect Sana 1 --from Brom:0");
    rejected("adept effect Sana 1 --from Brom:1,Brom:1");
    rejected("adept effect Sana 1 --from Nobody:1");
}

TEST(f10_a_power_costs_what_the_dm_says)
{
    add_adept(4);
    rejected("adept power Sana fixed field");
    refused("F2", "adept power Sana fixed field --cost 61");
    run("adept power Sana fixed field --cost 15 --from Brom:5");
    sheet("Sana", "hp.current=50");
}

TEST(house_rules_change_what_opens_when_and_its_price)
{
    add_adept(1);
    run("rules set adept.effect_levels 1,1,1");
    run("rules set adept.cost_per_level 5");
    run("rules set adept.borrow_level 1");
    run("adept effect Sana 2 --from Brom:1");
    sheet("Sana", "hp.current=51");
    run("rules set adept.class fighter");
    run("adept sink Brom");
}

TEST(F3_a_rerolled_check_lifts_him_out_of_no_later_wound)
{
    add_adept(5);
    run("adept sink Sana 3 --roll 20");
    run("damage Sana 5");
    run("luck spend Sana reroll-check --roll 2");
    sheet("Sana", "hp.current=-5 status=bleeding");
}

TEST(F3_a_negated_check_lifts_him_out_of_no_later_wound)
{
    add_adept(5);
    run("add Orc --npc --hp 9 --luck 1");
    run("adept sink Sana 3 --luck check");
    run("damage Sana 2");
    run("stabilize Sana");
    run("luck spend Orc negate --roll 20");
    sheet("Sana", "hp.current=-5 status=stable");
}

TEST(F3_luck_for_sinking_must_fit_a_check)
{
    add_adept(5);
    refused("K5", "adept sink Sana 3 --luck hit");
}

TEST(F10_a_power_needs_a_name)
{
    add_adept(5);
    rejected("adept power Sana '' --cost 1");
}

TEST(f4_a_foe_gives_nothing_but_a_hireling_may)
{
    add_adept(3);
    run("add Orc --npc --hp 9");
    refused("F4", "adept effect Sana 1 --from Orc:2");
    run("adept effect Sana 1 --from Orc:2 --yes");
    run("fight start");
    assert_contains(refused("F4", "adept effect Sana 1 --from Orc:2 --yes"), "is a foe");
    sheet("Orc", "hp.current=7");
}

TEST(f4_a_henchman_in_a_fight_is_an_ally)
{
    add_adept(3);
    run("add Hob --npc --hp 9");
    run("add Tam --npc --class fighter:1 --hp 9");
    run("set Hob share 0.5");
    run("fight start");
    run("adept effect Sana 1 --from Hob:2");
    refused("F4", "adept effect Sana 1 --from Tam:2");
    run("adept effect Sana 1 --from Tam:2 --yes");
    sheet("Hob", "hp.current=7");
}
