/* Describes a struct field by field, so that comparing, checking, storing and undoing are each
 * written once. A field is blank when it is zero, NULL or empty, and blank fields aren't stored. */
#ifndef LUCKBOOK_MODEL_SHAPE_H
#define LUCKBOOK_MODEL_SHAPE_H

#include <stdint.h>

#include "luckbook/base/text.h"

/* Game time, counted from the campaign's start. As a timer, 0 means "not running". */
typedef int64_t Minute;

#define LAST_MINUTE ((Minute)1000000000000)

typedef enum {
    FIELD_INT,     /* int, from `least` to `most` */
    FIELD_MINUTE,  /* Minute */
    FIELD_BOOL,    /* bool */
    FIELD_WORD,    /* an enum, stored as one of `words` */
    FIELD_TEXT,    /* const char * */
    FIELD_DICE,    /* const char *, a number or dice */
    FIELD_NUMBERS, /* Numbers, each from `least` to `most` */
    FIELD_RECORD,  /* a struct of `shape` */
    FIELD_LIST,    /* a LIST of `shape` */
} FieldType;

/* Whose number a rule's figure is. */
typedef enum { MARK_SOURCE, MARK_RULING, MARK_DEFAULT } Mark;

/* Who may see a character's field. Of a list, the veil may keep back parts besides. */
typedef enum {
    SEEN_BY_DM,
    SEEN_BY_PARTY, /* every seat, if he is a player character; the DM alone, if an NPC */
    SEEN_BY_ALL,   /* every seat, on an NPC too */
} Audience;

typedef struct Field {
    const char *name;
    size_t offset;
    FieldType type;
    int least, most;
    const char *const *words; /* NULL-terminated */
    const struct Shape *shape;
    bool required; /* text that must not be missing */
    /* For the fields of the rule tables: */
    Mark mark;
    const char *rule;
    const char *about;
    /* For a character's: */
    Audience audience;
    size_t secrecy;                 /* the offset of the flag that keeps this text secret, or 0 */
    const char *label;              /* what people call it, if not by its name */
    const struct FieldPaper *paper; /* NULL unless people type it */
} Field;

typedef struct Shape {
    const char *name;
    size_t size;
    LIST(Field) fields;
    /* Stored as an array of its values, without their names, since a ledger holds so many. Its
     * usual fields come first, and a new one goes last. */
    bool terse;
} Shape;

/* A LIST of any type. */
typedef struct {
    const void *items;
    int count;
} AnyList;

const Field *shape_field(const Shape *shape, const char *name);
/* The same, looking outwards from the place `near`: fields that are stored together are listed
 * together. */
const Field *shape_field_near(const Shape *shape, const char *name, int near);
/* Whether every field is within its bounds; if not, `*wrong` is the first that isn't. */
bool shape_is_sound(const Shape *shape, const void *record, const Field **wrong);
bool record_is_blank(const Shape *shape, const void *record);

/* FIELD_INT, FIELD_MINUTE, FIELD_BOOL and FIELD_WORD. */
int64_t field_number(const Field *field, const void *record);
void field_set_number(const Field *field, void *record, int64_t value);
/* FIELD_TEXT and FIELD_DICE. */
const char *field_text(const Field *field, const void *record);
void field_set_text(const Field *field, void *record, const char *text);
/* FIELD_NUMBERS and FIELD_LIST. */
AnyList field_list(const Field *field, const void *record);
void field_set_list(const Field *field, void *record, AnyList list);
const void *field_member(const Field *field, AnyList list, int index);
/* FIELD_RECORD. */
const void *field_record(const Field *field, const void *record);

bool field_equal(const Field *field, const void *a, const void *b);
bool field_is_blank(const Field *field, const void *record);
void field_copy(const Field *field, void *to, const void *from);
void field_clear(const Field *field, void *record);

#endif
