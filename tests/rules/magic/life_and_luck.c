/* M7: the spells of parts L and A, and the Luck that bears on a casting. */
#include <string.h>

#include "casters.h"
#include "luckbook/rules/magic.h"

FIXTURE(campaign_start_with_casters, campaign_finish)

TEST(M7_vampiric_touch_costs_life_and_feeds_its_caster_for_an_hour)
{
    run("cast Mira 'vampiric touch' --on Osk --roll 11");
    sheet("Osk", "hp.current=19 life.lost.necrotic=2");
    run("advance 59 minutes");
    sheet("Mira", "hp.temp=11");
    run("advance 1 minute");
    sheet("Mira", "hp.temp=0");
}

TEST(M7_what_a_vampiric_touch_gives_follows_its_damage)
{
    run("cast Mira 'vampiric touch' --on o1 --luck max-spell");
    sheet("Mira", "hp.temp=12");
    run("luck spend o1 negate --roll 5");
    sheet("Mira", "hp.temp=5");
}

TEST(M7_enervation_takes_a_level_for_every_four_for_its_duration)
{
    run("cast Mira enervation --on Osk --level 9 --roll 1,2");
    sheet("Osk", "classes.0.effective=3 life.lost.enervation=2");
    run("advance 10 hours");
    sheet("Osk", "classes.0.effective=5 life.current=20");
    assert_contains(printed("cast Mira enervation --on Osk --level 3"), "no level");
}

TEST(M7_luck_turns_a_save_against_enervation_either_way)
{
    run("cast Mira enervation --on Osk --roll 1,2");
    run("luck spend Osk reroll-save --roll 20");
    sheet("Osk", "classes.0.effective=5 life.current=20");
    run("cast Mira enervation --on Osk --luck save --roll 1");
    sheet("Osk", "classes.0.effective=5 luck.current=18");
    run("luck spend Mira negate --against Osk --roll 2");
    sheet("Osk", "classes.0.effective=4 life.current=19");
}

TEST(M7_energy_drain_waits_for_restoration)
{
    run("cast Mira 'energy drain' --on Osk");
    run("advance 3 days");
    sheet("Osk", "classes.0.effective=3 life.lost.drain=2");
    run("cast Osk restoration --on Osk");
    sheet("Osk", "classes.0.effective=5 life.current=20");
}

TEST(M7_death_spell_is_final)
{
    run("cast Mira 'death spell' --on Osk");
    sheet("Osk", "life.lost.death_magic=20");
    refused("L10", "cast Mira resurrection --on Osk");
}

TEST(M7_heal_returns_hit_points_and_temporary_losses)
{
    run("damage Mira 25 --necrotic");
    run("cast Osk heal --on Mira");
    sheet("Mira", "hp.current=30 life.current=20");
}

TEST(M7_raising_costs_the_caster_once)
{
    refused("L11", "cast Osk 'raise dead' --on Mira");
    run("kill Mira");
    run("cast Osk 'raise dead' --on Mira");
    sheet("Mira", "hp.current=1");
    run("kill Mira");
    run("cast Osk resurrection --on Mira");
    sheet("Mira", "hp.current=30 life.lost.revival=2");
    sheet("Osk", "life.lost.casting=4");
}

TEST(M7_a_critical_spell_is_full_and_harder_to_save_against)
{
    run("cast Mira fireball --on o1 --luck critical-spell --roll 20");
    sheet("Orc 1", "hp.current=30");
    run("cast Osk 'hold person' --on o2 --luck critical-spell --roll 20");
    sheet("Orc 2", "effects.length=1");
}

TEST(M7_low_dice_are_rolled_again)
{
    run("cast Mira fireball --on o1 --luck reroll-low --no-save --level 2 --roll 12");
    sheet("Mira", "luck.current=19");
    sheet("Orc 1", "hp.current=48");
    refused("K5", "cast Mira fireball --on o1 --luck max-damage");
}

TEST(K15_luck_on_a_spell_without_dice_says_so)
{
    assert_contains(printed("cast Osk bless --luck max-spell"), "K15");
    refused("K5", "cast Osk bless --luck hit");
}

TEST(K7_a_save_rolled_again_lifts_only_the_spell_that_it_was_against)
{
    run("cast Osk 'hold person' --on Mira --level 1 --roll 1");
    run("cast Osk 'hold person' --on Mira --roll 1");
    run("luck spend Mira reroll-save --roll 20");
    sheet("Mira", "effects.length=1 effects.0.due_in=2");
    run("luck spend Osk negate --against Mira");
    sheet("Mira", "effects.length=2 effects.1.due_in=10");
}

TEST(K7_a_spell_that_was_ended_meanwhile_has_nothing_to_lift)
{
    run("cast Osk 'hold person' --on Mira --roll 1");
    run("effect end Mira 'hold person'");
    ck_assert_ptr_null(strstr(printed("luck spend Mira reroll-save --roll 20"), "shakes off"));
}

static const struct {
    const char *spell, *uses;
} BEARING[] = {
    {"fireball", "reroll-low max-spell critical-spell"},
    {"cure light wounds", "max-damage"},
    {"hold person", "critical-spell"},
    {"bless", ""},
};

TEST_EACH(K15_only_luck_that_changes_a_spell_bears_on_it, BEARING)
{
    const State *state = campaign_state();
    const Spell *spell = spell_find(state, BEARING[_i].spell, SPELLS_WIZARD);
    Text uses = {.arena = &test_arena};
    for (int i = 0; i < state->tables.uses.count; i++) {
        const LuckUse *use = &state->tables.uses.items[i];
        if (use_is_open(&state->tables, use) && luck_bears_on_spell(&test_arena, use, spell, 5))
            text_join(&uses, " ", "%s", use->name);
    }
    ck_assert_str_eq(text_string(&uses), BEARING[_i].uses);
}
