/* S4 to S8: derived abilities, Mana, drain and damage. */
#include "support/campaign.h"

static void start_with_osk(void)
{
    campaign_start();
    run("add Osk" HUMAN "--class wizard:5 --caster arcane --hp 20 --life 12 --luck 1 --str 9 "
        "--dex 16 --con 14 --int 4 --wis 11 --cha 18 --app 7");
}

FIXTURE(start_with_osk, campaign_finish)

TEST(S4_twice_the_first_plus_the_second_to_the_nearest_third)
{
    sheet("Osk", "derived.cel=12 derived.fel=16 derived.gui=9 derived.jud=13 derived.per=9 "
                 "derived.pre=14 derived.pro=11 derived.sta=12 derived.wil=12");
}

static const struct {
    int dex, intelligence, speed;
} SPEEDS[] = {{10, 10, 3}, {16, 4, 4}, {18, 18, 6}, {18, 3, 5}, {13, 3, 4}, {7, 18, 2}, {3, 3, 2}};

TEST_EACH(S5_dexterity_gives_speed_as_far_as_celerity_allows, SPEEDS)
{
    run("set Osk dex %d", SPEEDS[_i].dex);
    run("set Osk int %d", SPEEDS[_i].intelligence);
    sheet("Osk", "derived.spd=%d", SPEEDS[_i].speed);
}

TEST(S5_only_damage_takes_speed_below_2)
{
    run("ability damage Osk cel 4");
    sheet("Osk", "derived.spd=3");
    run("ability drain Osk dex 16");
    sheet("Osk", "derived.spd=2");
    run("ability damage Osk spd 5");
    sheet("Osk", "derived.spd=0");
}

TEST(S6_mana_blends_con_with_the_casters_score_and_follows_his_level)
{
    sheet("Osk", "derived.man=15");
    run("drain Osk 2");
    sheet("Osk", "derived.man=13");
    run("set Osk caster divine");
    sheet("Osk", "derived.man=15");
    run("set Osk caster mental");
    sheet("Osk", "derived.man=17");
}

TEST(S6_only_the_casting_class_adds_to_mana)
{
    run("add Lia" HUMAN "--class fighter:7/cleric:3 --caster divine --con 12 --wis 12");
    sheet("Lia", "derived.man=14");
}

TEST(S6_spent_mana_is_damage_and_cannot_be_overspent)
{
    run("mana cast Osk 9");
    assert_contains(run("mana resist Osk 4"), "+4");
    refused("S6", "mana cast Osk 3");
    run("mana cast Osk 2");
    refused("S6", "mana resist Osk 1");
    run("advance 2 days");
    sheet("Osk", "derived.man=2");
}

TEST(S6_someone_who_is_no_caster_has_no_mana)
{
    run("set Osk caster none");
    sheet("Osk", "derived.man=null");
    refused("S6", "mana cast Osk 1");
}

TEST(S7_drain_lasts_and_what_derives_follows)
{
    run("ability drain Osk con 6");
    run("rest 1 month");
    run("restore Osk heal");
    sheet("Osk", "scores.con=8 derived.sta=8 derived.wil=10 derived.man=11 timer.ability=null");
    run("restore Osk restoration");
    sheet("Osk", "scores.con=14 derived.sta=12");
}

TEST(S7_drain_stops_at_0_and_is_only_for_primaries)
{
    run("ability drain Osk str 20");
    sheet("Osk", "scores.str=0 derived.pro=5 status=up");
    refused("S7", "ability drain Osk pro 1");
    rejected("ability drain Osk str -1");
    rejected("ability drain Osk luck 1");
}

TEST(S7_one_ability_or_all_are_restored)
{
    run("ability drain Osk str 2");
    run("ability drain Osk dex 2");
    run("ability damage Osk wil 2");
    run("ability restore Osk str");
    sheet("Osk", "scores.str=9 scores.dex=14 derived.wil=10");
    run("ability restore Osk");
    sheet("Osk", "scores.dex=16 derived.wil=12 timer.ability=null");
}

TEST(S7_a_corrected_score_keeps_its_drain_and_says_so)
{
    run("ability drain Osk str 2");
    assert_contains(printed("set Osk str 15"), "drain of 2");
    sheet("Osk", "scores.str=13");
}

TEST(S8_each_ability_heals_a_point_a_day_on_its_own_timer)
{
    refused("S8", "ability damage Osk con 1");
    run("ability damage Osk sta 2");
    run("advance 10h");
    run("ability damage Osk wil 1");
    run("ability damage Osk sta 1");
    run("advance 13h 59m");
    sheet("Osk", "derived.sta=9 derived.wil=11 timer.ability=1");
    run("advance 1m");
    sheet("Osk", "derived.sta=10 derived.wil=11 timer.ability=600");
    run("advance 2 days");
    sheet("Osk", "derived.sta=12 derived.wil=12 timer.ability=null");
}

TEST(S8_damage_past_0_adds_no_wait)
{
    run("ability damage Osk sta 0");
    sheet("Osk", "timer.ability=null");
    run("ability damage Osk sta 99");
    run("advance 1 day");
    sheet("Osk", "derived.sta=1");
}

TEST(H6_death_stops_the_healing_and_the_harm)
{
    run("ability damage Osk wil 3");
    run("advance 4h");
    run("kill Osk");
    refused("H6", "ability drain Osk str 1");
    refused("H6", "ability damage Osk wil 1");
    refused("H6", "ability restore Osk");
    refused("H6", "mana cast Osk 1");
    run("advance 1 week");
    run("raise Osk --resurrect");
    sheet("Osk", "derived.wil=9 timer.ability=1200");
}

static const struct {
    int drained, raised;
} RAISINGS[] = {{0, 13}, {4, 9}, {13, 1}, {14, 0}};

TEST_EACH(L11_raise_dead_takes_con_for_good_but_never_the_last_point, RAISINGS)
{
    run("ability drain Osk con %d", RAISINGS[_i].drained);
    run("kill Osk");
    run("raise Osk");
    sheet("Osk", "scores.con=%d", RAISINGS[_i].raised);
    run("restore Osk restoration");
    sheet("Osk", "scores.con=13");
}

TEST(L12_restoration_returns_drain_but_not_damage)
{
    run("ability drain Osk str 3");
    run("mana cast Osk 5");
    run("restore Osk restoration");
    sheet("Osk", "scores.str=9 derived.man=10");
}

TEST(S8_the_retired_heal_only_once_recalled)
{
    run("ability damage Osk sta 1");
    run("retire Osk");
    run("advance 3 days");
    run("recall Osk");
    sheet("Osk", "derived.sta=11 timer.ability=1440");
}
