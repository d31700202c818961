/* D2: light. */
#include <string.h>

#include "luckbook/view/exploration.h"
#include "support/campaign.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("item add Brom torch --count 2");
    run("item add Mira oil --count 2");
}

FIXTURE(set_table, campaign_finish)

TEST(D2_a_torch_is_used_up_warns_a_turn_ahead_and_leaves_the_dark)
{
    run("light Brom torch");
    sheet("Brom", "gear.0.count=1");
    campaign("lights.0.character=Brom lights.0.source=torch lights.0.due_in=30");
    assert_contains(printed("explore 6"), "Brom's torch has one turn left");
    campaign("clock.minute=20 exploration.dark=false");
    assert_contains(printed("explore 6"), "goes out, and the party is in the dark");
    campaign("clock.minute=30 lights.length=0 exploration.dark=true");
    assert_contains(printed("show"), "in the dark");
}

TEST(D2_it_burns_by_the_clock_however_time_passes)
{
    run("light Brom torch");
    run("timers");
    answer("length=1 0.kind=light 0.due_in=30");
    run("rest 1 day");
    run("log --kind light_fails");
    answer("length=2 0.minute=20 1.minute=30");
}

TEST(D2_what_is_put_out_keeps_its_time_and_is_lit_first)
{
    run("light Brom torch");
    run("advance 7 minutes");
    assert_contains(printed("light out Brom"), "23 minutes left");
    refused("D2", "light out Brom");
    run("advance 1 day");
    campaign("lights.length=0");
    run("light Brom torches");
    campaign("lights.0.due_in=23");
    sheet("Brom", "gear.0.count=1");
}

TEST(D2_the_next_torch_burns_beside_the_last)
{
    run("light Brom torch");
    run("explore 2");
    assert_contains(printed("light Brom torch"), "last torch");
    campaign("lights.length=2 lights.0.due_in=30 lights.1.due_in=10");
    ck_assert(!strstr(printed("explore"), "dark"));
}

TEST(D2_a_lantern_takes_a_flask_and_another_lengthens_it)
{
    run("light Mira lantern");
    campaign("lights.0.source=lantern lights.0.due_in=360");
    run("light Mira Hooded Lantern");
    campaign("lights.length=1 lights.0.due_in=720");
    assert_contains(refused("D2", "light Mira bullseye"), "no lamp oil");
}

TEST(D2_with_no_fuel_it_is_refused_unless_it_is_free)
{
    refused("D2", "light Mira torch");
    run("item add stash torch");
    assert_contains(refused("D2", "light Mira torch"), "stash");
    run("light Mira torch --free");
    run("light Mira campfire");
    campaign("lights.0.due_in=60 lights.1.due_in=30 stash.gear.0.count=1");
}

TEST(D2_anything_else_needs_its_time)
{
    assert_contains(rejected("light Brom troch"), "Did you mean torch?");
    rejected("light Brom moss --for 0 minutes");
    run("light Brom moss --for 2 hours");
    run("light out Brom");
    run("light Brom moss");
    run("light Mira 'continual light'");
    campaign("lights.0.due_in=null lights.1.due_in=120");
    run("light out Mira");
    campaign("lights.length=1");
}

TEST(D2_a_light_spell_is_a_light)
{
    run("rules game falgorna --yes");
    run("cast Mira light");
    campaign("lights.0.character=Mira lights.0.source=light lights.0.due_in=40");
    assert_contains(printed("explore 9"), "Mira's light has one turn left");
    run("explore 9");
    campaign("clock.minute=40 exploration.dark=true");
    run("cast Mira 'continual light' --on Brom");
    run("add Orc --npc --hp 5");
    run("cast Mira light --on Orc");
    campaign("lights.length=1 lights.0.character=Brom lights.0.due_in=null");
}

TEST(D2_a_torch_outlasts_its_bearer_but_leaves_play_with_him)
{
    run("light Brom torch");
    run("light Mira lantern");
    run("damage Brom 99 --yes");
    refused("H6", "light Brom torch");
    run("retire Mira");
    campaign("lights.length=1 lights.0.character=Brom");
    run("advance 1 day");
    run("recall Mira");
    campaign("lights.length=0");
}

static const char *next_offered(void)
{
    LightRow next = view_next_light(&test_arena, campaign_state());
    return next.bearer ? FORMAT("%s %s", next.bearer, next.source) : "none";
}

TEST(D2_the_next_light_is_like_the_last_while_there_is_fuel)
{
    ck_assert_str_eq(next_offered(), "Brom torch");
    run("light Mira lantern");
    ck_assert_str_eq(next_offered(), "Mira lantern");
    run("light Mira lantern");
    ck_assert_str_eq(next_offered(), "Brom torch");
    run("item drop Brom torch --count 2");
    ck_assert_str_eq(next_offered(), "none");
    run("light out Mira");
    ck_assert_str_eq(next_offered(), "Mira lantern");
}

TEST(D2_how_long_each_burns_is_a_house_rule)
{
    run("rules set light.torch 60");
    run("light Brom torch");
    campaign("lights.0.due_in=60");
}
