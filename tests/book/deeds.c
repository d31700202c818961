/* K3: a player asks for what his character does. */
#include <string.h>

#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add Orc --npc --hp 30 --ac 6");
    run("add Zombie --npc --hp 9 --hd 2");
    run("set Zombie undead yes");
    run("add Cade --race human --class cleric:5 --hp 20 --life 14");
    run("item add Brom torch --count 3");
    run("item add Brom club");
    run("gold Brom +50");
}

FIXTURE(start, campaign_finish)

static int waiting(void)
{
    sit(NULL);
    return number_in("requests", "length");
}

static void give_as(const char *name, const char *command)
{
    sit(name);
    run("%s", command);
    sit(NULL);
}

static const struct {
    const char *seat, *command, *plea, *setting;
    bool waits_in_all;
} DEEDS[] = {
    {"Brom", "attack Brom or --damage 1d8 --roll 15,5", "attack Orc (damage 1d8, rolled 15,5)",
     "attacks", true},
    {"Brom", "heal Mira 1d8 --from Brom", "heal Mira by 1d8", "attacks", true},
    {"Cade", "cast Cade bless --on Brom --free", "cast bless (on Brom, free)", "attacks", true},
    {"Cade", "turn Cade Zombie --roll 15,7", "turn undead Zombie (rolled 15,7)", "attacks", true},
    {"Mira", "check Mira climb", "check climb", "attacks", false},
    {"Brom", "item give Brom torch Mira --count 2", "give torch to Mira (count 2)", "gear", true},
    {"Brom", "item buy Brom rope --price 3", "buy rope (price 3)", "gear", true},
    {"Brom", "item sell Brom club --price 3", "sell club (price 3)", "gear", true},
    {"Brom", "gold Brom 5 --to Mira", "(to Mira)", "gear", true},
    {"Brom", "light Brom torch", "light a torch", "gear", true},
    {"Brom", "item use Brom torch", "use torch", "gear", false},
    {"Brom", "equip Brom club", "equip club", "gear", false},
    {"Brom", "gold Brom +5", "+5", "windfalls", false},
    {"Brom", "item add Brom rope", "add rope", "windfalls", false},
};

TEST_EACH(K3_a_deed_waits_in_plain_words_until_it_is_allowed, DEEDS)
{
    run("rules game falgorna --yes");
    give_as(DEEDS[_i].seat, DEEDS[_i].command);
    assert_contains(printed("requests"), DEEDS[_i].plea);
    assert_contains(printed("approve 1"), "is allowed");
    run("verify");
}

TEST_EACH(K3_each_kind_has_a_switch_and_one_lifts_them_all, DEEDS)
{
    run("rules game falgorna --yes");
    run("rules set players.%s off", DEEDS[_i].setting);
    give_as(DEEDS[_i].seat, DEEDS[_i].command);
    run("undo --yes");
    run("rules set players.%s on", DEEDS[_i].setting);
    run("rules set players.approval off");
    give_as(DEEDS[_i].seat, DEEDS[_i].command);
    ck_assert_int_eq(waiting(), 0);
}

TEST_EACH(G2_what_a_seat_could_do_at_once_in_all_it_still_can, DEEDS)
{
    give_as(DEEDS[_i].seat, DEEDS[_i].command);
    ck_assert_int_eq(waiting(), DEEDS[_i].waits_in_all);
}

TEST_EACH(nobody_asks_for_another, DEEDS)
{
    sit(text_equal(DEEDS[_i].seat, "Cade") ? "Brom" : "Cade");
    assert_contains(refused(NULL, "%s", DEEDS[_i].command), "This seat is");
}

TEST(K3_paying_and_what_the_dm_calls_for_never_wait)
{
    run("rules game labyrinth --yes");
    give_as("Brom", "gold Brom -5");
    give_as("Brom", "check Brom constitution");
    give_as("Brom", "save Brom spell");
    ck_assert_int_eq(waiting(), 0);
}

TEST(K3_a_price_in_coins_is_kept_and_is_no_cost_in_luck)
{
    give_as("Brom", "item buy Brom rope --price 7");
    rejected("approve 1 --cost 1");
    run("approve 1");
    sheet("Brom", "gold=43");
}

TEST(K3_luck_on_a_deed_waits_though_the_deed_would_not)
{
    run("rules set players.approval off");
    give_as("Brom", "attack Brom Orc --damage 1d8 --luck hit --roll 4");
    assert_contains(printed("requests"), "attack Orc, with 1 Luck on");
    run("approve 1");
    sheet("Brom", "luck.current=2");
    sheet("Orc", "hp.current=26");
}

TEST(K3_the_programs_dice_are_rolled_only_when_it_is_allowed)
{
    sit("Brom");
    ck_assert_ptr_null(strstr(run("attack Brom Orc --damage 1d8"), "\"total\""));
    sit(NULL);
    run("approve 1");
    answer("entries.0.rolls.0.by=program");
}

TEST(K3_a_refusal_does_not_tell_a_hit_from_a_miss)
{
    run("add Knight --npc --hp 30 --ac -9");
    sit("Brom");
    for (int die = 2; die < 20; die += 5)
        ck_assert_int_eq(attempt(FORMAT("attack Brom Orc --damage 1d8 --roll %d,99", die)),
                         attempt(FORMAT("attack Brom Knight --damage 1d8 --roll %d,99", die)));
    rejected("attack Brom Orc --damage 1d8 --roll 21");
}

TEST(I8_asking_to_drink_an_unknown_potion_tells_nothing_and_allowing_it_works_it)
{
    run("rules game falgorna --yes");
    run("damage Brom 10");
    run("item add Brom 'potion of vigor' --spell 'cure light wounds' --unidentified 'red vial'");
    sit("Brom");
    run("item use Brom 'red vial' --roll 6");
    ck_assert_ptr_null(strstr(heard_from("cast Brom bless --from 'red vial'"), "cure"));
    sit(NULL);
    run("approve 1");
    sheet("Brom", "hp.current=36");
    sit("Brom");
    ck_assert_ptr_null(strstr(printed("log"), "vigor"));
}

TEST(K3_what_is_allowed_is_the_thing_that_the_player_could_see)
{
    run("rules game falgorna --yes");
    run("item add Brom 'potion of fire'");
    run("item add Brom 'potion' --secret");
    run("damage Orc 1");
    int mistake = number_in(NULL, "entries.0.id");
    give_as("Brom", "item use Brom potion");
    run("approve 1");
    run("undo %d", mistake);
    ck_assert_ptr_null(strstr(printed("show Brom"), "potion of fire"));
}

TEST(P5_asking_to_turn_does_not_tell_who_is_undead_and_the_dm_has_the_last_word)
{
    give_as("Cade", "turn Cade Orc --as wight --roll 15");
    refused("P5", "approve 1");
    run("approve 1 --yes");
    run("add Wight --npc --hp 9 --hd 4 --hidden");
    run("set Wight undead yes");
    run("fight start Cade,Wight");
    sit("Cade");
    refused("P5", "turn Cade");
}

TEST(K3_typed_dice_that_only_the_foes_figures_explain_are_taken)
{
    run("add Shade --npc --hp 30 --hd 5");
    run("set Shade undead yes");
    run("item add Brom 'long sword'");
    run("set Orc size L");
    give_as("Cade", "turn Cade Shade --roll 19");
    give_as("Brom", "attack Brom Orc --with 'long sword' --roll 18,12");
    run("approve 1");
    run("approve 2");
    sheet("Orc", "hp.current=18");
}

TEST(K3_no_deed_aimed_at_a_foe_is_tripped_up_by_what_a_seat_cannot_see)
{
    static const char *const AIMED[] = {"attack Ada Orc --damage 9d8 --roll 20",
                                        "cast Ada fireball --on Orc,Zombie --free",
                                        "cast Ada sleep --on Orc --free",
                                        "cast Ada 'hold person' --on Orc --free",
                                        "field read Ada Orc",
                                        "adept steal Ada Orc",
                                        "adept heal Ada Zombie",
                                        "heal Orc 1d4 --from Ada"};
    run("add Ada" HUMAN "--class %s:9 --hp 40", campaign_state()->tables.adept.class);
    run("item add Orc 'chain mail'");
    run("equip Orc 'chain mail'");
    run("damage Ada,Orc 9");
    run("fight start");
    sit("Ada");
    for (int i = 0; i < COUNT_OF(AIMED); i++)
        run("%s", AIMED[i]);
    ck_assert_int_eq(waiting(), COUNT_OF(AIMED));
}

TEST(K3_a_player_may_ask_to_take_back_his_last_action)
{
    sit("Brom");
    refused("K3", "retract");
    give_as("Brom", "attack Brom Orc --damage 1d8 --roll 15,5");
    run("approve 1");
    run("damage Mira 3");
    give_as("Mira", "gold Mira +2");
    run("rules set players.approval off");
    give_as("Brom", "roll 1d6");
    give_as("Brom", "retract");
    sheet("Orc", "hp.current=25");
    sit("Brom");
    refused("K3", "retract");
    sit(NULL);
    run("approve 2");
    sheet("Orc", "hp.current=30");
    sheet("Mira", "gold=2");
    ck_assert_int_eq(waiting(), 0);
    run("verify");
    run("undo");
    sheet("Orc", "hp.current=25");
}

TEST(K3_what_he_did_at_once_is_taken_back_the_same_way)
{
    give_as("Brom", "gold Brom -5");
    give_as("Brom", "retract");
    run("approve 1");
    sheet("Brom", "gold=50");
    refused(NULL, "retract");
}

TEST(K3_a_faulty_die_is_refused_alike_whether_or_not_the_blow_would_hit)
{
    run("rules ask nothing");
    run("set Orc ac -5");
    sit("Brom");
    assert_contains(rejected("attack Brom Orc --damage 1d8 --roll 15,9"), "can't show 9");
    sit(NULL);
    run("set Orc ac 6");
    sit("Brom");
    assert_contains(rejected("attack Brom Orc --damage 1d8 --roll 15,9"), "can't show 9");
}

TEST(K3_a_player_cannot_write_over_the_secret_notes_of_the_dm)
{
    run("set Brom notes cursed --secret");
    sit("Brom");
    refused("K3", "set Brom notes mine");
    sit(NULL);
    assert_contains(run("show Brom"), "cursed");
}

TEST(K3_one_command_makes_nothing_wait_or_everything)
{
    run("rules ask nothing");
    give_as("Brom", "luck spend Brom other --cost 1");
    give_as("Brom", "attack Brom Orc --damage 1d8 --roll 15,5");
    ck_assert_int_eq(waiting(), 0);
    run("rules ask everything");
    give_as("Brom", "luck spend Brom other --cost 1");
    give_as("Brom", "attack Brom Orc --damage 1d8 --roll 15,5");
    give_as("Brom", "gold Brom +5");
    ck_assert_int_eq(waiting(), 3);
    rejected("rules ask politely");
}

TEST(K3_the_dm_alone_reprices_the_luck_on_an_attack)
{
    sit("Brom");
    refused(NULL, "attack Brom Orc --damage 1d8 --luck critical --price 0");
    give_as("Brom", "attack Brom Orc --damage 1d8 --luck critical");
    run("approve 1 --cost 1");
    sheet("Brom", "luck.current=2");
    run("undo");
    run("redo");
    sheet("Brom", "luck.current=2");
}
