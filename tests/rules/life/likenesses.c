/* Effects and drains that are nearly alike, and how each is spoken. */
#include "luckbook/base/limits.h"
#include "support/scene.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *script;
    int kept;
} PAIRS[] = {
    {"effect add Brom ward;effect add Brom ward", 1},
    {"effect add Brom ward;effect add Brom ward --secret", 2},
    {"effect add Brom ward;effect add Brom ward --helpless", 2},
    {"effect add Brom ward;effect add Brom ward --hit 1", 2},
    {"effect add Brom ward;effect add Brom ward --for 'until rest'", 2},
    {"effect add Brom ward --for 'until rest';advance 1 hour;effect add Brom ward --for 'until "
     "rest'",
     2},
    {"rules game falgorna --yes;effect add Brom haste --for 1 hour;cast Mira haste --on Brom --for "
     "1 hour",
     2},
    {"rules game falgorna --yes;effect add Brom armor;cast Mira armor --on Brom", 2},
};

TEST_EACH(only_the_very_same_effect_is_kept_once, PAIRS)
{
    run_each(PAIRS[_i].script);
    sheet("Brom", "effects.length=%d", PAIRS[_i].kept);
}

static const Scene STATES[] = {
    {NULL, "effect add Brom 'stunned (gas)'", "is stunned (gas)"},
    {NULL, "effect add Brom 'badly shaken'", "is badly shaken"},
    {NULL, "effect add Brom 'deaf and blind'", "is deaf and blind"},
};

TEST_EACH(an_effect_is_spoken_as_a_state_if_it_is_one, STATES)
{
    assert_told(STATES[_i]);
}

TEST(a_seat_is_not_told_that_a_secret_effect_goes_on)
{
    run_each("effect add Brom charmed --for 1 turn;effect add Brom charmed --secret");
    assert_contains(printed("advance 1 turn"), "another of that name lasts");
    sit("Brom");
    assert_contains(printed("log"), "Brom is no longer charmed");
}

TEST(an_effects_dice_and_name_are_checked)
{
    assert_contains(rejected("effect add Brom ward --for '1d4 turns' --roll 5"), "can't show 5");
    assert_contains(rejected("effect add Brom a%0*d", LIMIT_LABEL, 0), "1 to 200 characters");
}

TEST(N3_drains_that_end_together_return_together_and_wait_for_the_retired)
{
    run("add Ann" HUMAN "--class fighter:1 --hp 30 --life 9 --str 12 --dex 12");
    run("add Shade --npc --hd 2 --hp 9 --attacks 1,1 --special 'hit: drains 2 STR for 2 turns'");
    run("add Leech --npc --hd 2 --hp 9 --attacks 1 --special 'hit: drains 1 DEX for 2 turns'");
    run("attack Shade Ann --roll 15,15");
    run("attack Leech Ann --roll 15");
    run_each("retire Ann;advance 1 day;recall Ann");
    sheet("Ann", "scores.str=8 scores.dex=11 timer.ability=20");
    assert_contains(printed("advance 2 turns"), "regains 4");
    sheet("Ann", "scores.str=12 scores.dex=12");
}

TEST(H6_the_dead_stay_dead_through_retirement)
{
    run_each("kill Brom;retire Brom;advance 1 day;recall Brom");
    sheet("Brom", "status=dead");
}

TEST(L3_one_without_hit_dice_has_nothing_for_a_spell_to_drain)
{
    run("add Rat --npc --hp 2");
    assert_contains(refused("L3", "drain Rat 1 --permanent"), "Use damage instead.");
}

TEST(E3_a_preview_of_a_raising_gives_the_chance_to_survive)
{
    assert_previewed(
        (Scene){"rules game falgorna --yes;kill Brom", "raise Brom", "1d100 against 94"});
}
