/* Part T. Brom and Mira are described in support/campaign.h. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *duration;
    int minute, day;
} STEPS[] = {
    {"10 rounds", 10, 1},    {"2 turns", 20, 1},
    {"959m", 959, 1},        {"16h", 960, 2},
    {"1d 6h", 1800, 2},      {"1 week", 10080, 8},
    {"1 month", 43200, 31},  {"1 year", 525600, 366},
    {"until dawn", 1320, 2}, {"1d4 hours --roll 3", 180, 1},
};

TEST_EACH(T1_the_clock_counts_minutes_from_eight_on_day_one, STEPS)
{
    campaign("clock.minute=0 clock.day=1");
    run("advance %s", STEPS[_i].duration);
    campaign("clock.minute=%d clock.day=%d", STEPS[_i].minute, STEPS[_i].day);
}

TEST(T1_until_dawn_is_the_next_dawn)
{
    run("advance 21h 59m");
    run("rest until dawn");
    campaign("clock.minute=1320");
    run("rest until dawn");
    campaign("clock.minute=2760");
}

TEST(T2_time_passes_only_on_command)
{
    run("damage Brom 3");
    run("session start");
    run("cast Mira permanency");
    run("session end");
    campaign("clock.minute=0");
}

static const struct {
    const char *command;
    int brom, mira;
} PACES[] = {
    {"advance 1 day", 0, 0},
    {"rest 1 day", 3, 3},
    {"rest 1 day --light", 1, 1},
    {"travel 1 day", 1, 1},
    {"rest 1 day Brom", 3, 0},
    {"rest 1 day Brom --light", 1, 0},
    {"rest 1 day Brom --others light", 3, 1},
};

TEST_EACH(T2_each_way_of_passing_time_has_its_pace, PACES)
{
    run("damage Brom,Mira 10");
    run("%s", PACES[_i].command);
    sheet("Brom", "hp.current=%d", 30 + PACES[_i].brom);
    sheet("Mira", "hp.current=%d", 9 + PACES[_i].mira);
}

static bool mentions_minute(const char *log, int minute)
{
    json_t *entries = json_loads(log, 0, NULL);
    bool found = false;
    for (size_t i = 0; i < json_array_size(entries); i++)
        found |=
            json_integer_value(json_object_get(json_array_get(entries, i), "minute")) == minute;
    json_decref(entries);
    return found;
}

TEST(T3_each_timer_fires_at_its_own_minute)
{
    run("drain Brom 2");
    run("advance 90m");
    run("drain Mira 1");
    run("advance 1 week");
    const char *brom = run("log Brom");
    ck_assert(mentions_minute(brom, 1440) && mentions_minute(brom, 2880));
    ck_assert(mentions_minute(run("log Mira"), 1530));
}

TEST(T3_levels_return_before_rest_heals)
{
    run("damage Brom 8");
    run("drain Brom 1");
    run("rest 1 day");
    sheet("Brom", "hp.max=40 hp.current=35");
}

TEST(T3_a_day_of_rest_that_ended_in_full_health_does_not_heal_later)
{
    run("damage Brom 8");
    run("rest 10h");
    run("drain Brom 1");
    run("rest 1 day");
    sheet("Brom", "hp.max=40 hp.current=32");
    run("rest 14h");
    sheet("Brom", "hp.current=35");
}

TEST(T3_rest_returns_life_before_the_fading_die)
{
    run("set Brom life 1");
    run("damage Brom 1 --necrotic --roll 1");
    run("rest 1 day");
    sheet("Brom", "status=up fading=false life.current=1");
}

TEST(T3_rest_returns_life_before_a_birthday_takes_it)
{
    run("add Osk --race human --class cleric:1 --age 44 --death-age 99 --hp 90 --life 8");
    run("advance 364 days");
    run("damage Osk 60 --necrotic");
    run("rest 1 day");
    sheet("Osk", "life.lost.necrotic=5 life.lost.natural_age=2 life.current=1");
}

TEST(T3_a_birthday_comes_before_death_by_fading)
{
    run("advance 364 days");
    run("drain Brom 12 --roll 1");
    run("advance 1 day --yes");
    sheet("Brom", "status=dead age.years=21");
}

TEST(T4_a_step_that_would_kill_needs_confirming)
{
    run("damage Brom 43");
    assert_contains(refused("T4", "advance 7 rounds"), "Brom");
    refused("T4", "rest 1 day");
    refused("T4", "travel 1 day");
    run("advance 6 rounds");
    run("advance 1 hour --yes");
    sheet("Brom", "status=dead");
    campaign("clock.minute=66");
}

TEST(T4_an_npc_dies_without_asking)
{
    run("add Guard --npc --race human --hp 5");
    run("damage Guard 7");
    run("advance 1 hour");
    sheet("Guard", "status=dead");
}

static const struct {
    const char *harm, *rest, *reason;
} IDLE_RESTS[] = {
    {"damage Brom 5", "rest 8h Brom", "Brom needs 16h more"},
    {"damage Brom 42", "rest 2 rounds Brom", "Brom is bleeding"},
    {"damage Brom 42", "rest 1 day Brom --yes", "Brom died"},
    {"set Brom life 5 --cause necrotic", "travel 2 days", "only complete rest"},
    {"damage Brom 42", "rest 2 rounds Mira", "none of those resting"},
};

TEST_EACH(H4_a_rest_that_heals_nobody_says_why, IDLE_RESTS)
{
    run("%s", IDLE_RESTS[_i].harm);
    assert_contains(printed("%s", IDLE_RESTS[_i].rest), IDLE_RESTS[_i].reason);
}

TEST(T2_a_name_in_place_of_the_duration_asks_for_a_duration)
{
    assert_contains(rejected("rest Brom 8h"), "a length of time");
}

TEST(T2_a_prefix_that_ends_in_a_digit_names_who_rests)
{
    run("add C3PO --npc --hp 9");
    run("add 'Ghoul 10' --npc --hp 9");
    run("damage c3 4");
    run("rest 1 day C3");
    sheet("C3PO", "hp.current=8");
    rejected("rest 1 day 'Ghoul 1'");
}
