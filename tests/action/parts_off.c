/* G3: nothing that can be read or chosen in `falgorna` has a word of a part that is off. */
#include <string.h>

#include "acting.h"
#include "support/parts_off.h"

FIXTURE(campaign_start_with_parts_off, campaign_finish)

static const char *const READINGS[] = {"show",
                                       "show Brom",
                                       "show Mira",
                                       "show Ghoul",
                                       "timers",
                                       "luck uses",
                                       "help",
                                       "help keys",
                                       "help rules",
                                       "report --session 1",
                                       "report --session 1 --dm --format html",
                                       "log --session 1",
                                       "sheet --all",
                                       "sheet --all --format html"};

TEST_EACH(G3_no_reading_has_their_words, READINGS)
{
    assert_parts_are_off(READINGS[_i], printed("%s", READINGS[_i]));
}

TEST(G3_a_shield_is_only_armor)
{
    run("item add Mira 'medium shield'");
    assert_parts_are_off("equip", printed("equip Mira 'medium shield'"));
    assert_parts_are_off("attack", printed("attack Ghoul Mira --roll 19,1"));
    assert_parts_are_off("show", printed("show Mira"));
}

TEST(G3_load_is_on_no_sheet_once_it_is_off)
{
    run("item add Brom 'plate mail'");
    assert_contains(printed("show Brom"), "Movement");
    run("rules set parts.load off");
    ck_assert_ptr_null(strstr(printed("show Brom"), "Movement"));
    ck_assert_ptr_null(strstr(printed("show Brom"), "Load"));
    ck_assert_ptr_null(strstr(printed("help item add"), "stowed"));
}

TEST(G3_the_tables_of_abilities_are_on_no_sheet_of_the_other_games)
{
    assert_contains(printed("show Brom"), "Bend bars");
    run("rules game labyrinth");
    ck_assert_ptr_null(strcasestr(printed("show Brom"), "bend bars"));
    ck_assert_int_lt(
        words_index(
            command_complete(&test_arena, campaign_state(), (Seat){0}, "check Brom ").candidates,
            "bend-bars"),
        0);
    assert_contains(refused("G3", "check Brom bend-bars"), "parts.abilities");
}

TEST(G3_a_sheet_hides_a_fact_that_only_they_need)
{
    ck_assert_ptr_null(strstr(printed("show Mira"), "Caster"));
}

TEST(G3_the_same_readings_have_them_in_the_game_all)
{
    run("rules game all");
    assert_contains(printed("show Mira"), "Mana");
    assert_contains(printed("show Brom"), "Celerity");
    assert_contains(printed("help"), "skirmish start");
    assert_contains(printed("help attack"), "--shield");
}

static Words completions(const char *line)
{
    Completion completion = command_complete(&test_arena, campaign_state(), (Seat){0}, line);
    if (!completion.library) /* charm person is no adept's charm */
        assert_parts_are_off(line, words_join(&test_arena, completion.candidates, " "));
    assert_parts_are_off(line, completion.usage ? completion.usage : "");
    return completion.candidates;
}

TEST(G3_no_command_that_is_offered_has_their_words_in_its_help_or_completion)
{
    Words commands = completions("");
    ck_assert_int_gt(commands.count, 30);
    for (int i = 0; i < commands.count; i++) {
        const char *name = commands.items[i];
        assert_parts_are_off(name, printed("help %s", name));
        completions(FORMAT("%s -", name));
        completions(FORMAT("%s Brom ", name));
        completions(FORMAT("%s ", name));
    }
    ck_assert_int_ge(words_index(completions("add Pip --class "), "thief"), 0);
    ck_assert_int_ge(words_index(completions("rules add "), "race"), 0);
}

TEST(G3_help_that_is_asked_for_by_name_says_that_the_part_is_off)
{
    assert_contains(printed("help mana cast"), "parts.mana");
}

TEST(G3_only_their_switches_are_among_the_settings)
{
    Words lines = words_cut(&test_arena, printed("rules show"), '\n');
    ck_assert_int_gt(lines.count, 100);
    for (int i = 0; i < lines.count; i++)
        if (!text_starts_with(text_trim(&test_arena, lines.items[i]), "parts."))
            assert_parts_are_off("rules show", lines.items[i]);
}

static void check_form(const Actor *actor, const Form *form)
{
    Filling filling = start_form(actor, form->name);
    for (int i = 0; i < filling.answers.count; i++) {
        const Answer *answer = &filling.answers.items[i];
        assert_parts_are_off(form->name, FORMAT("%s: %s %s", answer->field->label,
                                                answer->field->hint ? answer->field->hint : "",
                                                words_join(&test_arena, answer->choices, " ")));
    }
}

TEST(G3_no_menu_or_form_has_their_words)
{
    const Actor *actor = actor_on("Brom");
    MenuRows rows = forms_open_to(actor, &test_arena);
    ck_assert_int_gt(rows.count, 30);
    for (const MenuRow *row = rows.items; row < rows.items + rows.count; row++) {
        assert_parts_are_off(
            "the menu", FORMAT("%s: %s: %s", row->heading, row->form->title, row->form->about));
        if (row->form->kind == FORM_OF_FIELDS)
            check_form(actor, row->form);
    }
}
