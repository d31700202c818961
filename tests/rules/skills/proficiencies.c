#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Brann" HUMAN "--class fighter:6 --hp 44 --luck 9 --str 18/76 --con 14 --wis 12");
    run("add Osk" HUMAN "--class cleric:3 --hp 20 --luck 4 --int 12 --str 18/76");
}

FIXTURE(start, campaign_finish)

TEST(p1_the_sheet_counts_slots_used_and_free)
{
    sheet("Brann", "proficiency_slots.weapon.free=6 proficiency_slots.other.free=5");
    sheet("Osk", "proficiency_slots.weapon.free=2 proficiency_slots.other.free=8");
    run("skill add Brann Longsword+1");
    run("skill add Brann 'long sword' --specialist");
    sheet("Brann", "proficiencies.length=1 proficiencies.0.name='long sword' "
                   "proficiency_slots.weapon.used=2 skills={}");
    assert_contains(run("skill add Brann long bow --specialist"), "only one weapon");
    assert_contains(printed("show Brann"), "5 used, 1 free");
    run("skill drop Brann longsword");
    sheet("Brann", "proficiency_slots.weapon.used=3");
}

TEST(p1_what_the_book_forbids_gets_a_remark_and_is_recorded)
{
    assert_contains(run("skill add Osk mace --specialist"), "only a fighter");
    assert_contains(run("skill add Osk sling"), "3 weapon slots, and Osk has 2");
    sheet("Osk", "proficiencies.0.specialist=true proficiency_slots.weapon.free=-1");
}

TEST(p1_bad_input_says_the_way_out)
{
    assert_contains(rejected("skill add Brann Tracking"), "--ability");
    assert_contains(rejected("skill add Brann hide"), "skill set");
    rejected("skill add Brann torch");
    rejected("skill add Brann dagger --mod 1");
    rejected("skill add Brann Tracking --ability wis --specialist");
    rejected("skill add Brann Tracking --ability luck");
    run("skill add Brann Tracking --ability wis");
    assert_contains(refused(NULL, "skill drop Brann Traking"), "Did you mean Tracking?");
}

TEST(p2_a_proficiency_is_a_check_of_an_ability_with_a_modifier)
{
    run("skill add Brann Fire building --ability wis --mod -2");
    run("check Brann fire-building --roll 10");
    answer("entries.0.success=true");
    run("check Brann fire --roll 11");
    answer("entries.0.success=false");
    run("luck spend Brann reroll-check --roll 3");
    answer("entries.0.success=true");
    run("ability drain Brann wis 3");
    sheet("Brann", "skills='{\"fire building\":7}'");
}

TEST(p2_it_may_rest_on_a_derived_ability_where_those_are_on)
{
    assert_contains(refused(NULL, "skill add Brann Swimming --ability sta"), "parts.derived");
    assert_contains(refused(NULL, "check Brann sta"), "parts.derived");
    run("rules set parts.derived on");
    run("skill add Brann Swimming --ability sta --mod 1");
    sheet("Brann", "skills.swimming=16");
}

TEST(p2_with_an_unknown_score_only_luck_passes_it)
{
    run("skill add Brann Riding --ability dex");
    sheet("Brann", "skills.riding=null");
    refused(NULL, "check Brann riding");
    run("check Brann riding --luck check");
    answer("entries.0.success=true");
}

TEST(p2_a_seat_knows_nothing_of_a_secret_proficiency)
{
    run("skill add Brann Forgery --ability wis --secret");
    sit("Brann");
    sheet("Brann", "skills={} proficiencies=[]");
    ck_assert_ptr_null(strstr(rejected("check Brann forg"), "Forgery"));
}

static const struct {
    const char *check;
    int most;
} FEATS[] = {
    {"Brann open-doors", 14}, {"Brann bend-bars", 30}, {"Brann system-shock", 88},
    {"Osk open-doors", 11},   {"Osk bend-bars", 16},
};

TEST_EACH(e1_a_feat_succeeds_at_most_on_its_figure, FEATS)
{
    run("check %s --roll %d", FEATS[_i].check, FEATS[_i].most);
    answer("entries.0.success=true");
    run("check %s --roll %d", FEATS[_i].check, FEATS[_i].most + 1);
    answer("entries.0.success=false");
}

TEST(e1_a_feat_needs_its_score_and_the_base_games_tables)
{
    refused(NULL, "check Osk system-shock");
    run("rules game all");
    assert_contains(refused(NULL, "check Brann bend-bars"), "parts.abilities");
    assert_contains(run("luck spend Brann heroic"), "left to the table");
}

TEST(k14_heroic_luck_passes_a_feat_and_nothing_else)
{
    run("check Brann bend-bars --luck heroic");
    answer("entries.0.success=true");
    run("luck spend Brann great-heroic");
    run("check Brann wis --roll 20");
    answer("entries.0.success=false");
    run("check Brann system-shock --roll 100");
    answer("entries.0.success=true");
    assert_contains(run("check Brann wis --luck heroic --roll 20"), "K15");
    answer("entries.0.success=false");
    run("check Brann open-doors --roll 20");
    answer("entries.0.success=false");
}

TEST(p6_a_sheet_holds_who_he_is)
{
    run("set Brann alignment Lawful good");
    run("set Brann languages Common, Orcish");
    run("set Brann abilities Infravision, detect slopes");
    run("set Brann height 6 ft");
    sheet("Brann", "alignment='Lawful good' languages='Common, Orcish' height='6 ft' deity=null");
    assert_contains(printed("show Brann"), "Infravision, detect slopes");
}
