/* The forms for coins and the stash. */
#include "acting.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(sharing_out_starts_on_the_amount_with_the_party_named)
{
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "share-gold");
    filling_answer(actor, &test_arena, &filling, filling.focus, "1200");
    ck_assert_str_eq(line_of_form(&filling), "gold --split -- party 1200");
    filling = start_form(actor, "share-xp");
    filling_answer(actor, &test_arena, &filling, filling.focus, "3000");
    ck_assert_str_eq(line_of_form(&filling), "xp --split -- party 3000");
}

TEST(the_rows_of_the_stash_open_forms_about_it)
{
    run("item add stash crown");
    const Actor *actor = actor_on("Brom");
    SheetSection stash = view_stash(&test_arena, actor->state);
    Filling filling = start_action(actor, action_to_edit(actor, &test_arena, &stash.rows.items[0]));
    filling_answer(actor, &test_arena, &filling, filling.focus, "5");
    ck_assert_str_eq(line_of_form(&filling), "gold -- stash 5");
    filling = start_action(actor, action_to_edit(actor, &test_arena, &stash.rows.items[1]));
    filling_answer(actor, &test_arena, &filling, filling.focus, "Mira");
    ck_assert_str_eq(line_of_form(&filling), "item give -- stash crown Mira");
}
