/* S1 to S3: the seven scores. */
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

#define OSK "add Osk" HUMAN "--class fighter:1 --hp 8 --life 9 --luck 1 "
#define PROFILE "'STR 5dl, DEX 3, CON 4dl, INT 4dh, WIS 4dl, CHA 4dh, APP 3'"

TEST(S1_a_pool_keeps_the_best_three_of_each)
{
    run(OSK "--pool 6,5,4,4,3,3,3 --score-rolls 18,17,16,15,14,13,12");
    answer(
        "entries.0.rolls.0.dice=6d6kh3 entries.0.rolls.1.dice=5d6kh3 entries.0.rolls.6.dice=3d6");
    sheet("Osk", "scores.str=18 scores.dex=17 scores.con=16 scores.int=15 scores.wis=14 "
                 "scores.cha=13 scores.app=12");
}

TEST(S1_a_pool_is_28_dice_and_3_to_6_each)
{
    refused("S1", OSK "--pool 4,4,4,4,4,4,3");
    refused("S1", OSK "--pool 4,4,4,4,4,4,5");
    refused("S1", OSK "--pool 7,4,4,4,3,3,3");
    refused("S1", OSK "--pool 2,6,4,4,4,4,4");
    rejected(OSK "--pool 6,6,6,6,4");
    rejected(OSK "--pool 4,4,4,4,4,4,4 --score-rolls 19");
    rejected(OSK "--pool 4,4,4,4,4,4,4 --profile " PROFILE);
}

TEST(S1_a_profile_drops_dice_until_three_are_left)
{
    run(OSK "--profile " PROFILE);
    answer("entries.0.rolls.0.dice=5d6kh3 entries.0.rolls.1.dice=3d6 "
           "entries.0.rolls.2.dice=4d6kh3 entries.0.rolls.3.dice=4d6kl3");
}

TEST(S1_a_profile_needs_each_score_once_and_clear_dice)
{
    static const char *const starts[] = {
        "", "STR 2,", "STR 4,", "STR 4kh,", "STR 3, STR 3,", "STR 9999dl,", "LUK 3,"};
    for (int i = 0; i < COUNT_OF(starts); i++)
        rejected(OSK "--profile '%s DEX 3, CON 3, INT 3, WIS 3, CHA 3, APP 3'", starts[i]);
}

TEST(S1_a_typed_score_runs_from_1_to_25_or_is_exceptional)
{
    rejected(OSK "--str 0");
    rejected(OSK "--dex 26");
    rejected(OSK "--str 17/50");
    rejected(OSK "--dex 18/50");
    run(OSK "--str 18/76 --dex 25 --wis 1");
    sheet("Osk", "scores.str=18 strength_percent=76 scores.dex=25 scores.wis=1");
    run("set Osk str 17");
    sheet("Osk", "strength_percent=null");
}

TEST(S1_an_unknown_score_leaves_what_derives_from_it_unknown)
{
    run(OSK "--str 15 --dex 12 --caster arcane");
    sheet("Osk", "scores.con=null derived.pro=14 derived.sta=null derived.cel=null "
                 "derived.spd=null derived.man=null");
    run("level Osk --roll 5");
    sheet("Osk", "hp.max=13");
    refused("S1", "ability drain Osk con 1");
    refused("S1", "ability damage Osk sta 1");
}

static const struct {
    int score, modifier;
} MODIFIERS[] = {{1, -3}, {3, -3}, {4, -2}, {5, -2}, {6, -1}, {8, -1}, {9, 0},
                 {12, 0}, {13, 1}, {15, 1}, {16, 2}, {17, 2}, {18, 3}, {25, 3}};

TEST_EACH(S2_modifiers_show_in_a_hit_die, MODIFIERS)
{
    run(OSK "--con %d", MODIFIERS[_i].score);
    run("level Osk --roll 5");
    sheet("Osk", "hp.max=%d", 13 + MODIFIERS[_i].modifier);
}

TEST(S3_typed_appearance_is_at_most_con_plus_8)
{
    refused("S3", OSK "--con 7 --app 16");
    run(OSK "--con 7 --app 15");
}

TEST(S3_rolled_appearance_is_lowered_to_fit)
{
    run(OSK "--pool 4,4,4,4,4,4,4 --score-rolls 9,9,5,9,9,9,18");
    sheet("Osk", "scores.app=13");
}

TEST(S3_is_checked_only_at_creation)
{
    run(OSK "--con 10 --app 18");
    run("ability drain Osk con 6");
    sheet("Osk", "scores.con=4 scores.app=18");
}

TEST(F1_an_adept_needs_con_15_and_cha_13)
{
    refused("F1", "add Ada" HUMAN "--class adept:1 --con 14 --cha 13");
    refused("F1", "add Ada" HUMAN "--class adept:1 --con 15 --cha 12");
    run(OSK "--con 14");
    refused("F1", "level Osk adept");
    run("add Ada" HUMAN "--class adept:1");
}

static void define_deep_dwarf(void)
{
    run("rules add lineage deep");
    run("rules set lineage.deep.race dwarf");
    run("rules set lineage.deep.profile " PROFILE);
    run("rules set lineage.deep.least 'CON 12'");
    run("rules set lineage.deep.most 'CHA 14'");
}

TEST(S1_a_culture_bounds_rolled_scores_and_refuses_typed_ones)
{
    define_deep_dwarf();
    refused("S1", "add Dur --lineage deep --class fighter:1 --con 11");
    refused("S1", "add Dur --lineage deep --class fighter:1 --cha 15");
    run("add Dur --lineage deep --class fighter:1 --score-rolls 9,9,3,9,9,18,18");
    sheet("Dur", "race=dwarf lineage=deep scores.con=12 scores.cha=14 scores.app=18");
}

TEST(S9_a_lineage_adjusts_perception_and_B1_has_its_own_die)
{
    define_deep_dwarf();
    run("rules set lineage.deep.perception 2");
    run("rules set lineage.deep.ancestral_die 1d8");
    run("rules set luck.system labyrinth");
    run("add Dur --lineage deep --class fighter:1 --score-rolls 9,9,12,9,9,9,9 --luck-roll 8");
    sheet("Dur", "derived.per=11 derived.jud=9 luck.current=17");
}
