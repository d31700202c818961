/* Undo, redo, and taking back an older command. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(undo_adds_entries_and_marks_the_old_ones)
{
    run("damage Brom 5");
    run("undo");
    run("log --last 2");
    answer("0.undone=true 0.character=Brom 1.undone=false");
    run("redo");
    run("log --last 3");
    answer("0.undone=false");
    sheet("Brom", "hp.current=35");
}

TEST(undo_goes_back_to_the_start_and_no_further)
{
    run("undo");
    run("undo");
    campaign("characters=[] name=Barrow");
    refused(NULL, "undo");
    run("redo");
    run("redo");
    refused(NULL, "redo");
    campaign("characters.length=2");
}

TEST(a_new_change_ends_redo_but_a_failure_does_not)
{
    run("damage Brom 5");
    run("undo");
    rejected("damage Brom lots");
    run("redo");
    run("undo");
    run("note onward");
    refused(NULL, "redo");
}

TEST(undo_does_not_wind_the_dice_back)
{
    run("damage Brom d1000000");
    int first = number_in(NULL, "entries.0.rolls.0.total");
    run("undo");
    run("damage Brom d1000000");
    ck_assert_int_ne(number_in(NULL, "entries.0.rolls.0.total"), first);
}

static int entry_of(const char *command)
{
    run("%s", command);
    return number_in(NULL, "entries.0.id");
}

TEST(an_older_command_is_taken_back_and_later_ones_keep_their_dice)
{
    int mistake = entry_of("damage Brom 10");
    run("damage Brom 3d6");
    int rolled = number_in(NULL, "entries.0.rolls.0.total");
    run("rest 1d4 hours");
    int minute = number_in("show", "clock.minute");
    run("undo %d", mistake);
    sheet("Brom", "hp.current=%d", 40 - rolled);
    campaign("clock.minute=%d", minute);
    run("undo");
    sheet("Brom", "hp.current=%d", 30 - rolled);
}

TEST(later_commands_are_worked_out_afresh)
{
    int mistake = entry_of("drain Brom 2");
    run("damage Brom 25");
    run("advance 3 rounds");
    run("undo %d", mistake);
    sheet("Brom", "hp.current=15 status=up life.current=12");
}

TEST(it_is_refused_if_a_later_command_would_fail)
{
    int award = entry_of("luck award Brom 3");
    run("luck spend Brom other --cost 5");
    assert_contains(refused(NULL, "undo %d", award), "luck spend");
}

TEST(two_older_commands_can_be_taken_back_in_turn)
{
    int first = entry_of("damage Brom 1");
    int second = entry_of("damage Brom 2");
    run("damage Brom 4");
    run("undo %d", second);
    run("undo %d", first);
    sheet("Brom", "hp.current=36");
    refused(NULL, "undo %d", first);
}

TEST(a_later_command_still_means_the_same_character)
{
    int mistake = entry_of("retire Brom");
    run("add Bree --npc --hp 9");
    run("damage b 2");
    run("undo %d", mistake);
    sheet("Bree", "hp.current=7");
    sheet("Brom", "hp.current=40");
}

TEST(people_are_told_the_net_result_of_taking_back_an_older_command)
{
    int mistake = entry_of("damage Brom 10");
    run("damage Mira 2");
    run("note the ford");
    const char *text = printed("undo %d", mistake);
    assert_contains(text, "Undo \"Brom takes 10 damage\", and run 2 later commands again");
    assert_contains(text, "In all, Brom: hp 30 → 40");
    ck_assert_ptr_null(strstr(text, "Mira"));
    ck_assert_ptr_null(strstr(text, "the ford"));
}

TEST(json_has_every_entry_of_taking_back_an_older_command)
{
    int mistake = entry_of("damage Brom 10");
    run("note the ford");
    run("undo %d", mistake);
    answer("entries.length=2 'entries.1.text=the ford'");
}

TEST(the_net_result_covers_one_who_joined_since)
{
    run("add Osk --npc --hp 9");
    int mistake = entry_of("advance 1h");
    run("add Bree --npc --hp 9");
    int wound = entry_of("damage Bree 2");
    const char *text = printed("undo %d", mistake);
    assert_contains(text, "It is now day 1, 08:00.");
    ck_assert_ptr_null(strstr(text, "Bree"));
    run("note later");
    assert_contains(printed("undo %d", wound), "In all, Bree: hp 7 → 9");
}

TEST(the_net_result_names_one_who_never_joined)
{
    int mistake = entry_of("add Osk --npc --hp 9");
    run("note later");
    assert_contains(printed("undo %d", mistake), "In all, Osk: no longer in the campaign");
}

TEST(a_character_who_is_run_again_keeps_his_request_and_his_seat)
{
    run("note a mistake");
    int mistake = number_in(NULL, "entries.0.id");
    run("add Osk --class cleric:1 --hp 8 --life 9 --luck 4" HUMAN);
    run("item add Osk rope");
    sit("Osk");
    run("luck spend Osk heroic");
    ck_assert_int_eq(run_program("", FORMAT("%s undo %d", luckbook_binary(), mistake)).status, 0);
    run("requests");
    answer("length=1 0.character=Osk");
    run("luck spend Osk heroic");
    sit(NULL);
    run("approve 1");
    sheet("Osk", "luck.current=3 gear.length=1");
}

TEST(the_request_of_one_whose_add_is_undone_lapses_without_his_name)
{
    run("add Osk --class cleric:1 --hp 8 --life 9 --luck 4" HUMAN);
    sit("Osk");
    run("luck spend Osk heroic");
    sit(NULL);
    assert_contains(printed("undo"), "A player's request 1");
}

TEST(a_correction_reaches_back_5000_commands)
{
    run("damage Brom 7");
    int mistake = number_in(NULL, "entries.0.id");
    Text script = {.arena = &test_arena};
    for (int i = 1; i < LIMIT_UNDO_REACH; i++)
        text_add(&script, "gold Brom +1\n");
    run("run %s", campaign_file("evening.txt", text_string(&script)));
    run("gold Brom +1");
    assert_contains(refused(NULL, "undo %d", mistake), "more than 5000 commands");
    run("undo");
    printed("undo %d", mistake);
    sheet("Brom", "hp.current=40 gold=4999");
    rejected("undo 999999");
}

static bool only_remark(Instruction *instruction, Play *play)
{
    (void)instruction;
    remark(play, "Nothing to do.");
    return true;
}

TEST(a_command_that_only_remarks_is_not_in_the_ledger)
{
    run("damage Brom 5");
    Instruction idle = {.apply = only_remark, .words = words_cut(&test_arena, "idle", ' ')};
    Outcome outcome;
    ck_assert(book_act(campaign_console()->book, &idle, FOR_REAL, &outcome, &(Error){0}));
    ck_assert_int_eq(outcome.remarks.count, 1);
    run("undo");
    sheet("Brom", "hp.current=40");
}
