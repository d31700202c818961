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

static void begin_osk(void)
{
    begin();
    reply(0, "Osk");
}

static void choose(const char *race, const char *class)
{
    go_to(STEP_RACE);
    reply(0, race);
    go_to(STEP_CLASS);
    reply(0, class);
}

static void score(const char *scores)
{
    go_to(STEP_SCORES);
    Words each = words_cut(&test_arena, scores, ' ');
    for (int i = 0; i < each.count; i++)
        reply(i, each.items[i]);
}

static void begin_a(const char *class, const char *scores)
{
    begin_osk();
    score(scores);
    choose("hum", class);
}

static void make_him(Action action)
{
    ck_assert_msg(action.kind == ACTION_RUN_ALL, "%s", action.text);
    Outcome outcome;
    action = action_run_all(actor, &test_arena, action.lines, &outcome);
    ck_assert_msg(action.kind == ACTION_NONE, "%s", action.text);
}

static void finish_him(void)
{
    make_him(questionnaire_finish(actor, &test_arena, &questionnaire));
}

static Action take(const char *typed)
{
    reply(0, typed);
    return go_on();
}

static const char *tally(void)
{
    Text text = {.arena = &test_arena};
    for (int i = 0; i < questionnaire.likeness.tally.count; i++)
        text_join(&text, "\n", "%s",
                  phrase_text(&test_arena, questionnaire.likeness.tally.items[i]));
    return text_string(&text);
}

static const char *steps(void)
{
    Text text = {.arena = &test_arena};
    for (Step step = 0; step < STEP_COUNT; step++)
        if (!questionnaire.skipped[step])
            text_join(&text, " ", "%s", step_title(step));
    return text_string(&text);
}

static void play_falgorna(void)
{
    run("rules game falgorna --yes");
}

TEST(the_words_alone_say_which_dice_the_program_rolled)
{
    begin_osk();
    go_to(STEP_SCORES);
    reply(0, "17");
    reply(2, "12");
    choose("hum", "fighter 2");
    go_to(STEP_ROLLS);
    reply(1, "6");
    Action action = questionnaire_finish(actor, &test_arena, &questionnaire);
    ck_assert_int_eq(action.lines.count, 1);
    assert_contains(line_of(action.lines.items[0]), "--program-rolled 2,4,5,6,7,8,10,11 ");
    run("%s", line_of(action.lines.items[0]));
    run("log --last 1");
    answer("0.rolls.0.by=table 0.rolls.0.total=17 0.rolls.1.by=program 0.rolls.2.by=table "
           "0.rolls.7.by=program 0.rolls.8.by=table 0.rolls.8.total=6 0.rolls.9.by=program");
}

TEST(typing_over_a_rolled_total_makes_it_the_tables)
{
    begin_osk();
    go_to(STEP_SCORES);
    go_on();
    reply(1, "10");
    assert_contains(line_of(questionnaire.lines.items[0]), "--program-rolled 1,3,4,5,6,7 ");
}

TEST(a_broken_rule_bars_the_next_step_and_going_back_loses_nothing)
{
    begin_a("fighter 2", "12");
    while (questionnaire.step > STEP_POOL && questionnaire_go_back(&questionnaire))
        questionnaire_refresh(actor, &questionnaire);
    query_count(&test_arena, &questionnaire.queries.items[questionnaire.first], 1);
    questionnaire_refresh(actor, &questionnaire);
    assert_contains(go_on().text, "That shares out 29 dice");
    ck_assert_int_eq(questionnaire.step, STEP_POOL);
    reply(0, "4");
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
    begin_a("fighter 2", "12");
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
    begin_a("fighter 2", "12");
    go_to(STEP_AGE);
    reply(0, "old");
    assert_contains(questionnaire.failure, "Age must be");
}

static const struct {
    const char *game, *class, *steps;
} ORDERS[] = {
    {"all", "fighter", "Name Dice Scores Race Class Rolls Age Gold Weapons Skills Shop"},
    {"falgorna", "thief",
     "Name Method Scores Race Class Rolls Age Gold Weapons Skills Points Shop"},
    {"labyrinth", "wizard", "Name Dice Scores Race Class Rolls Buy Age Gold Weapons Skills Shop"},
};

TEST_EACH(the_steps_are_in_the_books_order_and_only_those_that_apply, ORDERS)
{
    if (_i > 0)
        run("rules game %s --yes", ORDERS[_i].game);
    begin_a(ORDERS[_i].class, "12");
    ck_assert_str_eq(steps(), ORDERS[_i].steps);
}

TEST(G3_nothing_is_asked_of_a_part_that_is_off)
{
    play_falgorna();
    begin_a("fighter", "15 15 15 15 15 15");
    for (int i = 0; i < questionnaire.queries.count; i++) {
        const Query *query = &questionnaire.queries.items[i];
        ck_assert_str_ne(query->label, "APP");
        for (int j = 0; j < query->choices.count; j++)
            ck_assert_str_ne(query->choices.items[j].name, "adept");
    }
    ck_assert_int_eq(questionnaire.likeness.derived.count, 0);
}

TEST(E1_the_classes_that_he_qualifies_for_come_first)
{
    play_falgorna();
    begin_osk();
    score("8 16 10 12 8 10");
    go_to(STEP_CLASS);
    QueryChoices classes = questionnaire.queries.items[questionnaire.first].choices;
    ck_assert_str_eq(classes.items[0].name, "thief");
    ck_assert_str_eq(classes.items[2].name, "illusionist");
    ck_assert_str_eq(classes.items[3].name, "fighter");
    ck_assert_str_eq(phrase_text(&test_arena, classes.items[3].aside), "needs STR 9");
    reply(0, "fighter");
    finish_him();
    sheet("Osk", "classes.0.class=fighter");
}

TEST(E1_a_warrior_who_rolls_18_rolls_exceptional_strength)
{
    play_falgorna();
    begin_a("fighter", "18");
    go_to(STEP_ROLLS);
    reply(0, "76");
    finish_him();
    sheet("Osk", "scores.str=18 strength_percent=76");
}

TEST(F1_luck_is_set_aside_for_what_his_class_needs)
{
    run("rules set luck.system labyrinth --yes");
    begin_a("adept", "6 6 14 6 6 13 6");
    finish_him();
    sheet("Osk", "scores.con=15");
}

TEST(he_ends_up_trained_armed_and_armored_and_one_undo_takes_it_back)
{
    play_falgorna();
    begin_a("fighter", "12 12 12 12 12 12");
    go_to(STEP_GOLD);
    reply(0, "150");
    go_to(STEP_WEAPONS);
    take("dagger");
    take("longsword");
    take("long sw");
    assert_contains(tally(), "1 slot left");
    go_to(STEP_SKILLS);
    reply(0, "Riding (Wisdom +3)");
    go_to(STEP_SHOP);
    const char *const wares[] = {"dagger", "long sword", "leather",       "chain",
                                 "shield", "torch x6",   "2 sheaf arrows"};
    for (int i = 0; i < COUNT_OF(wares); i++)
        ck_assert_int_eq(take(wares[i]).kind, ACTION_NONE);
    assert_contains(tally(), "45 gp, 3 sp, 4 cp left");
    make_him(go_on());
    sheet("Osk", "gold=45 ac=4 weapons.0.name='long sword' weapons.0.rate=3/2 gear.5.count=6 "
                 "gear.6.count=12");
    assert_contains(printed("show Osk"), "Riding");
    run("undo");
    rejected("show Osk");
}

TEST(I5_what_he_cannot_pay_for_is_not_bought)
{
    begin_a("fighter", "12");
    go_to(STEP_GOLD);
    reply(0, "20");
    go_to(STEP_SHOP);
    ck_assert_int_eq(take("chain mail").kind, ACTION_REFUSED);
    assert_contains(take("vorpal spoon").text, "is not on the list");
    ck_assert_int_eq(take("long sword +1").kind, ACTION_REFUSED);
    take("long sword");
    reply(0, "long sword");
    questionnaire_pick(actor, &test_arena, &questionnaire, -1);
    finish_him();
    sheet("Osk", "gold=20 gear.length=0");
}

TEST(P3_a_thief_shares_out_his_points)
{
    play_falgorna();
    begin_a("thief", "12 13");
    go_to(STEP_POINTS);
    reply(1, "25");
    query_count(&test_arena, &questionnaire.queries.items[questionnaire.first + 1], 1);
    questionnaire_refresh(actor, &questionnaire);
    assert_contains(tally(), "30 points left");
    finish_him();
    sheet("Osk", "skills.open-locks=40");
}

TEST(P2_a_proficiency_needs_its_ability)
{
    begin_a("fighter", "12");
    go_to(STEP_SKILLS);
    assert_contains(take("riding").text, "as in riding WIS +3");
}

TEST(each_later_step_is_skipped_by_one_key)
{
    begin_a("thief", "12");
    ck_assert_int_eq(questionnaire_skip(actor, &test_arena, &questionnaire).kind, ACTION_REFUSED);
    go_to(STEP_GOLD);
    ck_assert_int_eq(questionnaire_skip(actor, &test_arena, &questionnaire).kind, ACTION_NONE);
    questionnaire_refresh(actor, &questionnaire);
    go_on();
    go_on();
    Action last = go_on(); /* with no gold there is no shop */
    ck_assert_int_eq(last.lines.count, 1);
    make_him(last);
    sheet("Osk", "gold=0");
}

static void take_spell(const char *typed)
{
    reply(0, typed);
    ck_assert_int_eq(go_on().kind, ACTION_NONE);
}

static void begin_wizard_with_sleep(void)
{
    begin_osk();
    score("12 12 12 16 12 12");
    choose("human", "wizard");
    go_to(STEP_SPELLBOOK);
    take_spell("sle");
    take_spell("magic m");
    go_to(STEP_SPELLS);
    take_spell("sle");
}

TEST(a_wizard_is_asked_for_his_book_and_then_for_a_list_from_it)
{
    begin_wizard_with_sleep();
    ck_assert_int_eq(questionnaire.queries.items[questionnaire.first].choices.count, 2);
    reply(0, "magic");
    assert_contains(go_on().text, "2 spells for 1 slot");
    Action action = questionnaire_finish(actor, &test_arena, &questionnaire);
    action_run_all(actor, &test_arena, action.lines, &(Outcome){0});
    sheet("Osk", "spells.known.length=2 spells.memorized.length=1 spells.memorized.0=sleep");
}

TEST(a_spell_that_leaves_his_book_leaves_his_list)
{
    begin_wizard_with_sleep();
    questionnaire_go_back(&questionnaire);
    questionnaire_refresh(actor, &questionnaire);
    reply(0, "sleep");
    questionnaire_pick(actor, &test_arena, &questionnaire, -1);
    go_to(STEP_SPELLS);
    ck_assert_ptr_null(questionnaire.failure);
    ck_assert_int_eq(query_picks(&questionnaire.queries.items[questionnaire.first], "sleep"), 0);
}

TEST(G3_without_slots_nobody_is_asked_for_spells)
{
    run("rules set parts.slots off");
    begin_osk();
    score("12 12 12 16 12 12");
    choose("human", "wizard");
    ck_assert(questionnaire.skipped[STEP_SPELLBOOK] && questionnaire.skipped[STEP_SPELLS]);
}
