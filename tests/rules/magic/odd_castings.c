/* M6: castings out of the common way, and those that fail half done. */
#include "casters.h"
#include "support/scene.h"

FIXTURE(campaign_start_with_casters, campaign_finish)

static const Scene UNFINISHED[] = {
    {NULL, "cast Osk aid --on Mira --roll 9", "can't show 9"},
    {NULL, "cast Osk aid --on Mira --for 0 rounds", "some time"},
    {NULL, "cast Mira sleep --on o1 --for 0 rounds", "some time"},
    {NULL, "cast Mira 'hold undead' --on o1 --roll 5", "can't show 5"},
    {NULL, "cast Osk 'hold person' --on o1-2 --roll 21", "can't show 21"},
};

TEST_EACH(M6_a_casting_that_cannot_be_finished_changes_nothing, UNFINISHED)
{
    assert_rejected(UNFINISHED[_i]);
}

static const Scene REFUSALS[] = {
    {"set Mira luck 0", "cast Mira 'magic missile' --on o1-2 --luck max-spell", "Luck"},
    {"kill o1", "cast Mira 'death spell' --on o1", "dead"},
};

TEST_EACH(M6_a_casting_may_be_refused_half_way, REFUSALS)
{
    assert_refused(REFUSALS[_i]);
}

static const struct {
    const char *script, *name, *pairs;
} OUTCOMES[] = {
    {"spell define mend --class priest --level 1 --healing all --duration instant;damage o1 "
     "50;cast Osk mend --on o1",
     "Orc 1", "hp.current=60"},
    {"spell define vigor --class priest --level 1 --healing '1d8 temporary' --duration "
     "special;cast Osk vigor --on o1 --roll 4",
     "Orc 1", "hp.temp=4 effects.0.due_in=null"},
    {"spell define glow --class wizard --level 1 --duration '5 hours + 1/2 hour/level';cast Mira "
     "glow",
     "Mira", "effects.0.due_in=450"},
    {"spell define glow --class wizard --level 1 --duration '1 day + 1/2 hour/level + 1 turn';cast "
     "Mira glow",
     "Mira", "effects.0.due_in=1600"},
    {"cast Mira sleep --on o1 --for 3 rounds", "Orc 1", "effects.0.due_in=3"},
    {"cast Osk 'hold person' --on o1-2 --half o1 --roll 1", "Orc 1", "effects.length=0"},
    {"cast Mira 'acid arrow' --on o1 --dice 99", "Orc 1", "status=dead effects.length=0"},
    {"cast Mira 'acid arrow' --on o1 --no-save --roll 4", "Orc 1",
     "hp.current=56 effects.length=1"},
    {"spell define sear --like 'acid arrow' --save half;cast Mira sear --on o1 --roll 4,17",
     "Orc 1", "hp.current=58 effects.length=0"},
    {"spell define sear --like 'acid arrow' --save half;cast Mira sear --on o1 --roll 4,16",
     "Orc 1", "hp.current=56 effects.length=1"},
    {"cast Osk 'hold person' --on o1 --roll 1;effect add o1 wet;luck spend o1 reroll-save --roll "
     "20",
     "Orc 1", "effects.length=1 effects.0.name=wet"},
};

TEST_EACH(M6_an_odd_casting_does_what_its_figures_say, OUTCOMES)
{
    run_each(OUTCOMES[_i].script);
    sheet(OUTCOMES[_i].name, "%s", OUTCOMES[_i].pairs);
}

TEST(B4_a_forced_reroll_overturns_a_save_against_an_instant_spell)
{
    run_each("rules set luck.system labyrinth --yes;cast Mira disintegrate --on o1 --roll 17");
    assert_contains(printed("luck spend Mira force-reroll --roll 1"), "struck after all");
}
