/* A form is a command with its words laid out as fields. */
#ifndef LUCKBOOK_ACTION_FORM_H
#define LUCKBOOK_ACTION_FORM_H

#include "luckbook/action/actor.h"
#include "luckbook/model/paper.h"

typedef enum {
    ASK_TEXT,
    ASK_CHOICE,   /* one of `choices`, by its first letters or the arrows */
    ASK_THING,    /* any text, completed from the catalogue */
    ASK_CASTING,  /* the spell that is cast, which decides what Luck is offered */
    ASK_SWITCH,   /* gives its option or nothing */
    ASK_CLASSES,  /* takes "fighter 5" for fighter:5 */
    ASK_NAME,     /* starts empty */
    ASK_WHO,      /* starts as the selected character */
    ASK_BLEEDING, /* starts as the selected character, or else as one who is bleeding */
    ASK_DEAD,     /* the same, for one who is dead */
    ASK_STRUCK,   /* the same, for one on whom a hit waits */
    ASK_SHIELDED, /* the same, for one with a shield */
    ASK_PRIEST,   /* the same, for one who turns the undead */
    ASK_TARGET,   /* starts as the likeliest foe of the form's ASK_WHO */
    ASK_WHO_ALL,  /* starts as the marked, or else the selected */
    ASK_MARKED,   /* starts as the marked, or else empty */
    ASK_PARTNER,  /* starts as one who is marked, other than the selected */
    ASK_FIGURE,   /* starts as the selected figure of the skirmish */
} Asking;

typedef struct {
    const char *label;  /* NULL for a plain field of the sheet, whose own row says the rest */
    const char *option; /* NULL for a word of the command itself, given in the fields' order */
    const char *hint;
    Asking asks;
    bool needed;
    const char *choices; /* a placeholder such as "RACE", or the choices with | between them */
    const char *initial;
    bool remembered;   /* starts as it was last answered */
    bool given_empty;  /* left empty, it is still a word of the command */
    Occasion occasion; /* the roll that the choices of a FITTING_USE must fit */
} FormField;

typedef enum {
    FORM_OF_FIELDS,
    FORM_OF_CASTING,    /* a spell is picked first, as casting.h says */
    FORM_OF_CREATION,   /* it is filled in step by step, as creation.h says */
    FORM_OF_RULEBOOK,   /* it is a search of the rules */
    FORM_OF_DAILY_LIST, /* it is edited as daily_list.h says */
    FORM_OF_SHELVES,    /* it is the preparation: encounters, the bestiary and random tables */
} FormKind;

typedef struct {
    const char *name, *title, *about;
    const char *command;
    LIST(FormField) fields; /* a note, and the table's dice, are added to these */
    bool names_its_rolls;   /* so it has no --roll */
    bool is_a_roll;         /* it has a TABLE_ROLLED field, to which a stray digit goes */
    bool takes_no_note;     /* it is one, or it records nothing */
    bool founds_campaign;
    bool is_the_dms;  /* though a player has some other use of its command */
    int plain_fields; /* it also asks for those with this among their `forms`, as ON_MONSTER_FORM */
    FormKind kind;
} Form;

typedef struct {
    const char *title;
    LIST(Form) forms;
} FormArea;

extern const FormArea HARM_FORMS, CURE_FORMS, LUCK_FORMS, TIME_FORMS, PARTY_FORMS, SHEET_FORMS,
    THING_FORMS, TREASURE_FORMS, SKILL_FORMS, TABLE_FORMS, FIGHT_FORMS, ROLL_FORMS, CASTING_FORMS,
    ADEPT_FORMS, SKIRMISH_FORMS;
extern const FormArea SPELL_LIBRARY_FORMS, FILE_FORMS;
extern const FormArea SPELLBOOK_FORMS;
extern const FormArea DUNGEON_FORMS, PREPARATION_FORMS;
extern const FormArea *const FORM_AREAS[]; /* ends in NULL */

/* NULL if there is none. */
const Form *form_named(const char *name);
typedef VEC(FormField) FormFields;

/* Its own, and then those of the `plain` ones that belong on it and have no place there yet. */
FormFields form_fields(Arena *arena, const Form *form, PlainFields plain);
/* Whether it starts with a character, and so needs somebody to be in play. */
bool form_is_about_someone(const Form *form);
bool asks_who(const FormField *field);
/* Of those, the ones in which a player can name only his own character. */
bool asks_doer(const FormField *field);
bool form_is_open_to(Arena *arena, const Form *form, SeatKind seat);
bool asks_luck(const FormField *field);
bool asks_check(const FormField *field);

typedef struct {
    const char *heading;
    const Form *form;
} MenuRow;

typedef VEC(MenuRow) MenuRows;

/* The forms that he may use now. Those under one heading are neighbours. */
MenuRows forms_open_to(const Actor *actor, Arena *arena);

#endif
