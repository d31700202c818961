/* The page of spells and what is left of them: who has it, and who may see it. */
#include <string.h>

#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Mira --race half-elf --class wizard:3,cleric:3 --hp 16 --life 20 --luck 3");
    run("add Brom" HUMAN "--class fighter:5 --hp 40 --life 14 --luck 3");
    run("spell learn Mira sleep,web");
    run("spell prepare Mira 'sleep x2,web,bless'");
}

FIXTURE(start, campaign_finish)

TEST(a_caster_of_both_lists_has_their_levels_apart)
{
    run("cast Mira sleep");
    assert_contains(printed("show Mira"), "Wizard 1: 1/2 ready");
    assert_contains(printed("show Mira"), "Priest 1: 1/2 ready");
    assert_contains(printed("show Mira"), "spells 2/1");
    ck_assert_ptr_null(strstr(printed("show Brom"), "Casting"));
}

TEST(a_slot_lost_for_good_is_promised_no_return)
{
    run("drain Mira 2 --permanent");
    assert_contains(printed("show Mira"), "time alone won't bring its slot back");
}

TEST(a_seat_sees_nothing_of_a_monsters_spells)
{
    run("add Hag --npc --hd 6 --hp 30");
    run("spell prepare Hag 'fireball x2'");
    assert_contains(printed("show Hag"), "Level 3: 2/2 ready");
    sit("Brom");
    ck_assert_ptr_null(strstr(printed("show Hag"), "fireball"));
    ck_assert_ptr_null(strstr(printed("show Hag"), "spells"));
}

TEST(a_condition_comes_before_the_spells_left)
{
    run("cast Mira sleep --on Mira");
    assert_contains(printed("show Mira"), "sleep, spells 2/1");
}
