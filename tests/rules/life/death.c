/* Rules L7 to L11. Brom and Mira are described in support/campaign.h. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(L7_a_death_spell_takes_lasting_life_and_wipes_the_rest)
{
    run("damage Brom 11 --necrotic --drain 1");
    run("drain Brom 1 --for 1h");
    run("death-spell Brom");
    sheet("Brom", "status=dead final=true fading=false life.current=0 life.lost.death_magic=11 "
                  "life.lost.drain=1 life.lost.necrotic=0 life.lost.enervation=0");
}

TEST(L7_it_gives_nothing_back_to_someone_below_zero)
{
    run("drain Brom 14");
    run("death-spell Brom");
    sheet("Brom", "final=true life.current=-2 life.lost.death_magic=0");
}

static const struct {
    const char *spell;
    int cost;
} SPELLS[] = {{"wish", 5},         {"resurrection", 3},  {"limited-wish", 1},     {"permanency", 1},
              {"'Raise Dead'", 1}, {"wish --life 2", 2}, {"fireball --life 4", 4}};

TEST_EACH(L8_each_spell_has_its_cost, SPELLS)
{
    run("cast Mira %s", SPELLS[_i].spell);
    sheet("Mira", "life.lost.casting=%d", SPELLS[_i].cost);
}

TEST(L8_an_unlisted_spell_needs_its_cost)
{
    rejected("cast Mira 'soul jar'");
    run("cast Mira 'soul jar' --life 2");
    sheet("Mira", "life.lost.casting=2");
}

TEST(L8_nobody_spends_more_than_he_has_now)
{
    run("drain Brom 2 --for 1h");
    refused("L8", "cast Brom wish --life 11 --yes");
    assert_contains(refused("L8", "cast Brom wish --life 10"), "--yes");
    run("cast Brom wish --life 10 --yes");
    sheet("Brom", "life.current=0 fading=true");
}

TEST_TIMES(L9_he_dies_at_the_end_of_the_days_rolled, 3)
{
    rejected("drain Brom 12 --roll 4");
    run("drain Brom 12 --roll %d", _i + 1);
    run("advance %dm", ((_i + 1) * 1440) - 1);
    sheet("Brom", "status=up fading=true timer.fade=1");
    refused("T4", "advance 1m");
    run("advance 1m --yes");
    sheet("Brom", "status=dead fading=false final=true");
}

TEST(L9_further_losses_do_not_roll_again)
{
    run("drain Brom 12 --roll 3");
    run("advance 1h");
    run("drain Brom 2 --roll 1");
    sheet("Brom", "life.current=-2 timer.fade=4260");
}

TEST(L9_only_life_above_zero_ends_it)
{
    run("drain Brom 13 --roll 3");
    run("level Brom");
    sheet("Brom", "life.current=0 fading=true");
    run("level Brom");
    sheet("Brom", "life.current=1 fading=false timer.fade=null");
    run("drain Brom 1 --roll 1");
    sheet("Brom", "timer.fade=1440");
}

TEST(L9_a_spell_that_ends_in_the_last_minute_saves_him)
{
    run("drain Brom 12 --for 1d --roll 1");
    run("advance 2 days");
    sheet("Brom", "status=up fading=false");
}

TEST(L10_death_without_lasting_life_is_final)
{
    run("drain Brom 12");
    run("kill Brom");
    sheet("Brom", "final=true");
    refused("L10", "raise Brom");
    refused("L10", "raise Brom --resurrect --yes");
}

TEST(L10_a_death_spell_is_final_even_for_a_creature_with_no_life)
{
    run("add Wolf --npc --hp 9");
    run("death-spell Wolf");
    sheet("Wolf", "final=true life=null");
}

TEST(L10_temporary_losses_do_not_make_it_final)
{
    run("damage Brom 150 --necrotic");
    sheet("Brom", "status=dead life.current=-3 final=false fading=false");
    run("raise Brom");
    sheet("Brom", "life.current=11 fading=false");
}

TEST(L11_raise_dead_costs_constitution_and_resurrection_does_not)
{
    refused("L11", "raise Brom");
    run("kill Brom");
    run("raise Brom --caster Mira");
    sheet("Brom", "status=up hp.current=1 scores.con=14 life.lost.revival=1");
    sheet("Mira", "life.lost.casting=1");
    run("kill Brom");
    run("raise Brom --resurrect --caster Mira");
    sheet("Brom", "hp.current=40 scores.con=14 life.lost.revival=2");
    sheet("Mira", "life.lost.casting=4");
}

TEST(L11_constitution_stops_at_one_and_unknown_stays_unknown)
{
    run("add Osk" HUMAN "--class cleric:1 --con 1 --life 5");
    run("damage Osk,Mira 99");
    run("raise Osk");
    run("raise Mira");
    sheet("Osk", "scores.con=1");
    sheet("Mira", "scores.con=null");
}

TEST(L11_he_must_be_left_some_lasting_life)
{
    run("drain Mira 23");
    run("kill Mira");
    refused("L11", "raise Mira --yes");
}

TEST(L11_the_caster_must_be_able_to_pay)
{
    run("kill Mira");
    run("set Brom life 3");
    refused("L8", "raise Mira --resurrect --caster Brom");
    refused("H6", "raise Mira --caster Mira");
}

TEST(L11_temporary_drains_clear_and_undead_ones_start_anew)
{
    run("drain Brom 1");
    run("drain Brom 1 --permanent");
    run("drain Brom 2 --for 9d");
    run("advance 20h");
    run("kill Brom");
    run("advance 3 days");
    run("raise Brom --resurrect");
    sheet("Brom", "classes.0.effective=3 hp.current=24 life.current=9 timer.level=1440 "
                  "timer.enervation=null");
}

TEST(L11_a_monster_without_life_is_raised_at_no_cost)
{
    run("add Wolf --npc --hp 9");
    run("kill Wolf");
    run("raise Wolf");
    sheet("Wolf", "status=up hp.current=1 life=null");
}

TEST(L11_divine_intervention_makes_room_for_one_more_raising)
{
    run("set Brom life 2");
    run("kill Brom");
    run("raise Brom");
    run("kill Brom");
    assert_contains(refused("L11", "raise Brom"), "Divine intervention");
    run("restore Brom divine");
    run("raise Brom");
    sheet("Brom", "status=up life.current=1");
}

TEST(L11_a_caster_who_cannot_pay_raises_nobody)
{
    run("set Mira life 2");
    run("kill Brom");
    refused(NULL, "raise Brom --resurrect --caster Mira --yes");
}
