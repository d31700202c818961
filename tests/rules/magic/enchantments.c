/* M6: the numbers of the common spells. */
#include <string.h>

#include "support/campaign.h"

static void set_table(void)
{
    campaign_start();
    run("rules game falgorna --yes");
    run("add Mira" HUMAN "--class wizard:5 --hp 30 --life 20 --luck 9 --dex 10");
    run("add Osk" HUMAN "--class cleric:5 --hp 30 --life 12 --luck 9 --dex 16");
    run("add Orc --npc --hd 1 --hp 60 --ac 8 --attacks 1d6");
}

FIXTURE(set_table, campaign_finish)

TEST(M6_bless_and_curse_move_the_attack_roll)
{
    run("cast Osk bless --on Mira");
    run("cast Osk curse --on Orc");
    sheet("Mira", "effects.0.name=bless effects.0.hit=1 effects.0.damage=0");
    sheet("Orc", "effects.0.name=curse effects.0.hit=-1");
}

TEST(M6_prayer_helps_the_casters_side_and_hinders_the_other)
{
    run("add Hob --npc --class fighter:1 --hp 6");
    ck_assert(strstr(printed("cast Osk prayer --on Mira,Orc,Hob"), "Hob counts as a foe"));
    sheet("Mira", "effects.0.hit=1 effects.0.damage=1 effects.0.saves=1 effects.0.ac=0");
    sheet("Orc", "effects.0.hit=-1 effects.0.damage=-1 effects.0.saves=-1");
    run("undo");
    run("set Hob share 0.5");
    run("cast Orc prayer --on Orc,Hob,Mira");
    sheet("Orc", "effects.0.hit=1");
    sheet("Hob", "effects.0.hit=-1");
    sheet("Mira", "effects.0.hit=-1");
}

TEST(M6_protection_from_evil_betters_armor_class_and_saves)
{
    run("cast Osk 'protection from evil' --on Mira");
    sheet("Mira", "ac=8 effects.0.saves=2");
}

TEST(M6_armor_stands_in_place_of_none)
{
    run("cast Mira armor --on Mira,Osk,Orc");
    sheet("Mira", "ac=6");
    sheet("Osk", "ac=4");
    sheet("Orc", "ac=6");
    run("item add Osk 'leather armor'");
    run("equip Osk leather");
    sheet("Osk", "ac=6");
    ck_assert(strstr(printed("cast Mira armor --on Osk"), "wears armor"));
    ck_assert(strstr(printed("show Mira"), "until 13 more damage"));
}

TEST(M6_armor_ends_with_eight_damage_and_one_for_each_level)
{
    run("cast Mira armor --on Mira");
    run("damage Mira 12");
    sheet("Mira", "ac=6 effects.0.endures=1");
    ck_assert(strstr(printed("damage Mira 1"), "armor is worn through"));
    sheet("Mira", "ac=10 effects.length=0 hp.current=17");
}

TEST(M6_armor_cast_again_is_whole_again)
{
    run("cast Mira armor --on Mira");
    run("damage Mira 12");
    run("cast Mira armor --on Mira");
    run("damage Mira 12");
    sheet("Mira", "ac=6 effects.length=1 effects.0.endures=1");
}

TEST(M6_a_blow_that_luck_takes_back_mends_the_armor)
{
    run("cast Mira armor --on Mira");
    run("damage Mira 3");
    run("damage Mira 2d8 --from Orc --roll 14");
    sheet("Mira", "ac=10");
    run("luck spend Mira deflect --roll 4");
    sheet("Mira", "hp.current=23 ac=6 effects.0.endures=6");
}

TEST(M6_shield_is_four_and_three_against_missiles)
{
    run("cast Mira armor --on Mira");
    run("cast Mira shield --on Mira");
    sheet("Mira", "ac=4");
    int hits = number_in("show Orc", "thac0") - 4;
    run("attack Orc Mira --missile --damage 1 --roll %d", hits);
    sheet("Mira", "hp.current=30");
    run("attack Orc Mira --damage 1 --roll %d", hits);
    sheet("Mira", "hp.current=29");
    run("set Mira ac 2");
    sheet("Mira", "ac=2");
}

TEST(M6_shield_stops_magic_missile_and_nothing_else)
{
    run("cast Mira shield --on Mira");
    ck_assert(strstr(printed("cast Orc 'magic missile' --on Mira"), "shield stops"));
    sheet("Mira", "hp.current=30");
    run("cast Orc fireball --on Mira --no-save --roll 4");
    sheet("Mira", "hp.current=26");
}

TEST(M6_haste_doubles_attacks_and_movement_and_ages_a_year)
{
    run("item add Osk club");
    int move = number_in("show Osk", "move");
    run("cast Mira haste --on Osk");
    sheet("Osk", "move=%d age.years=21 age.unnatural=1", 2 * move);
    sheet("Osk", "weapons.0.rate='\"2\"'");
    run("cast Mira haste --on Osk");
    sheet("Osk", "move=%d age.unnatural=2", 2 * move);
    run("effect end Osk haste");
    sheet("Osk", "move=%d", move);
}

TEST(M6_a_hasted_monster_makes_each_attack_twice)
{
    run("cast Mira haste --on Orc");
    run("attack Orc Mira --roll 19,2,19,3");
    sheet("Mira", "hp.current=25");
}

TEST(M6_a_secret_ward_counts_on_a_seat_without_its_name)
{
    int move = number_in("show Osk", "move");
    run("cast Mira shield --on Osk --secret");
    run("cast Mira haste --on Osk --secret");
    ck_assert(strstr(printed("cast Orc 'magic missile' --on Osk"), "shield stops"));
    sit("Osk");
    sheet("Osk", "ac=2 move=%d effects.length=0", 2 * move);
    ck_assert(!strstr(printed("show Osk"), "haste"));
    ck_assert(strstr(heard_from("log Osk"), "Osk is unharmed"));
    ck_assert(!strstr(heard_from("log Osk"), "shield"));
}
