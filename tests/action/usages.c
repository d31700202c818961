/* Forms against the usage of their commands: names for several, and options that they lack. */
#include "acting.h"
#include "command/call.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static bool takes_several(const Form *form)
{
    const Command *command = command_find(words_cut(&test_arena, form->command, ' '), &(int){0});
    return text_starts_with(command->usage, "NAMES");
}

TEST(a_form_whose_command_takes_several_is_not_about_the_selected_alone)
{
    Text lone = {.arena = &test_arena};
    for (const FormArea *const *area = FORM_AREAS; *area; area++) {
        for (int i = 0; i < (*area)->forms.count; i++) {
            const Form *form = &(*area)->forms.items[i];
            const FormField *first = form->fields.items;
            if (takes_several(form) && !first->option && first->asks == ASK_WHO)
                text_join(&lone, ", ", "%s", form->name);
        }
    }
    /* Each of these is about a single roll or blow, whoever is marked. */
    ck_assert_str_eq(text_string(&lone), "special-blow, attack, answer");
}

static const char *const FORMS[] = {"drain", "restore", "level", "raise"};

TEST_EACH(it_starts_with_the_marked, FORMS)
{
    run("kill party");
    Actor *actor = actor_on("Mira");
    const EntityId marks[] = {actor->party->rows.items[0].id, actor->party->rows.items[1].id};
    actor->marked.items = marks;
    actor->marked.count = COUNT_OF(marks);
    Filling filling = start_form(actor, FORMS[_i]);
    ck_assert_str_eq(answer_value(&test_arena, answer_to(&filling, "Who")), "Brom,Mira");
}

TEST(an_error_that_points_to_an_option_brings_its_field)
{
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "answer");
    give(actor, &filling, "Use", "other");
    assert_contains(filling_preview(actor, &test_arena, &filling).failure, "Give one with Cost.");
    give(actor, &filling, "Cost", "2");
    assert_contains(line_of_form(&filling), "--cost 2");
}
