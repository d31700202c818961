/* What choosing something leads to: a command, a question or a form. */
#include <string.h>

#include "acting.h"
#include "luckbook/action/offers.h"
#include "luckbook/action/requests.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define typed(line) words_cut(&test_arena, line, ' ')
#define label_in_focus(filling) (filling).answers.items[(filling).focus].field->label

TEST(a_grave_command_waits_for_a_yes_and_says_what_is_at_stake)
{
    run("damage Brom 43");
    const Actor *actor = actor_on("Brom");
    Action question = carry_out(actor, typed("advance 1 hour"));
    ck_assert_int_eq(question.kind, ACTION_CONFIRM);
    Preview preview = preview_command(actor, &test_arena, question.words);
    assert_contains(preview.stake, "Brom");
    ck_assert_ptr_null(strstr(preview.stake, "--yes"));
    sheet("Brom", "hp.current=-3");

    Outcome outcome = {0};
    actor->console->on_screen = true;
    Action done =
        action_run(actor, &test_arena, action_agreed(&test_arena, question.words).words, &outcome);
    actor->console->on_screen = false;
    ck_assert_int_eq(done.kind, ACTION_NONE);
    Receipt receipt = receipt_of(&test_arena, &outcome);
    assert_contains(phrase_text(&test_arena, receipt.headline), "Time passes");
    ck_assert_str_eq(line_of(receipt.dead), "Brom");
}

TEST(a_refusal_comes_back_as_text)
{
    Action refusal = carry_out(actor_on("Brom"), typed("damage Nobody 3"));
    ck_assert_int_eq(refusal.kind, ACTION_REFUSED);
    assert_contains(refusal.text, "Nobody");
}

TEST(a_player_is_asked_before_he_burns_life)
{
    sit("Brom");
    Action question = carry_out(actor_on("Brom"), typed("luck convert Brom 2"));
    ck_assert_int_eq(question.kind, ACTION_CONFIRM);
    ck_assert_str_eq(question.text, "Burn 2 Life, for good?");
    sheet("Brom", "life.current=12");
    sit(NULL);
}

TEST(undoing_a_players_change_names_the_entry)
{
    sit("Brom");
    run("gold Brom 5");
    int entry = number_in(NULL, "entries.0.id");
    sit(NULL);
    Action question = carry_out(actor_on("Brom"), typed("undo"));
    ck_assert_str_eq(question.text, "Take back what Brom's player did?");
    ck_assert_str_eq(line_of(question.words), FORMAT("undo %d", entry));
}

TEST(a_use_of_luck_runs_or_asks_or_opens_its_form)
{
    LuckChoice use = {"critical", .cost = 3, .payable = true};
    Action action = action_to_spend(&test_arena, "Mira", &use, false);
    ck_assert_int_eq(action.kind, ACTION_RUN);
    ck_assert_str_eq(line_of(action.words), "luck spend Mira critical");

    use.burn = 1;
    action = action_to_spend(&test_arena, "Mira", &use, false);
    ck_assert_str_eq(action.text, "Burn 1 Life, for good?");
    ck_assert_str_eq(line_of(action.words), "luck spend Mira critical --burn");

    use = (LuckChoice){"other", .payable = true};
    Filling filling =
        start_action(actor_on("Brom"), action_to_spend(&test_arena, "Mira", &use, false));
    ck_assert_str_eq(line_of_form(&filling), "luck spend -- Mira other");
    ck_assert_str_eq(label_in_focus(filling), "Cost");
}

TEST(an_offer_that_rolls_dice_goes_by_its_form)
{
    run("save Mira spell --roll 1");
    const Actor *actor = actor_on("Brom");
    OffersView offers = offers_to(actor, &test_arena);
    Filling filling =
        start_action(actor, action_to_take_offer(actor, &test_arena, offers.rows.items, false));
    ck_assert_str_eq(line_of_form(&filling), "luck spend -- Mira reroll-save");
    ck_assert_str_eq(label_in_focus(filling), "Table rolled");
}

TEST(a_player_is_offered_neither_anothers_luck_nor_what_he_has_asked_for)
{
    run("save Mira spell --roll 1");
    sit("Brom");
    ck_assert_str_eq(first_offer_identity(actor_on("Mira"), &test_arena), "");
    ck_assert_int_eq(action_to_withdraw(actor_on("Mira"), &test_arena).kind, ACTION_REFUSED);
    sit("Mira");
    assert_contains(first_offer_identity(actor_on("Mira"), &test_arena), "reroll-save Mira");
    run("luck spend Mira reroll-save");
    ck_assert_ptr_null(strstr(first_offer_identity(actor_on("Mira"), &test_arena), "reroll-save"));
    ck_assert_str_eq(line_of(action_to_withdraw(actor_on("Mira"), &test_arena).words),
                     "withdraw 1");

    sit(NULL);
    const Actor *actor = actor_on("Brom");
    Filling filling = start_action(
        actor, action_to_allow_at_cost(actor, &test_arena, actor->state->requests.waiting.items));
    assert_contains(answer_to(&filling, "Cost")->field->hint, "Mira asks: ");
    ck_assert_str_eq(line_of_form(&filling), "approve -- 1");
}

/* filling_start asserts that the form, and each field that the action names, exists. */
TEST_TIMES(every_kind_of_row_on_the_sheet_opens_a_form, EDIT_USE_CHARM + 1)
{
    SheetRow row = {.field = "notes", .field_value = "x", .edit = (SheetEdit)_i};
    Filling filling =
        start_action(actor_on("Mira"), action_to_edit(actor_on("Mira"), &test_arena, &row));
    ck_assert_str_eq(answer_value(&test_arena, answer_to(&filling, "Who")), "Mira");
    ck_assert(text_equal(filling.form->command, "set") == (_i == EDIT_FIELD || _i == EDIT_TEXT));
}

TEST(a_row_is_corrected_by_set_if_it_has_a_field)
{
    SheetRow row = {.field = "gold", .field_value = "12"};
    Filling filling =
        start_action(actor_on("Mira"), action_to_edit(actor_on("Mira"), &test_arena, &row));
    ck_assert_str_eq(line_of_form(&filling), "set -- Mira gold 12");
    ck_assert_int_eq(action_to_edit(actor_on("Mira"), &test_arena, &(SheetRow){0}).kind,
                     ACTION_REFUSED);
}

TEST(a_blow_brings_its_dealers_drain_and_monsters_join_a_fight)
{
    run("add Wight --npc --hp 20 --drains 1");
    run("fight start");
    const Actor *actor = actor_on("Wight");
    Filling blow = start_action(actor, action_to_record_blow(actor, &test_arena));
    ck_assert_str_eq(line_of_form(&blow), "damage --from Wight --drain 1 -- Brom");
    Filling monster = start_action(actor, action_to_add_monsters(actor, &test_arena));
    ck_assert_str_eq(line_of_form(&monster), "add --npc --join --");
}
