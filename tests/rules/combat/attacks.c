/* X4, S9, and Luck before a roll (K5, K6). Brom has THAC0 16 and saves at 11/13/12/13/14. */
#include "support/campaign.h"

/* Brom needs 11 to hit the ogre, and it needs 7 to hit him. It saves against spells at 16. */
static void start_with_ogre(void)
{
    campaign_start_with_party();
    run("add Ogre --npc --hd 4 --hp 100 --ac 5 --luck 5");
}

FIXTURE(start_with_ogre, campaign_finish)

static const struct {
    const char *command, *success;
} ROLLS[] = {
    {"attack Brom Ogre --roll 11", "true"},
    {"attack Brom Ogre --roll 10", "false"},
    {"attack Brom Ogre --bonus 2 --roll 9", "true"},
    {"attack Brom Ogre --bonus -2 --roll 12", "false"},
    {"attack Brom Ogre --bonus -30 --roll 20", "true"},
    {"attack Brom Ogre --bonus 30 --roll 1", "false"},
    {"attack Ogre Brom --roll 7", "true"},
    {"attack Ogre Brom --roll 6", "false"},
    {"save Brom wand --roll 13", "true"},
    {"save Brom wand --roll 12", "false"},
    {"save Brom wand --bonus 12 --roll 1", "true"},
    {"save Brom wand --bonus -8 --roll 20", "false"},
    {"check Brom con --roll 15", "true"},
    {"check Brom con --roll 16", "false"},
    {"check Brom con --bonus 2 --roll 17", "true"},
    {"check Brom con --bonus -2 --roll 14", "false"},
    {"save Brom wand --luck save", "true"},
    {"save Brom wand --bonus -30 --luck any-save", "true"},
    {"save Brom wand --luck impossible-save --roll 19", "false"},
    {"save Brom wand --luck impossible-save --roll 20", "true"},
    {"save Brom wand --luck impossible-save --bonus 2 --roll 18", "true"},
    {"check Brom con --bonus -30 --luck check", "true"},
};

TEST_EACH(X4_what_a_roll_needs, ROLLS)
{
    run("%s", ROLLS[_i].command);
    answer("entries.0.success=%s", ROLLS[_i].success);
}

TEST(X4_an_attack_rolls_its_d20_and_then_its_damage)
{
    run("attack Brom Ogre --damage 1d8+2 --roll 11,6");
    answer("entries.0.rolls.0.total=11 entries.0.rolls.0.by=table");
    sheet("Ogre", "hp.current=92");
    run("attack Brom Ogre --damage 1d8 --roll 10,6");
    run("attack Brom Ogre --damage 1d8-4 --roll 11,1");
    sheet("Ogre", "hp.current=92");
}

TEST(X4_bad_input_changes_nothing)
{
    rejected("attack Brom Ogre --roll 21");
    rejected("attack Brom Ogre --damage 1d8 --luck hit --roll 9");
    rejected("attack Brom Ogre --damage 1d --roll 2");
    rejected("attack Brom Ogre --damage 1001d6 --roll 2");
    rejected("attack Brom Ogre --damage -3 --roll 2");
    rejected("attack Brom Ogre --luck nonsense");
    rejected("save Brom fire");
    rejected("check Brom nose");
}

TEST(X4_a_check_needs_a_known_score_and_names_the_missing_one)
{
    assert_contains(refused("S1", "check Brom dex"), "set Brom dex");
    assert_contains(refused("S1", "check Brom sta"), "set Brom str");
    run("set Brom dex 12");
    assert_contains(refused("S1", "check Brom spd"), "set Brom int");
    run("set Brom caster divine");
    assert_contains(refused("S1", "check Brom man"), "set Brom wis");
}

TEST(X4_a_drain_tells_at_once)
{
    run("drain Brom 2");
    run("attack Brom Ogre --roll 12");
    answer("entries.0.success=false");
    run("save Brom poison --roll 12");
    answer("entries.0.success=false");
}

TEST(X4_each_saves_for_half_in_one_command)
{
    run("damage Brom,Mira,Ogre 15 --save spell --roll 14,11,16");
    sheet("Brom", "hp.current=33");
    sheet("Mira", "hp.current=4");
    sheet("Ogre", "hp.current=93");
    run("undo");
    campaign("characters.0.hp.current=40 characters.2.hp.current=100");
}

TEST(X4_a_held_hit_waits_for_its_damage)
{
    run("attack Ogre Brom --damage 1d10 --hold --roll 15");
    sheet("Brom", "hp.current=40");
    run("land Brom --roll 7");
    sheet("Brom", "hp.current=33");
    refused(NULL, "land Brom --damage 3");
}

TEST(X4_damage_typed_for_a_waiting_hit_is_dealt_once)
{
    run("fight start");
    run("attack Ogre Brom --damage 1d10 --hold --roll 15");
    run("damage Brom 4 --from Ogre");
    run("attack Ogre Mira --damage 1d10 --hold --roll 15");
    run("round --roll 6");
    sheet("Brom", "hp.current=36");
    sheet("Mira", "hp.current=13");
}

TEST(H6_the_dead_neither_attack_nor_are_attacked)
{
    run("kill Mira");
    refused("H6", "attack Ogre Mira --damage 3 --roll 2");
    refused("H6", "attack Mira Ogre --damage 3");
}

TEST(S9_strength_is_for_melee_damage_and_dexterity_for_missiles)
{
    run("set Brom str 16");
    run("set Brom dex 13");
    run("attack Brom Ogre --damage 1d8 --roll 10,4");
    sheet("Ogre", "hp.current=100");
    run("attack Brom Ogre --damage 1d8 --roll 11,4");
    sheet("Ogre", "hp.current=94");
    run("attack Brom Ogre --damage 1d8 --missile --roll 10,4");
    sheet("Ogre", "hp.current=90");
}

TEST(S9_prowess_and_celerity_are_a_setting)
{
    run("add Lia" HUMAN "--class fighter:5 --hp 30 --str 16 --dex 16 --int 16");
    run("rules set combat.ability_bonuses on");
    run("attack Lia Ogre --roll 9");
    answer("entries.0.success=true");
    run("attack Ogre Lia --roll 8");
    answer("entries.0.success=false");
    run("attack Ogre Lia --unaware --roll 7");
    answer("entries.0.success=true");
}

static const struct {
    const char *use;
    int cost;
} HITS[] = {{"hit", 1}, {"natural-20", 2}, {"called-shot", 2}, {"critical", 3}};

TEST_EACH(K5_a_use_that_decides_takes_the_place_of_the_d20, HITS)
{
    run("attack Brom Ogre --damage 1d8 --bonus -30 --luck %s --roll 5", HITS[_i].use);
    answer("entries.0.success=true");
    sheet("Ogre", "hp.current=95");
    sheet("Brom", "luck.current=%d", 3 - HITS[_i].cost);
}

TEST(K5_a_use_bought_first_waits_for_one_roll_in_that_minute)
{
    run("luck spend Mira hit");
    run("save Mira spell --roll 2");
    run("attack Mira Ogre --damage 1d8 --roll 2");
    sheet("Ogre", "hp.current=98");
    run("attack Mira Ogre --damage 1d8 --roll 2");
    run("luck spend Mira hit");
    run("advance 1 round");
    run("attack Mira Ogre --damage 1d8 --roll 2");
    sheet("Ogre", "hp.current=98");
}

TEST(K5_an_impossible_save_is_against_the_drain_of_the_blow)
{
    run("set Ogre drains 2");
    run("attack Ogre Brom --damage 5 --roll 15");
    run("save Brom spell --luck impossible-save --roll 19");
    sheet("Brom", "life.current=10");
    run("luck spend Brom reroll-save --roll 20");
    sheet("Brom", "hp.current=35 life.current=12 classes.0.effective=5 timer.level=null");
    run("attack Ogre Mira --damage 5 --hold --roll 15");
    run("save Mira spell --luck impossible-save --roll 20");
    run("land Mira");
    sheet("Mira", "hp.current=14 life.current=27");
}

TEST(K5_a_penalty_takes_the_dearer_save)
{
    assert_contains(refused("K5", "save Brom spell --bonus -2 --luck save"), "any-save");
}

TEST(K5_luck_for_a_roll_must_be_paid_and_must_fit)
{
    run("set Brom luck 1");
    assert_contains(refused("K5", "attack Brom Ogre --luck critical"), "--burn");
    run("attack Brom Ogre --luck critical --burn");
    sheet("Brom", "luck.current=0 life.lost.burned=2");
    ck_assert_int_ne(attempt("save Mira spell --luck hit"), ERROR_NONE);
    sheet("Mira", "luck.current=13");
}

TEST(K5_full_damage)
{
    run("attack Mira Ogre --damage 2d4+1 --luck max-damage --roll 19");
    sheet("Ogre", "hp.current=91");
    run("damage Ogre 5d6 --from Mira --luck max-spell");
    sheet("Ogre", "hp.current=61");
    assert_contains(refused("K5", "damage Ogre 2d6 --from Mira --luck max-damage"), "max-spell");
    run("damage Ogre 2d6 --from Mira --save spell --luck critical-spell --roll 19");
    sheet("Ogre", "hp.current=49");
    sheet("Mira", "luck.current=7");
}

TEST(K5_low_dice_are_rolled_again)
{
    run("set Ogre hp 1000/1000");
    run("damage Ogre 400d2 --from Mira --luck reroll-low --roll 400");
    sheet("Ogre", "hp.current=600");
    run("undo");
    run("damage Ogre 300d3 --from Mira --luck reroll-low");
    ck_assert_int_lt(number_in("show Ogre", "hp.current"), 1000 - 650);
}

TEST(K8_he_may_maximize_his_own_healing_of_a_comrade)
{
    run("damage Brom 20");
    run("heal Brom 1d8 --from Mira --luck max-damage");
    sheet("Brom", "hp.current=28 luck.current=3");
    sheet("Mira", "luck.current=12");
}

TEST(K6_each_bonus_changes_its_own_number)
{
    run("luck spend Brom round-hit");
    run("luck spend Brom round-damage");
    run("luck spend Brom round-saves");
    run("luck spend Ogre round-ac");
    run("attack Brom Ogre --damage 1d8 --roll 10,1");
    run("attack Brom Ogre --damage 1d8 --roll 11,1");
    sheet("Ogre", "hp.current=95");
    run("save Brom spell --roll 10");
    answer("entries.0.success=true");
}

TEST(X4_a_miss_on_the_helpless_stands_and_gets_a_remark)
{
    run("effect add Ogre asleep --helpless");
    assert_contains(printed("attack Brom Ogre --damage 1d8 --roll 2"), "Ogre is helpless");
    sheet("Ogre", "hp.current=100");
}
