/* Every form agrees with the table of commands. */
#include "acting.h"
#include "action/forms/fields.h"
#include "command/call.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *option_fault(Arguments arguments, const char *name, bool has_value)
{
    const Argument *option = argument_named(arguments, name);
    if (!option)
        return FORMAT("its command has no option %s", name);
    if (has_value != (option->placeholder != NULL))
        return FORMAT("%s takes %s value", name, has_value ? "no" : "a");
    return NULL;
}

static const char *count_fault(Arguments arguments, int words)
{
    int least = 0;
    int most = 0;
    for (int i = 0; i < arguments.count; i++) {
        most += !arguments.items[i].is_option;
        least += !arguments.items[i].is_option && arguments.items[i].required;
    }
    return words < least || words > most
               ? FORMAT("it gives %d words, and its command takes %d to %d", words, least, most)
               : NULL;
}

/* NULL if there is none. */
static const char *fault_of(const Form *form)
{
    Words words = words_cut(&test_arena, form->command, ' ');
    int length = 0;
    const Command *command = command_find(words, &length);
    if (!command)
        return FORMAT("there is no command %s", form->command);
    Arguments arguments = usage_arguments(&test_arena, command);
    const char *fault = NULL;
    for (int i = length; !fault && i < words.count; i++)
        fault = option_fault(arguments, words.items[i], false);
    if (fault || form->kind != FORM_OF_FIELDS)
        return fault;

    FormFields fields = form_fields(&test_arena, form, plain_fields(&test_arena));
    int own_words = 0;
    for (int i = 0; !fault && i < fields.count; i++) {
        const FormField *field = &fields.items[i];
        own_words += !field->option;
        if (!field->label)
            fault = FORMAT("%s is no plain field of this form", field->option);
        else if (field->option)
            fault = option_fault(arguments, field->option, field->asks != ASK_SWITCH);
    }
    if (!fault && !form->takes_no_note && !form->founds_campaign)
        fault = option_fault(arguments, "--note", true);
    return fault ? fault : count_fault(arguments, own_words);
}

TEST(no_form_names_a_command_or_an_option_that_does_not_exist)
{
    for (const FormArea *const *area = FORM_AREAS; *area; area++) {
        for (int i = 0; i < (*area)->forms.count; i++) {
            const Form *form = &(*area)->forms.items[i];
            const char *fault = fault_of(form);
            ck_assert_msg(!fault, "the form %s: %s", form->name, fault);
            ck_assert_msg(form_named(form->name) == form, "two forms are named %s", form->name);
        }
    }
}

static const struct {
    Form form;
    const char *fault;
} FAULTY[] = {
    {{.command = "smite", ASKS({WHO})}, "there is no command smite"},
    {{.command = "luck lend", ASKS({WHO})}, "there is no command luck lend"},
    {{.command = "kill --twice", ASKS({WHO})}, "no option --twice"},
    {{.command = "kill", ASKS({WHO}, {"With", .option = "--with"})}, "no option --with"},
    {{.command = "kill", ASKS({WHO}, {"By", "--by", .asks = ASK_SWITCH})}, "--by takes a value"},
    {{.command = "kill", ASKS({WHO}, {"Secret", .option = "--secret"})}, "--secret takes no value"},
    {{.command = "kill", ASKS({WHO}, {.label = "How"})}, "it gives 2 words"},
    {{.command = "damage", ASKS({WHO})}, "it gives 1 words"},
    {{.command = "add", ASKS({.label = "Name"}, {.option = "--hp"})}, "--hp is no plain field"},
    {{.command = "show", ASKS({WHO})}, "no option --note"},
};

TEST_EACH(a_form_that_does_is_caught, FAULTY)
{
    assert_contains(fault_of(&FAULTY[_i].form), FAULTY[_i].fault);
}

/* So that every placeholder of a field's choices has something to stand for. */
static void set_a_full_table(void)
{
    run("add Osk" HUMAN "--class cleric:1");
    run("retire Osk");
    run("effect add Brom bless");
    run("charm add Brom light 1");
    run("item add Brom rope");
    run("item add Brom dagger --unidentified knife");
    run("equip Brom dagger");
    run("item add Brom torch");
    run("feat add Brom cleave");
    run("skill add Brom dagger");
    run("spell learn Mira sleep");
    run("table define Noises '1-6 dripping'");
    run("encounter add Gate '4 skeleton'");
    run("skirmish start");
    run("skirmish add Trooper red trooper");
}

TEST(every_form_starts_and_each_list_of_choices_is_known)
{
    set_a_full_table();
    for (const FormArea *const *area = FORM_AREAS; *area; area++) {
        const Actor *actor = actor_on(*area == &SPELLBOOK_FORMS ? "Mira" : "Brom");
        for (int i = 0; i < (*area)->forms.count; i++) {
            Filling filling = start_form(actor, (*area)->forms.items[i].name);
            ck_assert(!filling.form->is_a_roll || filling_place_of_dice(&filling) >= 0);
            for (int j = 0; j < filling.answers.count; j++) {
                const Answer *given = &filling.answers.items[j];
                const FormField *field = given->field;
                /* No use of Luck need fit a given kind of roll. */
                ck_assert_msg(!field->choices || asks_luck(field) || given->choices.count > 0,
                              "the form %s: nothing is known as %s", filling.form->name,
                              field->choices);
            }
        }
    }
}

static FormField last_field_with(const char *form, PlainField extra)
{
    PlainFields plain = plain_fields(&test_arena);
    VEC_PUSH(&test_arena, &plain, extra);
    FormFields fields = form_fields(&test_arena, form_named(form), plain);
    return fields.items[fields.count - 1];
}

TEST(a_new_plain_field_comes_to_the_forms_that_its_row_names)
{
    PlainField extra = {.paper = &(FieldPaper){.forms = ON_CHARACTER_FORM, .hint = "his bent"},
                        .kind = FIELD_WORD,
                        .word = "alignment",
                        .label = "alignment",
                        .choices = (const char *const[]){"none", "law", "chaos", NULL},
                        .in_add = true};
    FormField field = last_field_with("add", extra);
    ck_assert_str_eq(FORMAT("%s %s %s: %s", field.label, field.option, field.choices, field.hint),
                     "Alignment --alignment law|chaos: his bent");
    ck_assert_int_eq(field.asks, ASK_CHOICE);
    ck_assert_str_ne(last_field_with("monster", extra).label, "Alignment");
    extra.kind = FIELD_BOOL;
    ck_assert_int_eq(last_field_with("add", extra).asks, ASK_SWITCH);
}

TEST(every_plain_field_that_set_takes_is_offered)
{
    const Actor *actor = actor_on("Brom");
    Filling set = start_form(actor, "set");
    Filling write = start_form(actor, "write");
    Words texts = answer_to(&write, "What")->choices;
    ck_assert_str_eq(texts.items[0], "notes");
    PlainFields plain = plain_fields(&test_arena);
    for (int i = 0; i < plain.count; i++) {
        const PlainField *field = &plain.items[i];
        ck_assert(!field->in_set ||
                  words_index(answer_to(&set, "What")->choices, field->word) >= 0);
        ck_assert((field->in_set && field->kind == FIELD_TEXT) ==
                  (words_index(texts, field->word) >= 0));
    }
}

static bool is_on_the_menu(const char *name)
{
    MenuRows rows = forms_open_to(actor_on("Brom"), &test_arena);
    for (int i = 0; i < rows.count; i++)
        if (rows.items[i].form == form_named(name))
            return true;
    return false;
}

TEST(the_menu_goes_by_the_seat_and_by_what_is_being_played)
{
    ck_assert(is_on_the_menu("damage") && is_on_the_menu("create") && !is_on_the_menu("init"));
    ck_assert(is_on_the_menu("skirmish-start") && !is_on_the_menu("skirmish-add"));
    run("skirmish start");
    ck_assert(is_on_the_menu("skirmish-add"));
    sit("Brom");
    ck_assert(is_on_the_menu("save") && !is_on_the_menu("damage") && !is_on_the_menu("create"));
    sit(NULL);
}
