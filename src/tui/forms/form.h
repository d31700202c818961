/* A form is a command with its words laid out as fields. */
#ifndef LUCKBOOK_TUI_FORMS_FORM_H
#define LUCKBOOK_TUI_FORMS_FORM_H

#include "luckbook/view/choices.h"
#include "tui/overlays/overlays.h"
#include "tui/widgets/editor.h"

typedef enum {
    ASK_TEXT,
    ASK_CHOICE,   /* one of `choices`, by its first letters or the arrows */
    ASK_SWITCH,   /* gives its option or nothing */
    ASK_CLASSES,  /* takes "fighter 5" for fighter:5 */
    ASK_NAME,     /* starts empty */
    ASK_WHO,      /* starts as the selected character */
    ASK_BLEEDING, /* starts as the selected character, or else as one who is bleeding */
    ASK_DEAD,     /* the same, for one who is dead */
    ASK_STRUCK,   /* the same, for one on whom a hit waits */
    ASK_SHIELDED, /* the same, for one with a shield */
    ASK_TARGET,   /* starts as the likeliest foe of the form's ASK_WHO */
    ASK_WHO_ALL,  /* starts as the marked, or else the selected */
    ASK_MARKED,   /* starts as the marked, or else empty */
    ASK_FIGURE,   /* starts as the selected figure of the skirmish */
} Asking;

typedef struct {
    const char *label;
    const char *option; /* NULL for a word of the command itself, given in the fields' order */
    const char *hint;
    Asking asks;
    bool needed;
    const char *choices; /* a placeholder such as "RACE", or the choices with | between them */
    const char *initial;
    bool given_empty;  /* left empty, it is still a word of the command */
    Occasion occasion; /* the roll that the choices of a FITTING_USE must fit */
} FormField;

typedef struct {
    const char *name, *title, *about;
    const char *command;
    LIST(FormField) fields; /* a note, and the table's dice, are added to these */
    bool names_its_rolls;   /* so it has no --roll */
    bool is_a_roll;         /* it has a TABLE_ROLLED field, to which a stray digit goes */
    bool is_a_note;
    bool founds_campaign;
} Form;

typedef struct {
    const char *title;
    LIST(Form) forms;
} FormArea;

extern const FormArea HARM_FORMS, CURE_FORMS, LUCK_FORMS, TIME_FORMS, PARTY_FORMS, SHEET_FORMS,
    TABLE_FORMS, FIGHT_FORMS, ROLL_FORMS, ADEPT_FORMS, SKIRMISH_FORMS;
extern const FormArea *const FORM_AREAS[]; /* ends in NULL */

const Form *form_named(const char *name);
/* NULL, with a message, if it needs a character and nobody is in play. */
Layer *form_open(App *app, const char *name);
/* Fields are named by their labels. */
void form_fill(Layer *form, const char *label, const char *value);
void form_hint(Layer *form, const char *label, const char *hint);
void form_require(Layer *form, const char *label);
void form_focus(Layer *form, const char *label);

/* A form as it is being filled in. */

typedef struct {
    const FormField *field;
    Editor editor;
    Words choices;
    bool untouched; /* it holds a value that typing replaces */
    bool chosen;    /* so it no longer follows the other answers */
} Answer;

typedef struct {
    const Form *form;
    VEC(Answer) answers;
    int focus, top;

    bool stale; /* `preview` is out of date */
    Preview preview;
} Filling;

/* form_choices.c */
bool asks_who(const FormField *field);
bool asks_luck(const FormField *field);
const char *initial_value(App *app, const FormField *field);
Words choices_for(App *app, Arena *arena, const Filling *filling, const FormField *field);
/* With commas between, and what each costs if they are uses of Luck. */
const char *choices_shown(App *app, const Answer *answer);
/* Brings up to date the fields that start from what others say. */
void follow_answers(App *app, Filling *filling);

bool answer_is_empty(const Answer *answer);
/* What was typed, completed where it starts a choice. */
const char *answer_value(Arena *arena, const Answer *answer);
/* The first needed field that is empty, or -1. */
int filling_missing(const Filling *filling);
/* The field for the table's dice, or -1. */
int filling_place_of_dice(const Filling *filling);
Words filling_words(Arena *arena, const Filling *filling);
void form_update_preview(App *app, Layer *layer);
void form_draw(App *app, Layer *layer, Rect area);

#endif
