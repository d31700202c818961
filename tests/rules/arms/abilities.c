/* E1, E5, I2 and I6: the base game's tables in a fight. */
#include "armed.h"

FIXTURE(campaign_start_armed, campaign_finish)

TEST(E1_only_a_warrior_has_exceptional_strength)
{
    run("add Odo" HUMAN "--class cleric:1 --hp 8 --str 18/00");
    wield("Odo", "club");
    sheet("Odo", "weapons.0.thac0=19 weapons.0.damage=1d6+2");
    run("set Brann str 18/00");
    sheet("Brann", "weapons.0.thac0=12 weapons.0.damage=1d8+7");
}

TEST(E1_drained_strength_loses_its_percentile_and_0_is_the_worst)
{
    run("ability drain Brann str 1");
    sheet("Brann", "weapons.0.thac0=14 weapons.0.damage=1d8+2");
    run("rules set load.penalties off");
    run("ability drain Brann str 17");
    sheet("Brann", "weapons.0.thac0=20 weapons.0.damage=1d8-3");
}

TEST(E1_the_sheet_gives_each_scores_figures)
{
    const char *shown = printed("show Brann");
    assert_contains(shown, "+2 to hit, +4 damage, open doors 14, bend bars 30%");
    assert_contains(shown, "+1 with missiles, Armor Class 2 better");
}

TEST(G2_in_the_game_all_a_weapon_goes_by_S9)
{
    run("rules game all");
    sheet("Brann", "ac=10 weapons.0.thac0=15 weapons.0.damage=1d8+4");
    sheet("Orc", "thac0=20");
    run("attack Brann Orc --roll 20,1");
    sheet("Orc", "hp.current=195");
}

static const struct {
    const char *hit_dice;
    int thac0, poison;
} MONSTERS[] = {
    {"1/2", 20, 16}, {"1-1", 20, 16}, {"1", 19, 14},   {"2", 19, 14}, {"2+1", 19, 13},
    {"4+2", 17, 11}, {"4+3", 15, 11}, {"5+6", 15, 10}, {"15", 5, 4},  {"30", 5, 3},
};

TEST_EACH(E5_monsters_have_their_own_thac0_and_saves, MONSTERS)
{
    run("add Beast --npc --hd %s --hp 5", MONSTERS[_i].hit_dice);
    sheet("Beast", "thac0=%d saves.poison=%d", MONSTERS[_i].thac0, MONSTERS[_i].poison);
}

TEST(E1_a_typed_thac0_is_shown_as_typed)
{
    run("add Beast --npc --hd 3 --hp 5 --thac0 12");
    sheet("Beast", "thac0=12");
}

TEST(I2_armor_class_is_worked_out_from_all_that_he_wears)
{
    sheet("Brann", "ac=8");
    wield("Brann", "chain mail +1");
    wield("Brann", "small shield +2");
    run("item add Brann cloak --ac 1 --saves 2");
    sheet("Brann", "ac=-1");
    run("equip Brann cloak");
    sheet("Brann", "ac=-2");
    assert_contains(printed("show Brann"),
                    "4 in chain mail +1, with DEX 16 -2, shield -3, cloak -1");
    needs(9, "save Brann poison");
    run("ability drain Brann dex 2");
    sheet("Brann", "ac=0");
}

TEST(I2_a_typed_armor_class_stands_for_armor_and_dex_until_he_puts_armor_on)
{
    run("set Brann ac 10");
    sheet("Brann", "ac=10");
    run("set Brann ac 4");
    wield("Brann", "medium shield");
    sheet("Brann", "ac=3");
    needs(13, "attack Orc Brann --backstab --bonus -4");
    wield("Brann", "leather");
    sheet("Brann", "ac=5");
    run("unequip Brann leather");
    sheet("Brann", "ac=7");
}

TEST(I2_a_body_shield_is_better_against_missiles_and_the_unaware_lose_dex)
{
    wield("Brann", "body shield");
    needs(12, "attack Orc Brann");
    needs(13, "attack Orc Brann --missile");
    needs(10, "attack Orc Brann --unaware");
}

static const struct {
    int pounds, thac0, ac;
} LOADS[] = {{224, 13, 8}, {225, 14, 8}, {264, 15, 9}, {303, 17, 11}};

TEST_EACH(I6_load_bears_on_attacks_and_armor_class_outside_all, LOADS)
{
    run("item add Brann anvil --weight %d", LOADS[_i].pounds - 4);
    sheet("Brann", "weapons.0.thac0=%d ac=%d", LOADS[_i].thac0, LOADS[_i].ac);
    run("rules game all");
    sheet("Brann", "weapons.0.thac0=15 ac=10");
}

TEST(I2_the_saves_on_the_sheet_count_what_he_wears)
{
    run("item add Brann cloak --saves 2");
    sheet("Brann", "saves.poison=11");
    run("equip Brann cloak");
    run("effect add Brann Blessed --saves 1");
    sheet("Brann", "saves.poison=9");
    assert_contains(printed("show Brann"), "cloak -2");
    needs(8, "save Brann poison");
}
