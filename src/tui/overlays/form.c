/* Opening a form, and what keys do in it. */
#include "form.h"

#include <string.h>

#include "luckbook/action/paste.h"
#include "luckbook/action/things.h"

/* An answer can change, and a field can be added, because of another answer. */
static void show_answers(Layer *layer)
{
    FormOverlay *form = layer->state;
    for (int i = 0; i < form->filling.answers.count; i++) {
        if (i == form->blanks.count)
            VEC_PUSH(&layer->arena, &form->blanks,
                     (Blank){.editor.text.arena = &layer->arena, .untouched = true});
        editor_follow(&form->blanks.items[i].editor,
                      text_string(&form->filling.answers.items[i].typed));
    }
}

void form_show(App *app, const Opening *opening)
{
    if (form_is_about_someone(form_named(opening->form)) && !app_needs_someone(app))
        return;
    if (form_named(opening->form)->kind == FORM_OF_DAILY_LIST) {
        daily_list_open(app, app_own(app) ? app_own(app) : app_character(app));
        return;
    }
    Layer *layer = overlay_open(app, &FORM_OVERLAY);
    FormOverlay *form = layer->state;
    form->filling = filling_start(app_actor(app), &layer->arena, opening);
    filling_recall(&form->filling, &app->memory);
    form->stale = true;
    show_answers(layer);
}

void form_open(App *app, const char *name)
{
    switch (form_named(name)->kind) {
    case FORM_OF_FIELDS:
    case FORM_OF_DAILY_LIST:
        form_show(app, &(Opening){.form = name});
        break;
    case FORM_OF_CASTING:
        spell_picker_open(app);
        break;
    case FORM_OF_CREATION:
        creation_open(app);
        break;
    case FORM_OF_SHELVES:
        preparation_open(app);
        break;
    case FORM_OF_RULEBOOK:
        rules_browser_open(app);
        break;
    }
}

void form_update_preview(App *app, Layer *layer)
{
    FormOverlay *form = layer->state;
    if (!form->stale)
        return;
    form->stale = false;
    arena_free(&layer->cache);
    form->preview = filling_preview(app_actor(app), &layer->cache, &form->filling);
    show_answers(layer);
}

static void form_reload(App *app, Layer *layer)
{
    (void)app;
    FormOverlay *form = layer->state;
    form->stale = true;
}

static void form_step(App *app, Layer *layer, int rows)
{
    Filling *filling = &((FormOverlay *)layer->state)->filling;
    form_update_preview(app, layer); /* which may bring the field for dice */
    int count = filling->answers.count;
    filling->focus = (filling->focus + rows + count) % count;
    if (app_own(app) && asks_doer(filling->answers.items[filling->focus].field))
        filling->focus = rows < 0 ? count - 1 : 1; /* a player can name nobody else */
}

static void submit(App *app, Layer *layer)
{
    FormOverlay *form = layer->state;
    int missing = filling_missing(&form->filling);
    if (missing >= 0) {
        form->filling.focus = missing;
        return;
    }
    form_update_preview(app, layer);
    if (form->preview.failure) {
        if (form->filling.at_fault >= 0)
            form->filling.focus = form->filling.at_fault;
        app_complain(app, "Nothing was recorded. Change the form, or press Esc.");
        return;
    }
    filling_remember(&app->arena, &form->filling, &app->memory);
    app_send(app, filling_words(&app->scratch, &form->filling), layer);
}

static bool turn_switch(const Answer *answer, Blank *blank, int key)
{
    bool turns = key == ' ' || key == PRESS_LEFT || key == PRESS_RIGHT;
    if (!turns && key != 'y' && key != 'n')
        return false;
    bool on = turns ? answer_is_empty(answer) : key == 'y';
    editor_set(&blank->editor, on ? "yes" : "");
    return true;
}

const char *blank_sought(const Blank *blank)
{
    return blank->sought ? blank->sought : editor_text(&blank->editor);
}

/* The arrows go through what fits the letters that he typed, though they replace those letters. */
static bool browse_things(App *app, Layer *layer, const Answer *answer, Blank *blank, int key)
{
    if (answer->field->asks != ASK_THING)
        return false;
    if (key != PRESS_LEFT && key != PRESS_RIGHT) {
        blank->sought = NULL;
        return false;
    }
    const char *typed = editor_text(&blank->editor);
    if (!blank->sought && *typed && (key == PRESS_LEFT || blank->editor.cursor < strlen(typed)))
        return false;
    ThingOffers offers = thing_offers(app_actor(app), &app->scratch, blank_sought(blank));
    if (offers.count == 0)
        return false;
    FormField needed = {.needed = true};
    Answer among = {&needed, answer->typed, .chosen = true};
    for (int i = 0; i < offers.count; i++)
        VEC_PUSH(&app->scratch, &among.choices, offers.items[i].name);
    if (!blank->sought)
        blank->sought = arena_text(&layer->arena, typed);
    editor_set(&blank->editor,
               answer_next_choice(&app->scratch, &among, key == PRESS_LEFT ? -1 : 1));
    blank->untouched = false;
    return true;
}

/* True if it now holds a new answer. */
static bool blank_press(Arena *arena, const Answer *answer, Blank *blank, Key key)
{
    if (answer->field->asks == ASK_SWITCH)
        return turn_switch(answer, blank, key.code);
    bool sideways = key.code == PRESS_LEFT || key.code == PRESS_RIGHT;
    bool cycles = blank->untouched || answer->field->asks == ASK_CHOICE || answer_is_empty(answer);
    if (sideways && cycles && answer->choices.count > 0) {
        editor_set(&blank->editor,
                   answer_next_choice(arena, answer, key.code == PRESS_LEFT ? -1 : 1));
        blank->untouched = true;
        return true;
    }
    bool replaces = blank->untouched && key.text && key.code != ','; /* a comma adds to a list */
    if (replaces)
        editor_set(&blank->editor, "");
    blank->untouched = false;
    return editor_press(&blank->editor, key) || replaces;
}

/* A digit that can be no part of the choice or target being typed is the table's roll. */
static bool starts_roll(Arena *arena, const Answer *answer, const Blank *blank, int key)
{
    Asking asks = answer->field->asks;
    if (key < '0' || key > '9' || (asks != ASK_CHOICE && asks != ASK_TARGET))
        return false;
    const char *typed = blank->untouched ? "" : text_slug(arena, editor_text(&blank->editor));
    for (int i = 0; i < answer->choices.count; i++) {
        const char *choice = text_slug(arena, answer->choices.items[i]);
        if (*choice == (*typed ? *typed : key) && strpbrk(choice, "0123456789"))
            return false;
    }
    return true;
}

static void form_type(App *app, Layer *layer, Key key)
{
    FormOverlay *form = layer->state;
    Filling *filling = &form->filling;
    Arena *arena = &app->scratch;
    if (form_takes_as_block(filling->form, key.pasted)) {
        paste_open(app, key.pasted, SHELF_BESTIARY, layer);
        return;
    }
    if (filling->form->is_a_roll && starts_roll(arena, &filling->answers.items[filling->focus],
                                                &form->blanks.items[filling->focus], key.code))
        filling->focus = filling_place_of_dice(filling);
    Blank *blank = &form->blanks.items[filling->focus];
    const Answer *answer = &filling->answers.items[filling->focus];
    if (!browse_things(app, layer, answer, blank, key.code) &&
        !blank_press(arena, answer, blank, key))
        return;
    filling_answer(app_actor(app), arena, filling, filling->focus, editor_text(&blank->editor));
    form->stale = true;
    show_answers(layer);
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
    .state_size = sizeof(FormOverlay),
    .draw = form_draw,
    .step = form_step,
    .act = form_act,
    .type = form_type,
    .reload = form_reload,
};
