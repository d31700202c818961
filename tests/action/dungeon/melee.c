/* What the keys of a fight lead to when whole groups act. */
#include "luckbook/action/melee.h"
#include "action/acting.h"
#include "luckbook/action/offers.h"
#include "luckbook/action/preview.h"

static void face_rats(void)
{
    campaign_start_with_party();
    run("add Rat --npc --count 10 --hp 2 --hd 1 --attacks 1d3");
    run("fight start --roll 2,4,1,1,3,3,3,3,3,3,5,5");
}

FIXTURE(face_rats, campaign_finish)

static Filling attack_by_rats(void)
{
    const Actor *actor = actor_on("Rat 1");
    Roster roster = view_party_roster(&test_arena, actor->state, actor->party, &(Folds){0}, 0);
    return start_action(actor,
                        action_to_attack(actor, &test_arena, folded_group(&roster.lines.items[2])));
}

static const char *passing_the_turn(void)
{
    const Actor *actor = actor_on("Brom");
    FightView fight = view_fight(&test_arena, actor->state);
    Roster roster = view_fight_roster(&test_arena, actor->state, &fight, &(Folds){0}, 0);
    return line_of(action_to_pass_turn(actor, &test_arena, &fight, &roster).words);
}

TEST(a_group_attacks_without_the_dead_and_the_helpless)
{
    run("damage r3 2");
    run("effect add r5 webbed --helpless");
    Filling filling = attack_by_rats();
    ck_assert_str_eq(line_of_form(&filling), "attack -- \"Rat 1-2,Rat 4,Rat 6-10\" Brom,Mira");
}

TEST(those_who_have_attacked_stay_out_and_the_rest_keep_their_target)
{
    run("attack r1-2 Mira --hits 0");
    Filling filling = attack_by_rats();
    ck_assert_str_eq(line_of_form(&filling), "attack -- \"Rat 3-10\" Brom,Mira");
    run("attack r3-10 Mira --hits 0");
    run("round");
    filling = attack_by_rats();
    ck_assert_str_eq(line_of_form(&filling), "attack -- \"Rat 1-10\" Mira");
}

TEST(hits_wait_if_any_target_has_a_shield)
{
    run("shield equip Mira buckler");
    Filling filling = attack_by_rats();
    assert_contains(line_of_form(&filling), "--hold");
    give(actor_on("Rat 1"), &filling, "Targets", "br");
    ck_assert(answer_is_empty(answer_to(&filling, "Hold")));
    give(actor_on("Rat 1"), &filling, "Targets", "party");
    assert_contains(line_of_form(&filling), "--hold");
}

TEST(X3_a_folded_group_takes_one_turn_and_none_once_it_has_attacked)
{
    ck_assert_str_eq(passing_the_turn(), "next --past \"Rat 2\"");
    run("%s", passing_the_turn());
    ck_assert_str_eq(passing_the_turn(), "next");
    run("attack r3-10 Mira --hits 0");
    assert_contains(printed("%s", passing_the_turn()), "Mira's turn");
    assert_contains(printed("%s", passing_the_turn()), "Round 2");
}

TEST(X3_only_fighters_can_be_passed)
{
    run("fight leave r4");
    refused("X3", "next --past r2-4");
}

TEST(W1_a_player_asks_to_roll_his_shield_against_the_blow)
{
    run("shield equip Mira small-metal");
    run("attack r1-2 Brom,Mira --hits 2 --hold");
    sit("Mira");
    const Actor *actor = actor_on("Mira");
    ck_assert_str_eq(offers_to(actor, &test_arena).rows.items[0].answer, "shield roll");
    refused(NULL, "shield roll Brom");
    assert_contains(printed("shield roll Mira --roll 8"), "asks for a shield roll");
    ck_assert_str_ne(offers_to(actor_on("Mira"), &test_arena).rows.items[0].answer, "shield roll");
    sit(NULL);
    rejected("approve 1 --cost 2");
    assert_contains(printed("approve 1"), "stops the blow");
    run("land Brom");
    refused("X4", "land Mira");
}

TEST(a_seat_has_no_cue_and_no_briefing)
{
    run("set r1 notes 'Carries the plague'");
    run("damage r2-6 2");
    const Actor *actor = actor_on("Rat 1");
    const Character *rat = state_character(actor->state, actor->selected->id);
    ck_assert_str_eq(view_briefing(&test_arena, actor->state, rat).notes, "Carries the plague");
    sit("Mira");
    actor = actor_on("Rat 1");
    rat = state_character(actor->state, actor->selected->id);
    Briefing briefing = view_briefing(&test_arena, actor->state, rat);
    ck_assert(!*briefing.figures && !*briefing.specials && !*briefing.notes);
    ck_assert_int_eq(cue_to(actor, &test_arena).kind, CUE_NONE);
}

TEST(a_remark_that_many_blows_bring_is_made_once)
{
    Outcome outcome = {.remarks = words_cut(&test_arena, "A critical,No matter,A critical", ',')};
    ck_assert_int_eq(receipt_of(&test_arena, &outcome).remarks.count, 2);
}
