/* D2: who can light what, and whose light the party sees by. */
#include "luckbook/base/limits.h"
#include "luckbook/view/exploration.h"
#include "support/scene.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *before, *bearer;
} OFFERS[] = {
    {"light Brom moss --for 1 hour", NULL},
    {"light Brom campfire", NULL},
    {"add Orc --npc --hp 4;item add Orc torch", NULL},
    {"add Spy --npc --hp 4;set Spy share 0.5;item add Spy torch;hide Spy", NULL},
    {"item add Brom torch;damage Brom 40", NULL},
    {"item add Brom oil", NULL},
    {"item add Brom oil;item add Brom 'hooded lantern'", "Brom"},
    {"light Brom torch --free;retire Brom;item add Mira torch", "Mira"},
};

TEST_EACH(D2_the_next_light_needs_fuel_and_a_friend_who_can_light_it, OFFERS)
{
    run_each(OFFERS[_i].before);
    ck_assert_pstr_eq(view_next_light(&test_arena, campaign_state()).bearer, OFFERS[_i].bearer);
}

static const Scene LIGHTS[] = {
    {"light Brom torch --free;light out Brom", "light Brom torch --free --for 2 hours",
     "lights a torch, good for 2 hours"},
    {"light Brom torch --free;light Mira lantern --free --secret", "light out Brom", "in the dark"},
    {"light Brom 'continual light';light Mira torch --free", "advance 1 hour", "torch goes out"},
    {"damage Brom 49", "explore 3 --yes", "Stopped after 1 of the 3"},
    {NULL, "light Brom match --for 5 minutes", "good for 5 minutes"},
};

TEST_EACH(D2_a_light_is_lit_and_goes_out, LIGHTS)
{
    assert_told(LIGHTS[_i]);
}

TEST(D2_a_light_needs_a_name)
{
    assert_contains(rejected("light Brom %0300d --for 1 hour", 0), "name");
}

TEST(D2_there_is_a_limit_to_the_lights)
{
    for (int i = 0; i < LIMIT_LIST; i++)
        run("light Brom candle --free");
    assert_contains(rejected("light Brom candle --free"), "at most 200 lights");
}
