/* Creating a character, step by step. */
#include "luckbook/action/creation.h"
#include "acting.h"
#include "command/call.h"

static Arena cache;
static const Actor *actor;
static Questionnaire questionnaire;

static void begin(void)
{
    actor = actor_on("Brom");
    questionnaire = (Questionnaire){.arena = &test_arena, .cache = &cache};
    questionnaire_refresh(actor, &questionnaire);
}

static void finish(void)
{
    arena_free(&cache);
    campaign_finish();
}

FIXTURE(campaign_start_with_party, finish)

static void reply(int place, const char *typed)
{
    query_answer(&questionnaire.queries.items[questionnaire.first + place], typed);
    questionnaire_refresh(actor, &questionnaire);
}

static Action go_on(void)
{
    Action action = questionnaire_go_on(actor, &test_arena, &questionnaire);
    questionnaire_refresh(actor, &questionnaire);
    return action;
}

static void go_to(Step step)
{
    while (questionnaire.step < step)
        ck_assert_int_eq(go_on().kind, ACTION_NONE);
}

static void begin_a_fighter(void)
{
    begin();
    reply(0, "Osk");
    go_to(STEP_ORIGIN);
    reply(0, "hum");
    go_to(STEP_CLASS);
    reply(0, "fighter 2");
}

TEST(the_words_alone_say_which_dice_the_program_rolled)
{
    begin_a_fighter();
    go_to(STEP_SCORES);
    reply(0, "17");
    reply(2, "12");
    go_to(STEP_ROLLS);
    reply(1, "6");
    go_to(STEP_AGE);
    Action action = go_on();
    ck_assert_int_eq(action.kind, ACTION_RUN);
    assert_contains(line_of(action.words), "--program-rolled 2,4,5,6,7,8,10,11 ");
    run("%s", line_of(action.words));
    run("log --last 1");
    answer("0.rolls.0.by=table 0.rolls.0.total=17 0.rolls.1.by=program 0.rolls.2.by=table "
           "0.rolls.7.by=program 0.rolls.8.by=table 0.rolls.8.total=6 0.rolls.9.by=program");
}

TEST(typing_over_a_rolled_total_makes_it_the_tables)
{
    begin_a_fighter();
    go_to(STEP_SCORES);
    go_on();
    reply(1, "10");
    assert_contains(
        line_of(questionnaire_words(&test_arena, &questionnaire, &actor->state->tables)),
        "--program-rolled 1,3,4,5,6,7 ");
}

TEST(a_broken_rule_bars_the_next_step_and_going_back_loses_nothing)
{
    begin_a_fighter();
    go_to(STEP_POOL);
    query_count(&test_arena, &questionnaire.queries.items[questionnaire.first], 1);
    questionnaire_refresh(actor, &questionnaire);
    assert_contains(go_on().text, "That shares out 29 dice");
    ck_assert_int_eq(questionnaire.step, STEP_POOL);
    while (questionnaire_go_back(&questionnaire))
        questionnaire_refresh(actor, &questionnaire);
    go_to(STEP_CLASS);
    assert_contains(phrase_text(&test_arena, questionnaire.likeness.title), "human fighter 2");
}

static void assert_inkless(Phrases phrases)
{
    for (int i = 0; i < phrases.count; i++)
        ck_assert(text_is_utf8(phrase_text(&test_arena, phrases.items[i])));
}

static const char *const LUCK_SYSTEMS[] = {"falgorna", "labyrinth"};

TEST_EACH(every_question_is_an_option_of_add_and_none_is_inked, LUCK_SYSTEMS)
{
    if (_i > 0)
        run("rules set luck.system %s --yes", LUCK_SYSTEMS[_i]);
    begin_a_fighter();
    go_to(STEP_AGE);
    ck_assert_int_eq(questionnaire.skipped[STEP_PURCHASES], _i == 0);
    const Command *add = command_find(words_cut(&test_arena, "add", ' '), &(int){0});
    Arguments arguments = usage_arguments(&test_arena, add);
    for (int i = 1; i < questionnaire.queries.count; i++) {
        const Query *query = &questionnaire.queries.items[i];
        ck_assert_msg(argument_named(arguments, query->option), "add has no %s", query->option);
        for (int j = 0; j < query->choices.count; j++) {
            ck_assert_ptr_nonnull(argument_named(arguments, query->choices.items[j].option));
            assert_inkless(query->choices.items[j].about);
        }
    }
    ck_assert_int_eq(questionnaire.likeness.scores.count, SCORE_COUNT);
    assert_inkless(questionnaire.likeness.scores);
    assert_inkless(questionnaire.likeness.notes);
}

TEST(a_failure_names_the_question_and_not_its_option)
{
    begin_a_fighter();
    go_to(STEP_AGE);
    reply(0, "old");
    assert_contains(questionnaire.failure, "Age must be");
}
