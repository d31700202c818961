/* Folding the monsters of one sort to a line. */
#include "luckbook/view/roster.h"
#include "action/acting.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *lines_of(Roster roster, const State *state)
{
    Text text = {.arena = &test_arena};
    for (int i = 0; i < roster.lines.count; i++) {
        const MonsterGroup *group = folded_group(&roster.lines.items[i]);
        text_join(&text, "; ", "%s",
                  group ? group->label : state_character(state, roster.lines.items[i].id)->name);
        if (group && *group->summary)
            text_add(&text, " (%s)", group->summary);
    }
    return ink_strip(&test_arena, text_string(&text));
}

static Roster party_with(const Actor *actor, const Folds *folds)
{
    return view_party_roster(&test_arena, actor->state, actor->party, folds, actor->selected->id);
}

static const char *party_lines(const Folds *folds)
{
    const Actor *actor = actor_on("Brom");
    return lines_of(party_with(actor, folds), actor->state);
}

static const char *fight_lines(void)
{
    const State *state = actor_on("Brom")->state;
    FightView fight = view_fight(&test_arena, state);
    return lines_of(view_fight_roster(&test_arena, state, &fight, &(Folds){0}, 0), state);
}

TEST(a_large_group_folds_and_says_how_it_stands)
{
    run("add Skeleton --npc --count 26 --hp 5");
    run("damage s1-7 5");
    run("damage s8-9 1");
    run("effect add s10 webbed --helpless");
    ck_assert_str_eq(party_lines(&(Folds){0}),
                     "Brom; Mira; Skeleton ×26, 19 up (2 hurt, 1 helpless)");
}

TEST(a_small_group_folds_only_in_a_long_list_or_by_choice)
{
    run("add Orc --npc --count 2 --hp 5");
    Folds folds = {0};
    ck_assert_str_eq(party_lines(&folds), "Brom; Mira; Orc 1; Orc 2");
    run("add Rat --npc --count 11 --hp 1");
    run("add 'Guard 7' --npc --hp 5");
    ck_assert_str_eq(party_lines(&folds), "Brom; Mira; Orc ×2, 2 up; Rat ×11, 11 up; Guard 7");
    folds_choose(&test_arena, &folds, party_with(actor_on("Brom"), &folds).lines.items[2].group,
                 false);
    ck_assert_str_eq(party_lines(&folds), "Brom; Mira; Orc 1; Orc 2; Rat ×11, 11 up; Guard 7");
}

TEST(the_selected_one_stands_for_his_group)
{
    run("add Rat --npc --count 10 --hp 1");
    const Actor *actor = actor_on("Rat 7");
    Roster roster = party_with(actor, &(Folds){0});
    ck_assert_int_eq(roster.cursor, 2);
    ck_assert_int_eq(roster.lines.items[2].id, actor->selected->id);
}

TEST(a_group_stands_where_it_acts_next_and_apart_from_those_who_left)
{
    run("add Rat --npc --count 10 --hp 1");
    run("fight start --roll 2,4,1,3,3,3,3,3,3,3,3,3");
    ck_assert_str_eq(fight_lines(), "Rat ×10, 10 up; Brom; Mira");
    run("next");
    ck_assert_str_eq(fight_lines(), "Brom; Rat ×10, 10 up; Mira");
    run("add Rat --npc --count 10 --hp 1");
    ck_assert_str_eq(fight_lines(), "Brom; Rat ×10, 10 up; Mira; Rat ×10, 10 up");
}

TEST(a_seat_counts_none_that_is_hidden)
{
    run("add Rat --npc --count 14 --hp 4");
    run("hide r1-4");
    run("damage r5 1");
    sit("Brom");
    ck_assert_str_eq(party_lines(&(Folds){0}), "Brom; Mira; Rat ×10, 10 up (1 hurt)");
}
