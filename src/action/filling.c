/* Starting a form, answering it, and looking at what it would do. */
#include <assert.h>
#include <string.h>

#include "action/forms/fields.h"
#include "answers.h"
#include "luckbook/command/in_play.h"

static const FormField NOTE_FIELD = {"Note", "--note", .hint = "kept with it in the ledger"};
static const FormField SHEET_NOTE_FIELD = {"Note", "--notes", .hint = "kept on the sheet"};
static const FormField DICE_FIELD = {TABLE_ROLLED("the bare totals, as 7 or 7,2")};

/* These join a form once its command's error points to them. */
static const FormField WAYS_OUT[] = {
    {BURN_LIFE},
    {"Secret", "--secret", "for the DM alone", .asks = ASK_SWITCH},
};

static const Tables *tables_of(const Actor *actor)
{
    return actor->state ? &actor->state->tables : NULL;
}

static Words choices_offered(const Actor *actor, Arena *scratch, const Filling *filling,
                             const FormField *field)
{
    return choices_in_play(filling->arena, tables_of(actor), field->choices,
                           choices_for(actor, scratch, filling, field));
}

static void add_answer(const Actor *actor, Arena *scratch, Filling *filling, const FormField *field)
{
    Answer answer = {
        .field = field,
        .typed.arena = filling->arena,
        .choices = choices_offered(actor, scratch, filling, field),
    };
    retype(&answer.typed, initial_value(actor, scratch, field));
    VEC_PUSH(filling->arena, &filling->answers, answer);
}

int filling_place(const Filling *filling, const char *label)
{
    int place = filling->answers.count - 1;
    while (place >= 0 && !text_equal(filling->answers.items[place].field->label, label))
        place--;
    return place;
}

static bool is_left_out(const Opening *opening, const FormField *field)
{
    for (int i = 0; i < opening->presets.count; i++)
        if (text_equal(opening->presets.items[i].label, field->label))
            return opening->presets.items[i].left_out;
    return false;
}

static void apply_preset(const Actor *actor, Arena *scratch, Filling *filling, const Preset *preset)
{
    int place = filling_place(filling, preset->label);
    assert(place >= 0);
    Answer *answer = &filling->answers.items[place];
    FormField *field = arena_copy(filling->arena, answer->field, sizeof *field);
    field->needed |= preset->needed;
    if (preset->hint)
        field->hint = arena_text(filling->arena, preset->hint);
    answer->field = field;
    if (preset->value)
        filling_answer(actor, scratch, filling, place, preset->value);
}

/* On the target if there is one, and otherwise past whom the form is about. */
static int usual_focus(const Filling *filling)
{
    for (int i = 0; i < filling->answers.count; i++)
        if (filling->answers.items[i].field->asks == ASK_TARGET)
            return i;
    const Form *form = filling->form;
    const FormField *first = filling->answers.items->field;
    return form_is_about_someone(form) || (first->asks == ASK_MARKED && first->initial) ||
           first->asks == ASK_FIGURE;
}

Filling filling_start(const Actor *actor, Arena *arena, const Opening *opening)
{
    const Form *form = form_named(opening->form);
    assert(form && (actor->selected || !form_is_about_someone(form)));
    Arena scratch = {0};
    Filling filling = {.arena = arena, .form = form, .at_fault = -1};
    FormFields fields = form_fields(arena, form, plain_fields(arena));
    for (int i = 0; i < fields.count; i++)
        if (option_in_play(tables_of(actor), fields.items[i].option) &&
            command_option_is_open_to(arena, form->command, fields.items[i].option,
                                      actor->console->seat) &&
            !is_left_out(opening, &fields.items[i]))
            add_answer(actor, &scratch, &filling, &fields.items[i]);
    if (!form->takes_no_note && !form->founds_campaign)
        add_answer(actor, &scratch, &filling, form->plain_fields ? &SHEET_NOTE_FIELD : &NOTE_FIELD);
    follow_answers(actor, &scratch, &filling);
    for (int i = 0; i < opening->presets.count; i++)
        if (!opening->presets.items[i].left_out)
            apply_preset(actor, &scratch, &filling, &opening->presets.items[i]);
    arena_free(&scratch);

    filling.focus =
        opening->focus ? filling_place(&filling, opening->focus) : usual_focus(&filling);
    assert(filling.focus >= 0);
    return filling;
}

void filling_answer(const Actor *actor, Arena *arena, Filling *filling, int place,
                    const char *typed)
{
    Answer *answer = &filling->answers.items[place];
    retype(&answer->typed, typed);
    answer->chosen = true;
    /* What a field offers can depend on whom the form is about, and on what he checks or casts. */
    bool bears_on_others =
        asks_who(answer->field) || asks_check(answer->field) || answer->field->asks == ASK_CASTING;
    for (int i = 0; bears_on_others && i < filling->answers.count; i++) {
        Answer *other = &filling->answers.items[i];
        other->choices = choices_offered(actor, arena, filling, other->field);
    }
    follow_answers(actor, arena, filling);
}

static void add_ways_out(const Actor *actor, Arena *arena, Filling *filling, const char *failure)
{
    for (int i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        const char *option = WAYS_OUT[i].option;
        if (strstr(failure, arena_printf(arena, " %s", option)) &&
            place_of_option(filling, option) < 0)
            add_answer(actor, arena, filling, &WAYS_OUT[i]);
    }
    FormFields lacking = fields_lacking(arena, filling, failure);
    for (int i = 0; i < lacking.count; i++)
        add_answer(actor, arena, filling, &lacking.items[i]);
}

static AskedList asked_by(Arena *arena, const Filling *filling)
{
    AskedList asked = {0};
    for (int i = 0; i < filling->answers.count; i++) {
        const Answer *answer = &filling->answers.items[i];
        const FormField *field = answer->field;
        VEC_PUSH(arena, &asked,
                 (Asked){field->label, field->option, answer_value(arena, answer),
                         field->asks == ASK_SWITCH});
    }
    return asked;
}

Preview filling_preview(const Actor *actor, Arena *arena, Filling *filling)
{
    filling->at_fault = -1;
    if (filling_missing(filling) >= 0 || filling->form->founds_campaign)
        return (Preview){0};
    Preview preview = preview_command(actor, arena, filling_words(arena, filling));
    if (preview.unrolled.count > 0 && filling_place_of_dice(filling) < 0 &&
        !filling->form->names_its_rolls)
        add_answer(actor, arena, filling, &DICE_FIELD);
    if (preview.failure) {
        add_ways_out(actor, arena, filling, preview.failure);
        Failure failure = failure_among(arena, asked_by(arena, filling), preview.failure);
        preview.failure = failure.text;
        filling->at_fault = failure.at_fault;
    }
    return preview;
}
