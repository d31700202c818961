/* Weapons that can't hurt a monster, and regeneration. */
#include <string.h>

#include "../arms/armed.h"

FIXTURE(campaign_start_armed, campaign_finish)

TEST(N3_a_weapon_that_cannot_hurt_it_deals_nothing_and_says_why)
{
    run("set Ogre defence '+2 weapon'");
    assert_contains(printed("attack Brann Ogre --roll 15,4"), "it takes a +2 weapon");
    sheet("Ogre", "hp.current=200");
    run("set Ogre defence '+1 weapon'");
    run("attack Brann Ogre --roll 15,4");
    sheet("Ogre", "hp.current=191");
}

TEST(N3_silver_hurts_only_what_silver_hurts)
{
    run("set Ogre defence 'silver or +1 weapon'");
    run("set Orc defence '+1 weapon'");
    run("item add Brann 'silver dagger' --like dagger");
    run("equip Brann 'silver dagger'");
    run("attack Brann Orc --roll 19,2");
    sheet("Orc", "hp.current=200");
    run("attack Brann Ogre --roll 19,2");
    sheet("Ogre", "hp.current=194");
    run("set Orc defence 'silver weapon'");
    wield("Brann", "club");
    assert_contains(printed("attack Brann Orc --roll 19,2"), "silver or a magic weapon");
}

TEST(N3_a_magic_bow_lends_its_plus)
{
    run("set Orc defence '+1 weapon'");
    run("item add Brann arrow --count 5");
    wield("Brann", "short bow +1");
    assert_contains(printed("attack Brann Orc --roll 19,2"), "Orc takes");
}

TEST(N3_with_no_weapon_known_it_only_remarks)
{
    run("set Orc defence '+1 weapon'");
    assert_contains(printed("attack Ogre Orc --damage 3 --roll 19"), "It takes a +1 weapon");
    assert_contains(printed("damage Orc 4"), "It takes a +1 weapon");
    sheet("Orc", "hp.current=193");
}

TEST(N3_half_damage_from_edges_is_only_told)
{
    run("set Orc defence 'half damage from edge and point'");
    assert_contains(printed("attack Brann Orc --roll 15,3"), "half damage");
    sheet("Orc", "hp.current=192");
}

TEST(N3_regeneration_runs_each_round_up_to_the_maximum_and_not_in_the_dead)
{
    run("set Ogre defence 'regenerates 3'");
    run("fight start");
    run("damage Ogre 10");
    run("round");
    sheet("Ogre", "hp.current=193");
    run("fight end");
    run("advance 1 turn");
    sheet("Ogre", "hp.current=200");
    run("damage Ogre 300");
    run("advance 1 turn");
    sheet("Ogre", "status=dead");
}

TEST(N1_a_monsters_sheet_has_its_specials_and_a_seat_sees_none)
{
    run("add Imp --npc --hd 2 --hp 9 --morale 7 --special gibbers --defence 'regenerates 1'");
    sheet("Imp", "morale=7 special=gibbers monster.xp=120");
    assert_contains(printed("show Imp"), "gibbers");
    sit("Brann");
    ck_assert_ptr_null(strstr(heard_from("show Imp"), "gibbers"));
    ck_assert_ptr_null(strstr(printed("log"), "gibbers"));
}
