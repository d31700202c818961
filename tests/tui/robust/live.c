/* The DM's screen, while players and other processes change the campaign. */
#include <stdio.h>

#include "tui/table.h"

#define ALLOW "\031"
#define OTHER_COST "\017"
#define DENY "\030"
#define NEXT "\024"

static void open_mid_evening(void)
{
    table_set_mid_evening();
    run("luck award Brom 5");
    table_open((TerminalSetup){.environment = "LUCKBOOK_REACTION=3600000"}); /* outlasts any test */
}

FIXTURE(open_mid_evening, table_clear)

static void player(const char *name, const char *command)
{
    sit(name);
    run("%s", command);
    sit(NULL);
}

static void ask(const char *name)
{
    player(name, FORMAT("luck spend %s other --cost 2 leap", name));
}

static int luck_of(const char *name)
{
    return number_in(FORMAT("show %s", name), "luck.current");
}

static const char *const PLACES[] = {"1", "2", "3", "4", "d", ":", "l", "?", "C", "4/", "4u", "4p"};

TEST_EACH(K3_a_request_shows_and_is_allowed_wherever_the_dm_is, PLACES)
{
    int luck = luck_of("Mira");
    press(PLACES[_i]);
    ask("Mira");
    await_text(dm, "Mira asks: 2 Luck on something else (leap)");
    press(ALLOW);
    await_no_text(dm, "Mira asks:");
    ck_assert_int_eq(luck_of("Mira"), luck - 2);
}

TEST(K3_another_cost_leaves_a_half_typed_form_as_it_was)
{
    int luck = luck_of("Mira");
    press("d1");
    ask("Mira");
    await_text(dm, "Mira asks:");
    press(OTHER_COST "5" ENTER);
    ck_assert_int_eq(luck_of("Mira"), luck - 5);
    press("2" ENTER);
    sheet("Brom", "hp.current=12");
}

TEST(K3_several_requests_are_counted_and_each_can_be_reached)
{
    int luck = luck_of("Brom");
    ask("Mira");
    ask("Brom");
    await_text(dm, "1 of 2");
    press(NEXT);
    await_text(dm, "Brom asks:");
    press(DENY);
    await_text(dm, "Mira asks:");
    assert_contains(refused("K3", "approve 2"), "answered");
    ck_assert_int_eq(luck_of("Brom"), luck);
    run("approve 1");
}

TEST(that_no_request_waits_is_unsaid_when_one_comes)
{
    press(ALLOW);
    await_text(dm, "No request is waiting");
    ask("Mira");
    await_text(dm, "Mira asks:");
    await_no_text(dm, "No request is waiting");
}

TEST(an_answer_keeps_the_marks)
{
    ask("Mira");
    await_text(dm, "Mira asks:");
    press("  " OTHER_COST "1" ENTER "d4" ENTER);
    campaign("characters.0.hp.current=20 characters.1.hp.current=13");
}

TEST(a_key_never_answers_a_request_that_was_not_shown)
{
    ask("Mira");
    ask("Brom");
    await_text(dm, "1 of 2");
    press(DENY ALLOW);
    await_text(dm, "has just changed");
    run("deny 2");
}

TEST(y_does_not_take_an_offer_that_has_just_replaced_another)
{
    int luck = luck_of("Mira");
    run("save Brom poison --roll 1");
    await_text(dm, "Brom failed");
    player("Mira", "save Mira spell --roll 1");
    await_text(dm, "Mira failed");
    press("y");
    await_text(dm, "The offer has just changed");
    press("y20" ENTER);
    ck_assert_int_eq(luck_of("Mira"), luck - 1);
}

TEST(the_ledger_says_which_player_wrote_a_line)
{
    press("4");
    player("Mira", "note 'the door is warm' --secret");
    await_text(dm, "the door is warm  from Mira's player");
    player("Brom", "note paid --by 'the DM'");
    await_text(dm, "by the DM; from Brom's player");
}

TEST(a_form_follows_changes_and_keeps_to_whom_it_named)
{
    press("jd7");
    await_text(dm, "17 → 10");
    run("retire Brom --yes");
    run("damage Mira 2");
    await_text(dm, "15 → 8");
    press(ENTER);
    sheet("Mira", "hp.current=8");
}

TEST(a_half_typed_command_outlasts_a_change)
{
    press(":damage Mi");
    run("damage Brom 3");
    await_text(dm, "21/24");
    press("ra 2" ENTER);
    sheet("Mira", "hp.current=15");
}

TEST(undo_asks_before_taking_back_a_players_change)
{
    run("damage Brom 4");
    int luck = luck_of("Mira");
    player("Mira", "luck convert Mira 1 --yes");
    press("u");
    await_text(dm, "Take back what Mira's player did?");
    press("n");
    ck_assert_int_gt(luck_of("Mira"), luck);
    press("uy");
    ck_assert_int_eq(luck_of("Mira"), luck);
    press("u");
    sheet("Brom", "hp.current=24");
    press("UU");
    ck_assert_int_gt(luck_of("Mira"), luck);
}

TEST(a_confirmed_undo_takes_back_only_what_the_question_named)
{
    int miras = luck_of("Mira");
    player("Mira", "luck convert Mira 1 --yes");
    press("u");
    player("Brom", "luck convert Brom 1 --yes");
    int broms = luck_of("Brom");
    await_text(dm, "1 later command");
    press("y");
    ck_assert_int_eq(luck_of("Mira"), miras);
    ck_assert_int_eq(luck_of("Brom"), broms);
}

TEST(a_file_that_cannot_be_read_does_not_keep_the_screen_awake)
{
    const char *aside = FORMAT("%s.aside", campaign_path());
    campaign_close();
    ck_assert_int_eq(rename(campaign_path(), aside), 0);
    ck_assert_int_eq(rename(campaign_file("foreign", "name,race\n"), campaign_path()), 0);
    await_text(dm, "not a luckbook");
    await_idle(dm);
    press("j");
    await_no_text(dm, "not a luckbook");
    ck_assert_int_eq(rename(aside, campaign_path()), 0);
    run("damage Brom 3");
    await_text(dm, "21/24");
}

TEST(stopping_fatal_bleeding_is_offered_before_newer_answers)
{
    run("advance 4 rounds");
    run("damage Mira 1d4 --roll 3");
    await_text(dm, "14/");
    await_text(dm, "Osk bleeds to death");
    await_text(dm, "y stop-bleeding");
}
