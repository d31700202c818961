/* Opening a form, and what keys do in it. */
#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "form_fields.h"

const FormArea *const FORM_AREAS[] = {&HARM_FORMS,  &CURE_FORMS,     &LUCK_FORMS,  &TIME_FORMS,
                                      &PARTY_FORMS, &SHEET_FORMS,    &FIGHT_FORMS, &ROLL_FORMS,
                                      &ADEPT_FORMS, &SKIRMISH_FORMS, &TABLE_FORMS, NULL};

static const FormField NOTE_FIELD = {"Note", "--note", .hint = "kept with it in the ledger"};
static const FormField DICE_FIELD = {TABLE_ROLLED("the bare totals, as 7 or 7,2")};

const Form *form_named(const char *name)
{
    for (const FormArea *const *area = FORM_AREAS; *area; area++)
        for (int i = 0; i < (*area)->forms.count; i++)
            if (text_equal((*area)->forms.items[i].name, name))
                return &(*area)->forms.items[i];
    return NULL;
}

static void add_answer(App *app, Layer *layer, const FormField *field)
{
    Filling *filling = layer->state;
    Answer answer = {
        .field = field,
        .editor.text.arena = &layer->arena,
        .choices = choices_for(app, &layer->arena, filling, field),
        .untouched = true,
    };
    editor_set(&answer.editor, initial_value(app, field));
    VEC_PUSH(&layer->arena, &filling->answers, answer);
}

Layer *form_open(App *app, const char *name)
{
    const Form *form = form_named(name);
    assert(form);
    const FormField *first = form->fields.count > 0 ? form->fields.items : &NOTE_FIELD;
    bool about_someone = asks_who(first);
    if (about_someone && !app_needs_someone(app))
        return NULL;
    Layer *layer = overlay_open(app, &FORM_OVERLAY);
    Filling *filling = layer->state;
    *filling =
        (Filling){.form = form, .focus = about_someone || first->asks == ASK_FIGURE, .stale = true};
    for (int i = 0; i < form->fields.count; i++)
        add_answer(app, layer, &form->fields.items[i]);
    if (!form->is_a_note && !form->founds_campaign)
        add_answer(app, layer, &NOTE_FIELD);
    follow_answers(app, filling);
    return layer;
}

static int place_of(const Filling *filling, const char *label)
{
    int place = filling->answers.count - 1;
    while (place > 0 && !text_equal(filling->answers.items[place].field->label, label))
        place--;
    return place;
}

void form_fill(Layer *form, const char *label, const char *value)
{
    Filling *filling = form->state;
    Answer *answer = &filling->answers.items[place_of(filling, label)];
    editor_set(&answer->editor, value);
    answer->chosen = true;
}

/* A copy of the field, which this form alone uses from now on. */
static FormField *own_field(Layer *form, const char *label)
{
    Filling *filling = form->state;
    Answer *answer = &filling->answers.items[place_of(filling, label)];
    FormField *field = arena_copy(&form->arena, answer->field, sizeof *field);
    answer->field = field;
    return field;
}

void form_hint(Layer *form, const char *label, const char *hint)
{
    own_field(form, label)->hint = arena_text(&form->arena, hint);
}

void form_require(Layer *form, const char *label)
{
    own_field(form, label)->needed = true;
}

void form_focus(Layer *form, const char *label)
{
    Filling *filling = form->state;
    filling->focus = place_of(filling, label);
}

void form_update_preview(App *app, Layer *layer)
{
    Filling *filling = layer->state;
    if (!filling->stale)
        return;
    filling->stale = false;
    filling->preview = (Preview){0};
    arena_free(&layer->cache);
    if (filling_missing(filling) >= 0 || filling->form->founds_campaign)
        return;
    filling->preview = preview_command(app, &layer->cache, filling_words(&layer->cache, filling));
    if (filling->preview.dice && filling_place_of_dice(filling) < 0 &&
        !filling->form->names_its_rolls)
        add_answer(app, layer, &DICE_FIELD);
}

static void form_reload(App *app, Layer *layer)
{
    (void)app;
    Filling *filling = layer->state;
    filling->stale = true;
}

static void form_step(App *app, Layer *layer, int rows)
{
    Filling *filling = layer->state;
    form_update_preview(app, layer); /* which may bring the field for dice */
    int count = filling->answers.count;
    filling->focus = (filling->focus + rows + count) % count;
    if (app_own(app) && asks_who(filling->answers.items[filling->focus].field))
        filling->focus = rows < 0 ? count - 1 : 1; /* a player can name nobody else */
}

static void submit(App *app, Layer *layer)
{
    Filling *filling = layer->state;
    int missing = filling_missing(filling);
    if (missing >= 0) {
        filling->focus = missing;
        return;
    }
    form_update_preview(app, layer);
    if (filling->preview.failure)
        app_complain(app, "Nothing was recorded. Change the form, or press Esc.");
    else
        app_send(app, filling_words(&app->scratch, filling), layer);
}

/* A field that may be left empty has that as one more choice. */
static void cycle(Arena *arena, Answer *answer, int direction)
{
    Words choices = answer->choices;
    const char *value = answer_value(arena, answer);
    int place = 0;
    while (place < choices.count && !text_equal(choices.items[place], value))
        place++;
    int count = choices.count + (!answer->field->needed || place == choices.count);
    place = (place + direction + count) % count;
    editor_set(&answer->editor, place < choices.count ? choices.items[place] : "");
    answer->untouched = true;
}

static bool turn_switch(Answer *answer, int key)
{
    bool turns = key == ' ' || key == PRESS_LEFT || key == PRESS_RIGHT;
    if (!turns && key != 'y' && key != 'n')
        return false;
    bool on = turns ? answer_is_empty(answer) : key == 'y';
    editor_set(&answer->editor, on ? "yes" : "");
    return true;
}

/* True if the answer has changed. */
static bool answer_press(Arena *arena, Answer *answer, Key key)
{
    if (answer->field->asks == ASK_SWITCH)
        return turn_switch(answer, key.code);
    bool sideways = key.code == PRESS_LEFT || key.code == PRESS_RIGHT;
    bool cycles = answer->untouched || answer->field->asks == ASK_CHOICE || answer_is_empty(answer);
    if (sideways && cycles && answer->choices.count > 0) {
        cycle(arena, answer, key.code == PRESS_LEFT ? -1 : 1);
        return true;
    }
    if (answer->untouched && key.text && key.code != ',') /* a comma adds to a list of names */
        editor_set(&answer->editor, "");
    answer->untouched = false;
    return editor_press(&answer->editor, key);
}

/* What a field offers can depend on whom the form is about. */
static void renew_choices(App *app, Layer *layer)
{
    Filling *filling = layer->state;
    for (int i = 0; i < filling->answers.count; i++) {
        Answer *answer = &filling->answers.items[i];
        answer->choices = choices_for(app, &layer->arena, filling, answer->field);
    }
}

/* A digit that can be no part of the choice or target being typed is the table's roll. */
static bool starts_roll(Arena *arena, const Answer *answer, int key)
{
    Asking asks = answer->field->asks;
    if (key < '0' || key > '9' || (asks != ASK_CHOICE && asks != ASK_TARGET))
        return false;
    const char *typed = answer->untouched ? "" : text_slug(arena, editor_text(&answer->editor));
    for (int i = 0; i < answer->choices.count; i++) {
        const char *choice = text_slug(arena, answer->choices.items[i]);
        if (*choice == (*typed ? *typed : key) && strpbrk(choice, "0123456789"))
            return false;
    }
    return true;
}

static void form_type(App *app, Layer *layer, Key key)
{
    Filling *filling = layer->state;
    if (filling->form->is_a_roll &&
        starts_roll(&app->scratch, &filling->answers.items[filling->focus], key.code))
        filling->focus = filling_place_of_dice(filling);
    Answer *answer = &filling->answers.items[filling->focus];
    if (!answer_press(&app->scratch, answer, key))
        return;
    answer->chosen = true;
    filling->stale = true;
    if (asks_who(answer->field))
        renew_choices(app, layer);
    follow_answers(app, filling);
}

static bool form_act(App *app, Layer *layer, Verb verb)
{
    if (verb == DO_ACCEPT)
        submit(app, layer);
    else if (verb == DO_LEFT || verb == DO_RIGHT)
        form_type(app, layer, (Key){.code = verb == DO_LEFT ? PRESS_LEFT : PRESS_RIGHT});
    else
        return false;
    return true;
}

const LayerKind FORM_OVERLAY = {
    .name = "Form",
    .state_size = sizeof(Filling),
    .draw = form_draw,
    .step = form_step,
    .act = form_act,
    .type = form_type,
    .reload = form_reload,
};
