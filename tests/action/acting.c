#include "acting.h"

Actor *actor_on(const char *selected)
{
    run("show"); /* which opens the campaign at the seat */
    Actor actor = {.console = campaign_console(), .state = campaign_state()};
    PartyView party = view_party(&test_arena, actor.state);
    actor.party = arena_copy(&test_arena, &party, sizeof party);
    for (int i = 0; i < party.rows.count; i++)
        if (text_equal(party.rows.items[i].name, selected))
            actor.selected = &party.rows.items[i];
    ck_assert_ptr_nonnull(actor.selected);
    return arena_copy(&test_arena, &actor, sizeof actor);
}

Filling start_form(const Actor *actor, const char *name)
{
    return filling_start(actor, &test_arena, &(Opening){.form = name});
}

Filling start_action(const Actor *actor, Action action)
{
    ck_assert_int_eq(action.kind, ACTION_FILL);
    return filling_start(actor, &test_arena, &action.opening);
}

static int place_of(const Filling *filling, const char *label)
{
    int place = filling_place(filling, label);
    ck_assert_msg(place >= 0, "%s has no field %s", filling->form->name, label);
    return place;
}

void give(const Actor *actor, Filling *filling, const char *label, const char *typed)
{
    filling_answer(actor, &test_arena, filling, place_of(filling, label), typed);
}

const Answer *answer_to(const Filling *filling, const char *label)
{
    return &filling->answers.items[place_of(filling, label)];
}

Action carry_out(const Actor *actor, Words words)
{
    actor->console->on_screen = true;
    Action next = action_run(actor, &test_arena, words, NULL);
    actor->console->on_screen = false;
    return next;
}
