/* D6: the DM's reminders, which are timers of the campaign's own. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/time.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static int timers_running(void)
{
    return number_in("timers", "length");
}

TEST(D6_a_reminder_is_listed_among_the_timers_and_on_no_sheet)
{
    run("drain Brom 1");
    assert_contains(printed("remind 1h 30m the guard changes"), "Day 1, 09:30");
    run("timers");
    answer("length=2 0.kind=reminder 0.due_in=90 0.character=null 1.kind=level");
    assert_contains(printed("timers"), "Reminder: the guard changes");
    assert_contains(printed("show"), "Reminder: the guard changes");
    sheet("Brom", "timers.length=1");
}

TEST(D6_each_comes_once_at_its_own_minute_and_the_step_goes_on)
{
    run("remind 3 turns third");
    run("remind 5 rounds first");
    run("remind 1d6 rounds second --roll 5");
    run("advance 4 rounds");
    ck_assert_int_eq(timers_running(), 3);
    assert_contains(printed("rest 1 day"), "Reminder: first");
    campaign("clock.minute=1444");
    run("advance 1 day");
    const char *log = run("log --kind reminder");
    answer("length=3 0.minute=5 1.minute=5 2.minute=30");
    ck_assert(strstr(log, "first") < strstr(log, "second"));
    ck_assert_int_eq(timers_running(), 0);
}

TEST(D6_one_comes_in_a_round_of_a_fight)
{
    run("remind 1 round the roof falls");
    run("fight start");
    run("next");
    assert_contains(printed("next"), "Reminder: the roof falls");
}

TEST(D6_one_comes_with_nobody_in_play)
{
    run("remind until dawn the cock crows");
    run("retire Brom");
    run("retire Mira");
    run("advance 2 days");
    run("log --kind reminder");
    answer("length=1 0.minute=1320");
}

TEST(D6_undo_brings_one_back_or_cancels_it)
{
    run("remind 1h the tide turns");
    int entry = number_in("log --last 1", "0.id");
    run("advance 2h");
    run("undo");
    ck_assert_int_eq(number_in("timers", "0.due_in"), 60);
    run("remind 2 turns '3 ghouls arrive'");
    run("undo %d", entry);
    assert_contains(run("timers"), "Reminder: 3 ghouls arrive");
    answer("length=1 0.due_in=20");
}

static void expect_no_word_of_it(void)
{
    static const char *const READINGS[] = {
        "timers", "show", "show Brom", "log", "log --kind reminder", "report", "session show 1"};
    for (int i = 0; i < COUNT_OF(READINGS); i++) {
        const char *heard = heard_from(READINGS[i]);
        ck_assert_msg(!strstr(heard, "ambush") && !strstr(heard, "eminder"), "%s", heard);
    }
}

TEST(D6_seats_see_nothing_of_one_set_come_or_undone)
{
    run("session start");
    run("remind 1 turn first ambush");
    run("remind 1 day second ambush");
    run("advance 1h");
    run("remind 1 day third ambush");
    run("undo");
    assert_contains(printed("session show 1"), "second ambush");
    sit("Brom");
    expect_no_word_of_it();
    refused(NULL, "remind 1h mine");
    spectate();
    expect_no_word_of_it();
}

TEST(a_kind_that_is_the_dms_is_not_listed_from_a_seats_state)
{
    run("remind 1h ambush");
    State state = *campaign_state();
    ck_assert_int_eq(timers_shown(&test_arena, &state, NULL).count, 1);
    state.veiled = true;
    ck_assert_int_eq(timers_shown(&test_arena, &state, NULL).count, 0);
}

TEST(D6_bad_input_sets_nothing)
{
    rejected("remind 1h");
    rejected("remind 1h ' '");
    rejected("remind soon supper");
    rejected("remind 0 rounds supper");
    assert_contains(rejected("remind 1h %0*d!", LIMIT_LABEL, 0), "1 to 200 characters");
}

TEST(D6_only_so_many_wait)
{
    for (int i = 0; i < LIMIT_LIST; i++)
        run("remind 1h bell");
    assert_contains(rejected("remind 1h bell"), "At most 200");
    run("advance 1h");
    ck_assert_int_eq(timers_running(), 0);
}
