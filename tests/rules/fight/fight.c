/* X3, and time in a fight. Brom and Mira are described in support/campaign.h. */
#include "luckbook/dice/dice.h"
#include "support/campaign.h"

static void start_with_ghouls(void)
{
    campaign_start_with_party();
    run("add Ghoul --npc --count 2 --hd 2 --hp 9 --luck 5");
}

FIXTURE(start_with_ghouls, campaign_finish)

/* The order is Brom, Ghoul 1, Mira, Ghoul 2. */
static void start_in_order(void)
{
    run("fight start --roll 2,6,4,8");
}

/* The turn is the first's, and each `next` gives it to the one after; the last ends the round. */
#define turns_go(names) turns_go_at(HERE, names)

static void turns_go_at(const char *file, int line, const char *names)
{
    int round = number_in("show", "fight.round");
    Words words = words_cut(&test_arena, names, ',');
    for (int i = 0; i < words.count; i++) {
        expect_at(file, line, "show",
                  FORMAT("fight.round=%d 'fight.turn=%s'", round, words.items[i]));
        run("next --yes");
    }
    expect_at(file, line, "show", FORMAT("fight.round=%d", round + 1));
}

TEST(X3_low_acts_first_and_a_round_is_a_minute)
{
    campaign("fight=null");
    start_in_order();
    turns_go("Brom,Ghoul 1,Mira,Ghoul 2");
    campaign("clock.minute=1");
    run("round");
    campaign("fight.round=3 clock.minute=2");
}

TEST(X3_a_fight_takes_in_the_named_or_everyone_alive)
{
    run("kill g1");
    run("fight start");
    campaign("fight.order.length=3");
    run("fight end");
    run("fight start Mira,g2");
    campaign("fight.order.length=2");
}

TEST(X3_ties_go_to_celerity_then_to_whoever_joined_first)
{
    run("add Lia" HUMAN "--class thief:1 --dex 16 --int 4");
    run("add Osk" HUMAN "--class thief:1 --dex 17 --int 9");
    run("fight start --roll 5,5,5,5,5,5");
    turns_go("Osk,Lia,Brom,Mira,Ghoul 1,Ghoul 2");
}

TEST(X3_without_derived_abilities_ties_go_to_whoever_joined_first)
{
    run("rules game falgorna");
    run("add Osk" HUMAN "--class thief:1 --dex 17 --int 9");
    run("fight start --roll 5,5,5,5,5");
    turns_go("Brom,Mira,Ghoul 1,Ghoul 2,Osk");
}

TEST(X3_each_side_may_roll)
{
    start_in_order();
    run("round 7 3");
    turns_go("Ghoul 1,Ghoul 2,Brom,Mira");
    rejected("round 11 3");
    rejected("round 0 3");
}

TEST(X3_the_turn_is_the_leaders_until_the_first_has_ended)
{
    start_in_order();
    run("initiative g2 1");
    campaign("'fight.turn=Ghoul 2'");
    run("next");
    run("initiative Mira 1");
    turns_go("Brom,Mira,Ghoul 1");
}

TEST(X3_typed_initiative_survives_all_else_in_its_round)
{
    run("fight start Brom,Mira,g1");
    run("initiative Mira 1");
    run("initiative g1 2");
    run("initiative Brom 3");
    run("fight join g2 --roll 10");
    refused(NULL, "fight start");
    run("session start");
    run("session end");
    campaign_close();
    turns_go("Mira,Ghoul 1,Brom,Ghoul 2");
}

TEST(X3_he_who_has_acted_gets_no_second_turn_from_a_late_roll)
{
    start_in_order();
    run("next");
    run("initiative Brom 10");
    turns_go("Ghoul 1,Mira,Ghoul 2");
}

TEST(X3_the_down_the_dead_and_the_helpless_are_passed_over)
{
    start_in_order();
    run("damage Brom 40");
    run("kill g1");
    run("effect add Mira Held --helpless");
    turns_go("Ghoul 2");
}

static const char *const EXITS[] = {"fight leave g1", "retire g1"};

TEST_EACH(X3_leaving_in_his_turn_hands_it_on, EXITS)
{
    start_in_order();
    run("next");
    run("%s", EXITS[_i]);
    turns_go("Mira,Ghoul 2");
}

TEST(X3_a_turn_in_which_he_dies_stays_his_and_nobody_is_skipped)
{
    start_in_order();
    run("next");
    run("damage g1 9");
    turns_go("Ghoul 1,Mira,Ghoul 2");
}

TEST(X3_leaving_and_coming_back_brings_no_second_turn)
{
    start_in_order();
    run("next");
    run("fight leave Brom");
    run("fight join Brom --roll 9");
    turns_go("Ghoul 1,Mira,Ghoul 2");
}

TEST(X3_a_latecomer_acts_once_and_takes_nobodys_turn)
{
    run("fight start Brom,Mira,g1 --roll 2,6,4");
    run("next");
    run("fight join g2 --roll 1");
    turns_go("Ghoul 1,Ghoul 2,Mira");
}

TEST(X3_swapping_changes_the_order_and_repeats_nobody)
{
    start_in_order();
    run("fight swap Brom Mira");
    campaign("fight.turn=Mira");
    run("next");
    run("fight swap Mira g2");
    turns_go("Ghoul 1,Ghoul 2,Brom");
}

TEST(X3_rounds_pass_when_nobody_can_act)
{
    start_in_order();
    run("effect add Brom,Mira,g1,g2 Asleep --helpless --for '1 round'");
    campaign("fight.turn=null");
    run("next --roll 2,1,4,8");
    campaign("fight.round=2 fight.turn=Mira");
}

TEST(X3_what_needs_a_fight_is_refused_without_one)
{
    Words commands = words_cut(&test_arena,
                               "next|round|fight end|fight join Brom|fight leave Brom|"
                               "fight swap Brom Mira|initiative Brom 3",
                               '|');
    for (int i = 0; i < commands.count; i++)
        assert_contains(refused("X3", "%s", commands.items[i]), "fight start");
    run("fight start Brom,g1");
    refused("X3", "fight join Brom");
    refused("X3", "fight leave Mira");
    refused("X3", "fight swap Brom Mira");
    rejected("initiative Brom 11");
}

TEST(X3_the_end_retires_dead_monsters_only)
{
    start_in_order();
    run("kill g1");
    run("kill Mira");
    run("fight end");
    campaign("fight=null characters.length=3 'characters.2.name=Ghoul 2'");
    run("undo");
    campaign("fight.round=1 characters.length=4");
}

TEST(X3_a_new_fight_forgets_the_turns_of_the_last)
{
    start_in_order();
    run("next");
    run("next");
    run("fight end");
    start_in_order();
    turns_go("Brom,Ghoul 1,Mira,Ghoul 2");
}

TEST(T4_a_round_that_would_kill_needs_confirming)
{
    run("fight start Brom,Mira --roll 1,2");
    run("damage Mira 28");
    assert_contains(refused("T4", "next"), "Mira");
    refused("T4", "round");
    run("round --yes");
    sheet("Mira", "status=dead");
}

TEST(K5_luck_moves_him_up_the_order_for_one_round)
{
    start_in_order();
    run("luck spend g2 two-phases");
    campaign("fight.order.2='Ghoul 2'");
    run("luck spend Mira initiative");
    campaign("fight.turn=Mira");
    run("luck spend g1 act-first");
    run("initiative g1 10");
    campaign("'fight.turn=Ghoul 1'");
    run("luck spend Brom negate --against g1");
    campaign("fight.turn=Mira");
    run("round --roll 2,6,4,8");
    turns_go("Brom,Ghoul 1,Mira,Ghoul 2");
}

TEST(K6_round_bonuses_are_bought_before_the_first_turn_ends)
{
    start_in_order();
    run("luck spend Mira round-ac");
    run("next");
    refused("K6", "luck spend Mira round-hit");
    sheet("Mira", "ac=6");
    run("round");
    sheet("Mira", "ac=10");
    run("luck spend Mira round-hit");
}

static const char *const FIGHTERS[] = {"Brom", "Mira", "Ghoul 1", "Ghoul 2"};

static int whose_turn(void)
{
    const char *shown = run("show");
    json_t *campaign = json_loads(shown, 0, NULL);
    const json_t *turn = json_object_get(json_object_get(campaign, "fight"), "turn");
    int who = 0;
    while (who < COUNT_OF(FIGHTERS) && !text_equal(json_string_value(turn), FIGHTERS[who]))
        who++;
    json_decref(campaign);
    return who;
}

/* Returns whom it may have cost his turn, or -1. */
static int disturb(Random *random)
{
    int who = random_die(random, 4) - 1;
    const char *name = FIGHTERS[who];
    const char *other = FIGHTERS[random_die(random, 4) - 1];
    const char *commands[] = {
        FORMAT("fight leave '%s'", name),
        FORMAT("effect add '%s' Held --helpless --for 1m", name),
        FORMAT("fight join '%s'", name),
        FORMAT("effect end '%s' Held", name),
        FORMAT("fight swap '%s' '%s'", name, other),
        FORMAT("initiative '%s' %d", name, random_die(random, 10)),
        FORMAT("luck spend '%s' initiative", name),
    };
    int choice = random_die(random, COUNT_OF(commands)) - 1;
    return attempt(commands[choice]) == ERROR_NONE && choice < 2 ? who : -1;
}

TEST_TIMES(X3_nothing_in_mid_round_skips_or_repeats_a_turn, 40)
{
    Random random = {.seed = (uint64_t)_i};
    int turns[COUNT_OF(FIGHTERS) + 1] = {0};
    bool excused[COUNT_OF(FIGHTERS)] = {false};
    run("fight start");
    while (number_in("show", "fight.round") == 1) {
        if (random_die(&random, 3) == 1) {
            turns[whose_turn()]++;
            run("next");
            continue;
        }
        int who = disturb(&random);
        if (who >= 0)
            excused[who] = true;
    }
    for (int i = 0; i < COUNT_OF(FIGHTERS); i++)
        ck_assert_msg(turns[i] == 1 || (turns[i] == 0 && excused[i]), "%s had %d turns",
                      FIGHTERS[i], turns[i]);
}

TEST(X3_a_band_shares_one_typed_roll_and_one_undo)
{
    start_in_order();
    rejected("initiative g1-2 11");
    run("initiative g1-2 1");
    sheet("g1", "initiative=1");
    sheet("g2", "initiative=1");
    run("undo");
    sheet("g1", "initiative=4");
    sheet("g2", "initiative=8");
}

TEST(the_initiative_dice_say_whose_they_are)
{
    assert_contains(printed("fight start --roll 2,6,4,8"),
                    "initiative 1d10 at the table: Brom = 2, Mira = 6, Ghoul 1 = 4, Ghoul 2 = 8");
    assert_contains(printed("round 3 7"), "the party = 3, the foes = 7");
}

TEST(undoing_a_new_name_keeps_the_initiative_rolled_under_it)
{
    run("set Brom name Bram");
    int renaming = number_in(NULL, "entries.0.id");
    run("fight start --roll 2,6,4,8");
    run("undo %d", renaming);
    campaign("fight.order.0=Brom");
    assert_contains(printed("log --last 1"), "at the table: Brom = 2, Mira = 6");
}

static const char *const ENDINGS[] = {"next", "round", "fight end", "advance 1 turn"};

TEST_EACH(X4_a_hit_with_no_damage_does_not_lapse_in_silence, ENDINGS)
{
    start_in_order();
    run("attack Brom g1 --roll 20");
    assert_contains(printed("%s", ENDINGS[_i]), "The hit on Ghoul 1 lapses");
}
