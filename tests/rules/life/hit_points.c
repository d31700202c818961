/* Part H. Brom and Mira are described in support/campaign.h. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(H1_healing_stops_at_the_maximum)
{
    run("damage Brom 5");
    run("heal Brom 9");
    sheet("Brom", "hp.current=40 hp.temp=0");
}

TEST(H1_an_amount_of_zero_does_nothing)
{
    run("damage Brom 43");
    run("heal Brom 0");
    sheet("Brom", "status=bleeding");
    run("stabilize Brom");
    run("damage Brom 0 --necrotic");
    sheet("Brom", "status=stable hp.current=-3 life.current=12");
}

TEST(H1_a_blow_does_its_damage_before_its_drain)
{
    run("damage Brom 5 --drain 1");
    sheet("Brom", "hp.current=32 hp.max=32 life.current=11");
}

TEST(H1_a_blow_that_kills_drains_nothing)
{
    run("damage Brom 50 --drain 2");
    sheet("Brom", "status=dead life.current=12 classes.0.effective=5");
}

static const struct {
    int damage;
    const char *sheet;
} WOUNDS[] = {
    {39, "status=up hp.current=1"},        {40, "status=asleep hp.current=0 timer.bleed=null"},
    {41, "status=bleeding hp.current=-1"}, {49, "status=bleeding hp.current=-9"},
    {50, "status=dead hp.current=-10"},    {1000000, "status=dead hp.current=-10 final=false"},
};

TEST_EACH(H2_hit_points_decide_the_status, WOUNDS)
{
    run("damage Brom %d", WOUNDS[_i].damage);
    sheet("Brom", "%s", WOUNDS[_i].sheet);
}

TEST(H2_the_bleeding_lose_one_a_round)
{
    run("damage Brom 41");
    run("advance 8 rounds");
    sheet("Brom", "hp.current=-9 timer.bleed=1");
    run("advance 1 turn --yes");
    sheet("Brom", "hp.current=-10 status=dead timers=[]");
}

TEST(H2_other_deaths_leave_hit_points_alone)
{
    run("kill Brom");
    run("death-spell Mira");
    sheet("Brom", "status=dead hp.current=40");
    sheet("Mira", "status=dead hp.current=19");
}

TEST(H2_only_a_monster_with_no_life_dies_at_zero)
{
    run("add Wolf --npc --hp 9");
    run("add Guard --npc --hp 9 --life 4");
    run("damage Wolf,Guard 9");
    sheet("Wolf", "status=dead life=null");
    sheet("Guard", "status=asleep");
}

static const char *const FIRST_AID[] = {"stabilize Brom", "heal Brom 1",
                                        "luck spend Brom stop-bleeding"};

TEST_EACH(H3_he_is_stable_until_hurt_again, FIRST_AID)
{
    run("damage Brom 44");
    run("%s", FIRST_AID[_i]);
    run("advance 1 hour");
    sheet("Brom", "status=stable timer.bleed=null");
    run("damage Brom 1");
    sheet("Brom", "status=bleeding");
}

TEST(H3_only_the_bleeding_can_be_stabilized)
{
    refused("H3", "stabilize Brom");
    run("damage Brom 42");
    run("stabilize Brom");
    refused("H3", "stabilize Brom");
    run("heal Brom 2");
    sheet("Brom", "status=asleep");
    refused("H3", "stabilize Brom");
}

TEST(H4_rests_of_one_kind_add_up)
{
    run("damage Brom 20");
    run("rest 1439m");
    sheet("Brom", "hp.current=20");
    run("heal Brom 1");
    run("rest 1m");
    sheet("Brom", "hp.current=24");
    run("travel 12h");
    run("rest 12h --light");
    sheet("Brom", "hp.current=25");
    run("rest 1 month");
    sheet("Brom", "hp.current=40");
}

static const struct {
    const char *command;
    int hit_points;
} INTERRUPTIONS[] = {{"damage Brom 1", 19},
                     {"advance 1 round", 20},
                     {"travel 1 round", 20},
                     {"rest 1 round Mira", 20}};

TEST_EACH(H4_an_interruption_starts_the_day_anew, INTERRUPTIONS)
{
    run("damage Brom 20");
    run("rest 23h");
    run("%s", INTERRUPTIONS[_i].command);
    run("rest 1439m");
    sheet("Brom", "hp.current=%d", INTERRUPTIONS[_i].hit_points);
    run("rest 1m");
    sheet("Brom", "hp.current=%d", INTERRUPTIONS[_i].hit_points + 3);
}

TEST(H4_damage_breaks_a_rest_begun_in_full_health)
{
    run("rest 23h");
    run("damage Brom 9");
    run("rest 23h");
    sheet("Brom", "hp.current=31");
}

TEST(H4_the_unconscious_rest_lightly_until_they_wake)
{
    run("damage Brom 42");
    run("stabilize Brom");
    run("advance 2 days");
    sheet("Brom", "hp.current=0 status=asleep");
    run("advance 1 week");
    sheet("Brom", "hp.current=1 status=up");
}

TEST(H5_a_typed_total_is_shared_out_and_the_remainder_stays)
{
    run("drain Mira 1");
    sheet("Mira", "hp.max=17");
    run("drain Mira 8");
    sheet("Mira", "hp.max=1");
    run("add Osk" HUMAN "--class cleric:4 --hp 23 --life 9");
    run("drain Osk 4");
    sheet("Osk", "hp.max=3");
}

TEST(H5_each_level_keeps_what_it_brought)
{
    run("level Brom --hp 3");
    run("level Brom --hp 11");
    run("drain Brom 1");
    sheet("Brom", "hp.max=43");
    run("drain Brom 1");
    sheet("Brom", "hp.max=40");
    run("drain Brom 5");
    sheet("Brom", "hp.max=1");
}

static const char *const NOT_FOR_THE_DEAD[] = {
    "damage Brom 1",
    "damage Mira,Brom 1",
    "heal Brom 1",
    "drain Brom 1",
    "drain Brom 1 --for 1h",
    "drain Brom 1 --permanent",
    "age Brom 10",
    "restore Brom heal",
    "restore Brom restoration",
    "restore Brom youth",
    "level Brom",
    "cast Brom wish",
    "luck award Brom 1",
    "luck spend Brom hit",
    "luck convert Brom 1",
    "kill Brom",
    "death-spell Brom",
};

TEST_EACH(H6_the_dead_are_out_of_reach, NOT_FOR_THE_DEAD)
{
    run("kill Brom");
    refused("H6", "%s", NOT_FOR_THE_DEAD[_i]);
}

TEST(H6_the_dead_skip_their_timers_and_birthdays)
{
    run("damage Brom 15 --necrotic --drain 1");
    run("kill Brom");
    run("rest 900 days");
    sheet("Brom", "age.years=20 classes.0.effective=4 hp.current=25 life.current=9 timers=[]");
    run("raise Brom");
    run("advance 194 days");
    sheet("Brom", "age.years=20");
    run("advance 1 day");
    sheet("Brom", "age.years=21");
}

TEST(H6_the_unconscious_are_not_refused)
{
    run("damage Brom 45");
    run("luck spend Brom heroic");
    run("cast Brom permanency");
    sheet("Brom", "luck.current=2 life.current=11");
}
