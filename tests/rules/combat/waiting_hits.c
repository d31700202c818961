/* X4: hits that wait for their damage, and blows that are dealt anew (K7). */
#include "support/campaign.h"

/* Brom needs 11 to hit the ogre, and it needs 7 to hit him or Mira. */
static void start_with_ogre(void)
{
    campaign_start_with_party();
    run("add Ogre --npc --hd 4 --hp 100 --ac 5 --luck 5 --attacks 1d10");
}

FIXTURE(start_with_ogre, campaign_finish)

TEST(X4_damage_from_somebody_else_leaves_a_hit_waiting)
{
    run("attack Brom Ogre --roll 15");
    run("damage Ogre 4 --from Mira");
    run("land Ogre --damage 6");
    sheet("Ogre", "hp.current=90");
}

TEST(X4_damage_is_a_held_hits_own_only_if_it_names_the_attacker)
{
    run("attack Ogre Brom --hold --roll 15");
    run("damage Brom 1");
    run("damage Brom 4 --from Ogre");
    refused("X4", "land Brom");
    sheet("Brom", "hp.current=35");
}

TEST(X4_a_hit_with_no_dice_needs_its_damage_unless_it_drains)
{
    run("attack Brom Ogre --roll 15");
    assert_contains(rejected("land Ogre"), "--damage");
    run("add Shade --npc --hd 4 --hp 9 --drains 1");
    run("attack Shade Brom --hold --roll 15");
    run("land Brom");
    sheet("Brom", "classes.0.effective=4");
}

TEST(X4_a_hit_lands_though_the_attacker_has_left)
{
    run("attack Ogre Brom --hold --roll 15");
    run("retire Ogre");
    run("land Brom --roll 7");
    sheet("Brom", "hp.current=33");
}

TEST(X4_only_luck_for_damage_goes_with_the_landing)
{
    run("attack Ogre Brom --hold --roll 15");
    refused("K5", "land Brom --luck hit");
    run("land Brom --luck max-damage");
    sheet("Brom", "hp.current=30");
}

static const char *const MOVES_ON[] = {"next", "round", "fight end"};

TEST_EACH(X4_a_waiting_hit_lands_when_the_fight_moves_on, MOVES_ON)
{
    run("fight start");
    run("attack Ogre Brom --hold --roll 15");
    assert_contains(rejected("%s --roll 11", MOVES_ON[_i]), "11");
    run("%s --roll 10", MOVES_ON[_i]);
    sheet("Brom", "hp.current=30");
}

TEST(X4_a_waiting_hit_lands_before_time_passes)
{
    run("attack Ogre Brom --hold --roll 15");
    rejected("advance 1 hour --roll 11");
    run("advance 1 hour --roll 10");
    sheet("Brom", "hp.current=30");
}

TEST(X4_one_impossible_roll_stops_all_of_a_monsters_attacks)
{
    run("set Ogre attacks 1d4,1d4");
    rejected("attack Ogre Brom --roll 15,4,15,5");
    rejected("attack Ogre Brom --roll 21");
}

TEST(X4_a_save_for_half_spares_those_named_as_saved_the_roll)
{
    run("damage Brom,Mira 10 --save spell --half Brom --roll 2");
    answer("entries.0.rolls.length=1");
    sheet("Brom", "hp.current=35");
    sheet("Mira", "hp.current=9");
}

TEST(H6_a_spell_with_a_save_passes_over_no_dead_target)
{
    run("kill Mira");
    refused("H6", "damage Brom,Mira 10 --save spell");
    refused("H6", "heal Mira,Brom 1");
}

TEST(K5_luck_with_a_save_for_half_is_the_targets_or_the_casters_by_its_use)
{
    run("damage Brom 10 --save spell --luck save");
    sheet("Brom", "hp.current=35 luck.current=2");
    run("damage Ogre 3d6 --save spell --from Mira --luck max-spell --roll 2");
    sheet("Ogre", "hp.current=82 luck.current=5");
    sheet("Mira", "luck.current=11");
}

TEST(K5_luck_on_a_spell_needs_its_caster)
{
    assert_contains(rejected("damage Ogre 3d6 --luck max-spell"), "--from");
    assert_contains(rejected("heal Brom 3d6 --luck max-spell"), "--from");
}

TEST(K5_max_damage_takes_a_spell_of_up_to_20_fixed_points)
{
    refused("K5", "damage Ogre 21 --from Mira --luck max-damage");
    run("damage Ogre 20 --from Mira --luck max-damage");
    sheet("Mira", "luck.current=12");
}

TEST(K5_max_damage_that_waits_lets_a_spell_of_several_dice_go_by)
{
    run("luck spend Mira max-damage");
    run("damage Ogre 3d6 --from Mira --roll 5");
    run("damage Ogre 1d6 --from Mira --roll 1");
    sheet("Ogre", "hp.current=89");
}

TEST(K5_a_penalty_from_an_effect_takes_the_dearer_save_too)
{
    run("effect add Brom curse --saves -1");
    refused("K5", "save Brom spell --luck save");
}

TEST(K5_an_impossible_save_bought_first_is_against_the_drain_too)
{
    run("damage Brom 4 --drain 1");
    run("luck spend Brom impossible-save");
    run("save Brom spell --roll 20");
    sheet("Brom", "classes.0.effective=5 hp.current=36");
}

TEST(K7_a_redone_blow_leaves_the_stable_stable)
{
    run("damage Mira 24");
    run("stabilize Mira");
    run("luck spend Mira deflect --damage 21");
    sheet("Mira", "hp.current=-2 status=stable");
}

TEST(K7_a_redone_blow_leaves_the_bleeding_bleeding)
{
    run("damage Mira 21");
    run("damage Mira 5");
    run("luck spend Mira deflect --damage 0");
    sheet("Mira", "hp.current=-2 status=bleeding timer.bleed=1");
}

TEST(K7_a_redone_blow_that_temporary_points_take_starts_no_bleeding)
{
    run("damage Mira 21");
    run("stabilize Mira");
    run("set Mira temp-hp 3");
    run("damage Mira 5");
    run("luck spend Mira deflect --damage 2");
    sheet("Mira", "hp.current=-2 hp.temp=1 status=stable");
}

TEST(K7_a_hit_is_not_taken_back_from_someone_who_has_died_since)
{
    run("attack Ogre Brom --luck hit --roll 5");
    run("kill Brom");
    run("luck spend Mira negate --roll 2");
    sheet("Brom", "status=dead hp.current=35");
}

TEST(K7_a_negated_hit_that_was_waiting_never_lands)
{
    run("attack Ogre Brom --luck hit --hold");
    run("luck spend Mira negate --roll 2");
    refused("X4", "land Brom");
}

static const char *const ENDS[] = {"kill Ogre", "retire Ogre"};

TEST_EACH(K7_a_rerolled_attack_does_nothing_to_a_target_that_is_gone, ENDS)
{
    run("attack Brom Ogre --damage 5 --roll 2");
    run("%s", ENDS[_i]);
    run("luck spend Brom reroll-attack --roll 15");
    answer("entries.0.success=true entries.length=2");
}

TEST(K7_reroll_damage_takes_his_latest_blow_on_anyone)
{
    run("attack Ogre Mira --roll 15,2");
    run("attack Ogre Brom --roll 15,3");
    run("luck spend Ogre reroll-damage --roll 9");
    sheet("Brom", "hp.current=31");
    sheet("Mira", "hp.current=17");
}

TEST(K7_a_reroll_takes_no_total_that_the_die_cannot_show)
{
    run("save Brom spell --roll 2");
    rejected("luck spend Brom reroll-save --roll 21");
    run("damage Brom 1d6 --roll 2");
    rejected("luck spend Brom deflect --roll 7");
}

TEST(L3_a_blow_drains_nothing_from_a_monster_without_levels_or_life)
{
    run("damage Ogre 5 --drain 1");
    answer("entries.length=1");
    refused("L3", "drain Ogre 1");
}

TEST(X4_a_held_hit_is_never_crowded_out)
{
    run("attack Brom Ogre --damage 2 --hold --roll 15");
    for (int i = 0; i < 30; i++)
        run("attack Mira Ogre --roll 20");
    for (int i = 0; i < 19; i++)
        run("attack Brom Ogre --damage 2 --hold --roll 15");
    assert_contains(refused("X4", "attack Brom Ogre --damage 2 --hold --roll 15"), "20 hits");
    run("advance 1 round");
    sheet("Ogre", "hp.current=60");
}
