/* A player's screen, on a phone, and a spectator's. The DM plays from the command line. */
#include <string.h>

#include "support/program.h"
#include "table.h"

static void set_ambush(void)
{
    table_set_mid_evening();
    run("stabilize Osk");
    run("luck award Mira 5");
    run("add Ghoul --npc --hp 77 --ac 3");
    run("add Lurker --npc --hp 30");
    run("hide Lurker");
}

FIXTURE(set_ambush, table_clear)

static const char *seat_arguments(const char *seat)
{
    return FORMAT("-f %s %s", word_quote(&test_arena, campaign_path()), seat);
}

static void open_as(const char *seat)
{
    table_launch((TerminalSetup){.columns = 50, .rows = 20, .arguments = seat_arguments(seat)});
    await_text(dm, "m menu");
}

TEST(a_player_opens_on_his_own_sheet_even_in_a_fight)
{
    run("fight start Mira,Ghoul --roll 1,9");
    open_as("--seat Mira");
    await_screen(dm, "seats/seat-sheet", "YOUR TURN");
}

TEST(a_seat_sees_the_skirmish_tab_whole_and_no_key_of_the_dm)
{
    run("skirmish start");
    open_as("--seat Mira");
    press("6");
    await_text(dm, "There are no figures yet.");
    await_text(dm, "6 Skirmish");
    await_no_text(dm, "Press");
}

TEST(a_spectator_is_not_asked_to_add_characters)
{
    run("retire party,Ghoul,Lurker --yes");
    open_as("--spectator");
    await_text(dm, "Nobody is in play yet.");
    await_no_text(dm, "Press");
}

TEST(a_players_form_speaks_of_nobody_else)
{
    open_as("--seat Mira");
    press("v");
    await_text(dm, "Saving throw");
    await_no_text(dm, "several");
    await_text(dm, "the d20");
}

static const struct {
    const char *keys, *recorded;
} OWN_DEEDS[] = {
    {"vp3" ENTER, "Mira fails to save against poison (rolls 3"},
    {"Arope" ENTER, "Mira gets rope"},
    {"$12" ENTER, "Mira gains 12"},
    {"nthe door is warm" ENTER, "the door is warm"},
};

TEST_EACH(his_keys_act_on_his_own_character_whoever_is_selected, OWN_DEEDS)
{
    open_as("--seat Mira");
    press("1g");
    press(OWN_DEEDS[_i].keys);
    assert_contains(run("log --last 1"), OWN_DEEDS[_i].recorded);
}

static const struct {
    const char *answer, *shown;
} ANSWERS[] = {
    {"approve 1", "ALLOWED"},
    {"approve 1 --cost 2", "instead of"},
    {"deny 1", "DENIED"},
    {"advance 1 round", "LAPSED"},
};

TEST_EACH(the_answer_to_his_request_shows_at_once, ANSWERS)
{
    open_as("--seat Mira");
    press("1glcritical" ENTER);
    await_text(dm, "Waiting for the DM");
    run("%s", ANSWERS[_i].answer);
    await_text(dm, ANSWERS[_i].shown);
    await_no_text(dm, "Waiting for the DM");
}

TEST(he_can_withdraw_his_request)
{
    open_as("--seat Mira");
    press("lcritical" ENTER);
    await_text(dm, "withdraw");
    press("w");
    assert_contains(run("requests"), "[]");
}

static const char *const BURNINGS[] = {"b1" ENTER, ":luck convert Brom 1" ENTER,
                                       ":luck spend Brom other leap --cost 7 --burn" ENTER};

TEST_EACH(burning_life_waits_for_his_yes, BURNINGS)
{
    open_as("--seat Brom");
    const char *before = run("log --last 1");
    press(BURNINGS[_i]);
    await_text(dm, "1 Life, for good?");
    ck_assert_str_eq(run("log --last 1"), before);
    press("y");
    assert_contains(run("log --last 2"), "1 Life");
}

TEST(he_is_offered_only_his_own_luck)
{
    open_as("--seat Mira");
    run("save Brom poison --roll 1");
    press("y");
    await_text(dm, "no roll or blow to answer");
    run("save Mira spell --roll 1");
    await_text(dm, "Mira failed a save");
}

static const char *const SEATS[] = {"--seat Mira", "--spectator"};

TEST_EACH(no_key_or_menu_leads_to_the_dms_commands, SEATS)
{
    open_as(SEATS[_i]);
    press("3" ENTER "E4xC");
    await_text(dm, "m menu");
    press("?G");
    await_text(dm, "For the commands");
    await_no_text(dm, "deny it");
    press("qm");
    await_text(dm, "Every action");
    press("damage");
    await_no_text(dm, "Damage");
}

TEST(a_spectator_follows_the_fight_and_sees_no_foes_numbers)
{
    open_as("--spectator");
    await_text(dm, "unhurt");
    run("fight start Mira,Ghoul --roll 1,9");
    await_screen(dm, "seats/spectator-fight", "Mira's turn");
    run("fight end");
    await_no_text(dm, "INIT");
    await_no_text(dm, "No fight");
}

TEST(a_seat_never_gets_the_first_run_screen)
{
    table_launch((TerminalSetup){.arguments = "-f missing.luck --spectator"});
    ck_assert_int_ne(table_await_end(), 0);
}

TEST(help_and_completion_offer_only_what_the_seat_may_do)
{
    open_as("--seat Mira");
    press(":go" TAB TAB "7" ENTER);
    assert_contains(run("log --last 1"), "Mira gains 7");
    sit("Mira");
    assert_contains(run("help"), "luck spend");
    ck_assert_ptr_null(strstr(run("help"), "luck award"));
}

TEST(the_printed_fight_has_no_numbers_for_a_foe)
{
    run("fight start Mira,Ghoul --roll 1,9");
    table_open((TerminalSetup){.rows = 40, .arguments = seat_arguments("--spectator")});
    press(":show" ENTER);
    await_screen(dm, "seats/spectator-show", "TURN");
}

TEST(the_last_thing_that_happened_to_him_stays_on_every_tab)
{
    open_as("--seat Mira");
    run("damage Mira 4");
    run("damage Brom 1");
    await_text(dm, "Last: Mira takes 4");
    press("5");
    await_text(dm, "Last: Mira takes 4");
    run("damage Mira 2");
    await_text(dm, "Last: Mira takes 2");
    run("undo");
    await_text(dm, "Last: Mira takes 4");
    run("attack Ghoul Mira --roll 1");
    await_text(dm, "Last: Ghoul");
}

TEST(it_is_found_however_much_has_happened_to_others_since)
{
    run("damage Mira 4");
    run("add Rat --npc --hp 90 --count 50");
    for (int i = 0; i < 3; i++)
        run("damage rat1-50 1");
    open_as("--seat Mira");
    await_text(dm, "Last: Mira takes 4");
}

TEST(a_drained_bar_shows_what_is_missing_unless_the_drain_is_secret)
{
    run("drain Osk 1 --secret");
    open_as("--seat Osk");
    await_no_text(dm, "×");
    run("heal Osk 30");
    run("drain Osk 1");
    await_text(dm, "×× 12/12 of 17");
}

TEST(a_spectator_follows_a_skirmish)
{
    open_as("--spectator");
    run("skirmish start");
    await_text(dm, "There are no figures yet.");
    run("fight start Mira,Ghoul --roll 1,9");
    await_text(dm, "Mira's turn");
    run("fight end");
    await_text(dm, "There are no figures yet.");
    run("skirmish end");
    await_text(dm, "unhurt");
}

TEST(the_dm_pastes_a_key_into_the_form_that_invites)
{
    const char *key =
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
    const char *list = campaign_file("authorized_keys", "");
    table_open((TerminalSetup){0});
    press(FORMAT("minvite" ENTER ESC "[200~%s laptop\n" ESC "[201~" TAB "%s" ENTER, key, list));
    assert_contains(read_whole(list), FORMAT("--seat Brom --remote\" %s laptop\n", key));
}

static const struct {
    const char *keys, *asked, *done;
} ASKINGS[] = {
    {"a19,3" ENTER, "attack Ghoul", "hits Ghoul"},
    {"hbr" TAB "3" ENTER, "heal Brom by 3", "Brom"},
    {"Opot" TAB "br" ENTER, "give", "potion of healing"},
    {"zmagic" ENTER "gh" ENTER, "cast magic", "casts magic missile"},
};

TEST_EACH(he_asks_for_his_own_deed_whoever_is_selected, ASKINGS)
{
    run("damage Brom 5");
    run("item add Mira dagger");
    run("equip Mira dagger");
    run("item add Mira 'potion of healing'");
    run("spell learn Mira 'magic missile'");
    run("spell prepare Mira 'magic missile'");
    run("spell memorize Mira");
    run("fight start Mira,Ghoul --roll 1,9");
    open_as("--seat Mira");
    press("1g");
    press(ASKINGS[_i].keys);
    await_text(dm, FORMAT("Waiting for the DM: %s", ASKINGS[_i].asked));
    assert_contains(run("approve 1"), ASKINGS[_i].done);
    await_text(dm, "ALLOWED");
}

TEST(he_asks_to_bind_the_wounds_of_whoever_bleeds)
{
    run("damage Brom 26");
    open_as("--seat Mira");
    press("p" ENTER);
    await_text(dm, "Waiting for the DM: stabilize Brom");
}

TEST(he_asks_to_take_back_his_last_action)
{
    open_as("--seat Mira");
    press("vp3" ENTER "u");
    await_text(dm, "Waiting for the DM: take back");
}

TEST(his_roll_is_in_the_ledger)
{
    open_as("--seat Mira");
    press("r2d6" ENTER);
    assert_contains(run("log --last 1"), "2d6");
}

TEST(his_forms_have_none_of_the_dms_options)
{
    open_as("--seat Mira");
    press("mspecial hit");
    await_no_text(dm, "Record a special hit");
    press("\x15"
          "correct");
    await_no_text(dm, "Correct");
}

static void mira_asks(const char *line)
{
    Finished asked = run_program("", FORMAT("%s --seat Mira %s", luckbook_binary(), line));
    ck_assert_msg(asked.status == 0, "%s", asked.messages);
}

TEST(the_dm_sees_the_outcome_and_typed_dice_and_keeps_his_form)
{
    table_open((TerminalSetup){0});
    press("d1");
    mira_asks("attack Mira Ghoul --damage 1d8 --roll 19,5");
    await_text(dm, "rolled 19,5");
    await_text(dm, "hp 77 → 72");
    await_no_text(dm, "other cost");
    press("\x19"
          "2" ENTER);
    sheet("Ghoul", "hp.current=72");
    sheet("Brom", "hp.current=12");
}

TEST(the_outcome_of_a_request_follows_the_table_and_rolls_no_dice)
{
    table_open((TerminalSetup){0});
    mira_asks("attack Mira Ghoul --damage 1d8 --roll 19");
    await_text(dm, "1d8 still to be rolled");
    run("damage Ghoul 7");
    await_text(dm, "hp 70 →");
}

TEST(a_long_outcome_is_one_key_away)
{
    run("add Rat --npc --hp 9 --count 12");
    run("damage rat1-12 5");
    table_open((TerminalSetup){0});
    mira_asks("heal rat1-12 2 --from Mira");
    await_text(dm, "Ctrl-L lists");
    press("\x0c");
    await_text(dm, "Request 1");
    await_text(dm, "Rat 9 ");
}

static const char *const TRIED_DICE[] = {"a2", "a19,4"};

TEST_EACH(a_form_does_not_tell_him_whether_a_die_would_hit, TRIED_DICE)
{
    run("rules set players.approval off");
    run("fight start Mira,Ghoul --roll 1,9");
    open_as("--seat Mira");
    press(TRIED_DICE[_i]);
    await_text(dm, "figures decide");
    await_no_text(dm, "hits Ghoul");
    await_no_text(dm, "misses");
}

static const struct {
    const char *key, *field;
} DEED_KEYS[] = {{"U", "Use an item"}, {"t", "Turn the undead"}, {"s", "Shield roll"}};

TEST_EACH(his_keys_open_the_forms_for_an_item_turning_and_the_shield, DEED_KEYS)
{
    run("add Cade" HUMAN "--class cleric:5 --hp 20");
    run("item add Cade torch");
    open_as("--seat Cade");
    press(DEED_KEYS[_i].key);
    await_no_text(dm, "m menu");
    await_text(dm, DEED_KEYS[_i].field);
}

TEST(a_form_says_that_his_deed_will_wait)
{
    run("fight start Mira,Ghoul --roll 1,9");
    open_as("--seat Mira");
    press("a19,4");
    await_text(dm, "It will wait for the DM.");
}
