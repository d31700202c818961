/* How people type and read a character's fields. Each row of CHARACTER_SHAPE says it once, and
 * `add`, `set`, spreadsheets, forms, the sheet, JSON and the ledger all work from that. */
#ifndef LUCKBOOK_MODEL_PAPER_H
#define LUCKBOOK_MODEL_PAPER_H

#include "luckbook/model/character.h"

/* In the sheet's order. What a fight needs comes first, since a small screen shows no more. */
typedef enum {
    SECTION_NONE,
    SECTION_WEAPONS,
    SECTION_ABILITIES,
    SECTION_COMBAT,
    SECTION_SAVES,
    SECTION_HIT_POINTS,
    SECTION_LUCK,
    SECTION_LIFE,
    SECTION_EFFECTS,
    SECTION_COMING_UP,
    SECTION_COINS,
    SECTION_GEAR,
    SECTION_SKILLS,
    SECTION_FEATS,
    SECTION_ADEPT,
    SECTION_CHARMS,
    SECTION_DERIVED,
    SECTION_FIELD,
    SECTION_LEVELS,
    SECTION_AGE,
    SECTION_ABOUT,
    SECTION_NOTES,
    SECTION_SPELLS, /* every section of that page */
    SECTION_COUNT,
} Section;

typedef enum { BY_ADD_AND_SET, BY_ADD_ALONE, BY_SET_ALONE } Typing;

/* The forms that add somebody. */
enum { ON_CHARACTER_FORM = 1, ON_MONSTER_FORM = 2 };

typedef struct FieldPaper {
    /* The x of `add --x` and `set NAME x`, and with _ for - its JSON key. NULL: its stored name. */
    const char *word;
    const char *headings; /* a spreadsheet's other names for it, as "gp goldpieces" */
    bool plain;           /* if not, code of its own reads and shows it, and the rest is unused */

    Typing typing;
    bool rolled;          /* `add` takes dice for it too */
    bool zero_is_unknown; /* so 0 can't be typed, and is null in JSON */
    bool out_of_game;     /* of the real table: no NPC has it, and it gives no NPC away */
    int forms;
    const char *hint;

    Section section;   /* it has a row there unless it is blank */
    const char *why;   /* beside its value */
    const char *rule;  /* that `why` comes from */
    const char *offer; /* "a background": the sheet offers to add it while it is blank */
    bool quiet;        /* its own rule words each change, so an entry has no "3 → 5" */
} FieldPaper;

/* A number (FIELD_INT), a word from a list (FIELD_WORD), a text (FIELD_TEXT) or a flag
 * (FIELD_BOOL), with what its row leaves unsaid filled in. */
typedef struct {
    const Field *field;
    const FieldPaper *paper;
    FieldType kind;
    const char *word;
    const char *label;          /* as in the middle of a sentence */
    const char *const *choices; /* NULL-terminated; the first stands for a blank */
    int least, most;            /* of a number that is typed */
    bool in_add, in_set;
} PlainField;

typedef VEC(PlainField) PlainFields;

bool field_is_plain(const Field *field);
PlainField plain_field(const Field *field);
PlainFields plain_fields(Arena *arena);
/* NULL if none of them has that word. */
const PlainField *plain_field_named(PlainFields fields, const char *word);
/* His value, as `set` takes it. A blank text is NULL. */
const char *plain_value(Arena *arena, const PlainField *plain, const Character *character);

/* `field` must have a FieldPaper. */
const char *field_word(const Field *field);
/* The flag that keeps a text for the DM alone, or NULL if that field has none. */
bool *field_secrecy(const Field *field, Character *character);
/* Whether it is text in the DM's own words, which could name somebody hidden. */
bool field_tells_story(const Field *field);

#endif
