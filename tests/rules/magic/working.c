/* M6: a spell does what its row says. */
#include <string.h>

#include "casters.h"

FIXTURE(campaign_start_with_casters, campaign_finish)

TEST(M6_the_dice_come_first_and_then_each_save)
{
    assert_contains(printed("cast Mira fireball --on o1-2 --roll 21,17,16"), "5d6");
    sheet("Orc 1", "hp.current=50");
    sheet("Orc 2", "hp.current=39");
}

TEST(M6_saves_may_be_made_at_the_table)
{
    run("cast Mira fireball --on o1-2 --half o2 --no-save --roll 20");
    sheet("Orc 1", "hp.current=40");
    sheet("Orc 2", "hp.current=50");
    rejected("cast Mira fireball --on o1 --half o2");
}

TEST(M6_it_is_cast_at_his_effective_level)
{
    run("drain Mira 2");
    run("cast Mira fireball --on o1 --luck max-spell --roll 1");
    sheet("Orc 1", "hp.current=42");
}

TEST(M6_the_table_may_give_the_level_or_the_dice)
{
    run("cast Mira fireball --on o1 --level 20 --luck max-spell --roll 17");
    sheet("Orc 1", "hp.current=30");
    run("cast Mira fireball --on o2 --dice 8 --bonus 2 --roll 15");
    sheet("Orc 2", "hp.current=56");
    run("cast Osk 'cure light wounds' --on o2 --dice 3");
    sheet("Orc 2", "hp.current=59");
    run("cast Osk heal --on o1 --dice 3");
    sheet("Orc 1", "hp.current=33");
    rejected("cast Mira fireball --level 0");
}

TEST(M6_a_save_that_negates_leaves_no_damage)
{
    run("cast Mira 'chill touch' --on o1-2 --roll 4,17,16");
    sheet("Orc 1", "hp.current=60");
    sheet("Orc 2", "hp.current=56");
    run("luck spend o2 reroll-save --roll 17");
    sheet("Orc 2", "hp.current=60");
}

TEST(M6_a_spell_is_not_the_damage_of_a_waiting_hit)
{
    run("attack Mira o1 --damage 1d4 --hold --roll 19");
    run("cast Mira fireball --on o1 --roll 10,1");
    run("damage o1 2 --from Mira");
    sheet("Orc 1", "hp.current=48");
}

TEST(M6_missiles_are_shared_out)
{
    run("cast Mira 'magic missile' --on o1-2 --luck max-spell");
    sheet("Orc 1", "hp.current=50");
    sheet("Orc 2", "hp.current=55");
    sheet("Mira", "luck.current=18");
    run("cast Mira 'magic missile' --on o1-2 --roll 7,1");
    sheet("Orc 1", "hp.current=41");
    sheet("Orc 2", "hp.current=53");
    refused("K5", "cast Mira 'magic missile' --on o1-2 --luck max-damage");
    refused("M6", "cast Mira 'magic missile' --on o1-2 --level 2");
}

TEST(M6_a_shielded_target_wastes_his_share_of_the_missiles)
{
    run("cast o1 shield");
    run("cast Mira 'magic missile' --on o1-2 --roll 4");
    run("cast Mira 'magic missile' --on o1");
    sheet("Orc 1", "hp.current=60");
    sheet("Orc 2", "hp.current=55");
}

TEST(M6_healing_takes_the_casters_luck)
{
    run("damage Mira 20");
    run("cast Osk 'cure light wounds' --on Mira --roll 3");
    run("cast Osk 'cure light wounds' --on Mira --luck max-damage");
    sheet("Mira", "hp.current=21");
}

TEST(M6_temporary_healing_ends_with_the_spell)
{
    run("cast Osk aid --on Mira --roll 5");
    sheet("Mira", "hp.temp=5 effects.0.due_in=6");
    run("advance 6 rounds");
    sheet("Mira", "hp.temp=0 effects.length=0");
}

TEST(M6_an_effect_comes_up_and_its_end_is_announced)
{
    run("cast Mira sleep --on o1");
    assert_contains(printed("timers"), "Orc 1's sleep ends");
    assert_contains(printed("advance 25 rounds"), "Orc 1's sleep ends");
}

TEST(M6_a_duration_is_rolled_once_and_before_the_saves)
{
    run("cast Mira 'hold undead' --on o1-2 --roll 3,16,17");
    sheet("Orc 1", "effects.0.due_in=8");
    sheet("Orc 2", "effects.length=0");
}

TEST(M6_whoever_saved_at_the_table_is_spared)
{
    run("cast Osk 'hold person' --on o1-2 --half o1 --no-save");
    sheet("Orc 1", "effects.length=0");
    sheet("Orc 2", "effects.0.due_in=10");
}

TEST(M6_a_caster_does_not_resist_himself)
{
    ck_assert_ptr_null(strstr(printed("cast Mira enlarge --on Mira"), "against"));
    sheet("Mira", "effects.0.name=enlarge");
}

TEST(M6_a_special_duration_is_asked_for)
{
    assert_contains(printed("cast Mira invisibility --on Mira"), "--for");
    sheet("Mira", "effects.0.name=invisibility effects.0.due_in=null");
    run("cast Mira invisibility --on Osk --for 2 hours");
    sheet("Osk", "effects.0.due_in=120");
    ck_assert_ptr_null(strstr(printed("cast Mira charm person --on o1 --roll 20"), "--for"));
}

TEST(M6_with_nobody_named_only_a_harmless_spell_is_upon_its_caster)
{
    run("cast Mira sleep");
    run("cast Mira haste");
    run("cast Mira fireball");
    sheet("Mira", "effects.length=0 hp.current=30");
    run("cast Mira 'detect magic'");
    run("cast Mira armor");
    sheet("Mira", "effects.length=2 effects.0.due_in=10");
}

TEST(M6_a_conjured_weapon_does_not_hurt_its_maker)
{
    run("cast Osk shillelagh --on Osk");
    run("cast Osk 'flame blade'");
    sheet("Osk", "hp.current=30 effects.length=2");
}

TEST(M6_the_rest_is_the_tables)
{
    assert_contains(printed("cast Osk 'cure disease' --on Mira"), "the table's");
    ck_assert_ptr_null(
        strstr(printed("cast Mira 'finger of death' --on o1 --roll 17"), "the table's"));
    sheet("Mira", "effects.length=0");
}

TEST(M6_the_casters_own_list_decides_between_two_of_one_name)
{
    run("cast Mira 'protection from evil'");
    run("cast Osk 'protection from evil'");
    sheet("Mira", "effects.0.due_in=10");
    sheet("Osk", "effects.0.due_in=15");
}

TEST(M6_with_nobody_named_the_dice_are_rolled_for_the_table)
{
    assert_contains(printed("cast Mira fireball --luck max-spell"), "It deals 30.");
    assert_contains(printed("cast Osk 'cure light wounds' --roll 4"), "It heals 4.");
}
