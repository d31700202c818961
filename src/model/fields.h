/* Shorthands for the rows of a Shape. They describe members of the struct that RECORD names. */
#ifndef LUCKBOOK_MODEL_FIELDS_H
#define LUCKBOOK_MODEL_FIELDS_H

#include "luckbook/base/limits.h"
#include "luckbook/model/shape.h"

#define FIELD(key, member, kind) .name = (key), .offset = offsetof(RECORD, member), .type = (kind)

#define INT(key, member, low, high) FIELD(key, member, FIELD_INT), .least = (low), .most = (high)
#define COUNT(key, member) INT(key, member, 0, LIMIT_TOTAL)
#define SIGNED(key, member) INT(key, member, -LIMIT_TOTAL, LIMIT_TOTAL)
#define MINUTE(key, member) FIELD(key, member, FIELD_MINUTE)
#define BOOL(key, member) FIELD(key, member, FIELD_BOOL)
#define WORD(key, member, choices) FIELD(key, member, FIELD_WORD), .words = (choices)
#define TEXT(key, member) FIELD(key, member, FIELD_TEXT)
#define NAME(key, member) TEXT(key, member), .required = true
#define DICE(key, member) FIELD(key, member, FIELD_DICE), .required = true
#define NUMBERS(key, member, low, high) \
    FIELD(key, member, FIELD_NUMBERS), .least = (low), .most = (high)
#define LIST_FIELD(key, member, item) FIELD(key, member, FIELD_LIST), .shape = &(item)

#define TERSE_SHAPE(kind, rows)                                                        \
    {                                                                                  \
        .name = (kind), .size = sizeof(RECORD), .fields = LIST_OF(rows), .terse = true \
    }
#define SHAPE(kind, rows)                                               \
    {                                                                   \
        .name = (kind), .size = sizeof(RECORD), .fields = LIST_OF(rows) \
    }

#endif
