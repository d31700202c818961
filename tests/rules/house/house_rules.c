/* Changing the rules of a campaign. */
#include "luckbook/rules/house.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void setting_is(const char *key, const char *value)
{
    assert_contains(run("rules show %s", key), FORMAT("\"value\": \"%s\"", value));
    answer("settings.length=1");
}

TEST(K5_a_changed_cost_is_charged_and_can_be_undone)
{
    assert_contains(printed("rules set LUCK.Cost.Critical 2"), "luck.cost.critical 3 → 2");
    run("rules show use.critical.cost");
    answer("settings.0.changed=true settings.0.rule=K5");
    run("luck spend Brom critical");
    sheet("Brom", "luck.current=1");
    run("undo");
    run("undo");
    setting_is("luck.cost.critical", "3");
}

TEST(every_setting_takes_back_the_value_that_it_shows)
{
    Settings settings = settings_of(&test_arena, &DEFAULT_TABLES);
    Text all = {.arena = &test_arena};
    for (int i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        ck_assert(!setting_is_changed(setting));
        text_add(&all, "%s = \"%s\"\n", setting->key, setting->value);
    }
    assert_contains(run("rules import %s", campaign_file("all.ini", text_string(&all))),
                    "stay as they are");
}

TEST(settings_are_found_by_rule_or_by_the_start_of_a_key)
{
    assert_contains(printed("rules show k9"), "luck.per_life");
    run("rules show race.dwarf");
    answer("settings.0.key=race.dwarf.life");
    setting_is("luck.system", "falgorna");
    assert_contains(rejected("rules show race.dwraf"), "Did you mean race.dwarf?");
}

TEST(rows_of_equal_length_change_together)
{
    run("rules change 'level.con_steps=10; level.con_dice=6 8'");
    setting_is("level.con_dice", "6, 8");
}

TEST(what_somebody_in_play_has_stays)
{
    assert_contains(refused(NULL, "rules remove race elf"), "Mira");
    refused(NULL, "rules remove class thief");
    refused(NULL, "rules set level.most 4");
    run("retire Mira");
    run("rules remove race elf");
    run("rules remove class thief");
    run("recall Mira");
    sheet("Mira", "life.current=27");
}

TEST(H2_no_change_of_rule_kills)
{
    run("damage Brom 45");
    assert_contains(refused(NULL, "rules set hp.dead_at -5"), "kill Brom");
    run("rules set hp.dead_at -6");
}

TEST(T1_a_new_length_of_year_keeps_ages)
{
    run("rules set time.start 0");
    run("advance 3 years 73 days");
    refused(NULL, "rules set time.start 60");
    run("rules set time.year 100");
    run("advance 79 days");
    sheet("Brom", "age.years=23");
    run("advance 1 day");
    sheet("Brom", "age.years=24");
}

TEST(B3_luck_is_kept_through_a_change_of_system)
{
    run("session start");
    run("rules set luck.system labyrinth");
    sheet("Brom", "luck.current=3 luck.cap=3");
    run("rules set luck.system falgorna");
    run("luck award Brom 2");
    run("rules set luck.system labyrinth");
    sheet("Brom", "luck.current=5 luck.cap=5");
}

TEST(a_row_of_any_kind_can_be_added_and_removed)
{
    Words kinds = row_kinds(&test_arena);
    for (int i = 0; i < kinds.count; i++) {
        run("rules add %s 'New One'", kinds.items[i]);
        run("rules show %s.new-one", kinds.items[i]);
        answer("settings.0.usual=null");
        run("rules remove %s new-one", kinds.items[i]);
        rejected("rules show %s.new-one", kinds.items[i]);
    }
}

TEST(zero_and_empty_values_are_kept_in_the_file)
{
    run("rules change 'life.per_level=0; class.wizard.aliases=; ability.modifier_steps='");
    Words spells = row_names_of(&test_arena, &DEFAULT_TABLES, "spell");
    for (int i = 0; i < spells.count; i++)
        run("rules remove spell %s", spells.items[i]);
    campaign_close();
    setting_is("life.per_level", "0");
    setting_is("class.wizard.aliases", "");
    setting_is("ability.modifier_steps", "");
    run("rules show spell");
    answer("settings.length=0");
}

TEST(T1_a_new_length_of_year_leaves_the_age_of_the_dead)
{
    run("advance 1 year");
    run("kill Brom");
    run("rules set time.year 100");
    run("advance 200 days");
    sheet("Brom", "age.years=21");
}

TEST(L8_a_spell_that_is_removed_costs_its_caster_nothing)
{
    run("rules remove spell raise-dead");
    run("kill Brom");
    run("raise Brom --caster Mira");
    sheet("Mira", "life.current=27");
}

TEST(K5_a_campaign_with_no_use_for_a_roll_says_so)
{
    run("rules remove use check");
    assert_contains(refused("K5", "check Brom con --luck hit"), "Leave --luck out");
    refused("K7", "check Brom con --luck deflect");
}

TEST(K6_a_use_of_the_campaigns_own_lasts_the_round_and_changes_no_number)
{
    run("rules change 'use.rage.timing=round; use.rage.cost=1; use.rage.effect=fury'");
    assert_contains(printed("luck uses"), "  fury");
    run("luck spend Brom rage");
    sheet("Brom", "effects.length=1 ac=10");
    refused("K6", "luck spend Brom rage");
}
