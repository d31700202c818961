#include "luckbook/model/shape.h"

#include <string.h>

static bool is_named(const Field *field, const char *name)
{
    return field->name[0] == name[0] && strcmp(field->name, name) == 0;
}

const Field *shape_field_near(const Shape *shape, const char *name, int near)
{
    const Field *fields = shape->fields.items;
    int count = shape->fields.count;
    for (int up = min_int(near, count), down = up - 1; up < count || down >= 0; up++, down--) {
        if (up < count && is_named(&fields[up], name))
            return &fields[up];
        if (down >= 0 && is_named(&fields[down], name))
            return &fields[down];
    }
    return NULL;
}

const Field *shape_field(const Shape *shape, const char *name)
{
    return shape_field_near(shape, name, 0);
}

const void *field_record(const Field *field, const void *record)
{
    return (const char *)record + field->offset;
}

static size_t field_size(const Field *field)
{
    switch (field->type) {
    case FIELD_INT:
    case FIELD_WORD:
        return sizeof(int);
    case FIELD_MINUTE:
        return sizeof(Minute);
    case FIELD_BOOL:
        return sizeof(bool);
    case FIELD_TEXT:
    case FIELD_DICE:
        return sizeof(const char *);
    case FIELD_NUMBERS:
    case FIELD_LIST:
        return sizeof(AnyList);
    case FIELD_RECORD:
        break;
    }
    return field->shape->size;
}

int64_t field_number(const Field *field, const void *record)
{
    const void *value = field_record(field, record);
    if (field->type == FIELD_MINUTE)
        return *(const Minute *)value;
    if (field->type == FIELD_BOOL)
        return *(const bool *)value;
    return *(const int *)value;
}

void field_set_number(const Field *field, void *record, int64_t value)
{
    void *place = (char *)record + field->offset;
    if (field->type == FIELD_MINUTE)
        *(Minute *)place = value;
    else if (field->type == FIELD_BOOL)
        *(bool *)place = value != 0;
    else
        *(int *)place = (int)value;
}

const char *field_text(const Field *field, const void *record)
{
    return *(const char *const *)field_record(field, record);
}

void field_set_text(const Field *field, void *record, const char *text)
{
    memcpy((char *)record + field->offset, &text, sizeof text);
}

AnyList field_list(const Field *field, const void *record)
{
    AnyList list;
    memcpy(&list, field_record(field, record), sizeof list);
    return list;
}

void field_set_list(const Field *field, void *record, AnyList list)
{
    memcpy((char *)record + field->offset, &list, sizeof list);
}

const void *field_member(const Field *field, AnyList list, int index)
{
    size_t size = field->type == FIELD_LIST ? field->shape->size : sizeof(int);
    return (const char *)list.items + (size_t)index * size;
}

void field_copy(const Field *field, void *to, const void *from)
{
    memcpy((char *)to + field->offset, field_record(field, from), field_size(field));
}

void field_clear(const Field *field, void *record)
{
    memset((char *)record + field->offset, 0, field_size(field));
}

static bool records_equal(const Shape *shape, const void *a, const void *b)
{
    for (int i = 0; i < shape->fields.count; i++)
        if (!field_equal(&shape->fields.items[i], a, b))
            return false;
    return true;
}

static bool lists_equal(const Field *field, AnyList a, AnyList b)
{
    if (a.count != b.count)
        return false;
    if (a.count == 0 || a.items == b.items)
        return true;
    if (field->type == FIELD_NUMBERS)
        return memcmp(a.items, b.items, (size_t)a.count * sizeof(int)) == 0;
    for (int i = 0; i < a.count; i++)
        if (!records_equal(field->shape, field_member(field, a, i), field_member(field, b, i)))
            return false;
    return true;
}

bool field_equal(const Field *field, const void *a, const void *b)
{
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_DICE:
        return text_equal(field_text(field, a), field_text(field, b));
    case FIELD_NUMBERS:
    case FIELD_LIST:
        return lists_equal(field, field_list(field, a), field_list(field, b));
    case FIELD_RECORD:
        return records_equal(field->shape, field_record(field, a), field_record(field, b));
    default:
        return field_number(field, a) == field_number(field, b);
    }
}

bool field_is_blank(const Field *field, const void *record)
{
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_DICE:
        return field_text(field, record) == NULL;
    case FIELD_NUMBERS:
    case FIELD_LIST:
        return field_list(field, record).count == 0;
    case FIELD_RECORD:
        return record_is_blank(field->shape, field_record(field, record));
    default:
        return field_number(field, record) == 0;
    }
}

bool record_is_blank(const Shape *shape, const void *record)
{
    for (int i = 0; i < shape->fields.count; i++)
        if (!field_is_blank(&shape->fields.items[i], record))
            return false;
    return true;
}

static bool is_within(const Field *field, int64_t value)
{
    return value >= field->least && value <= field->most;
}

static bool list_is_sound(const Field *field, AnyList list)
{
    if (field->required && list.count == 0)
        return false;
    for (int i = 0; i < list.count; i++) {
        const void *member = field_member(field, list, i);
        const Field *wrong = NULL;
        if (field->type == FIELD_LIST ? !shape_is_sound(field->shape, member, &wrong)
                                      : !is_within(field, *(const int *)member))
            return false;
    }
    return true;
}

static bool field_is_sound(const Field *field, const void *record)
{
    const Field *wrong = NULL;
    switch (field->type) {
    case FIELD_INT:
        return is_within(field, field_number(field, record));
    case FIELD_MINUTE:
        return field_number(field, record) >= 0 && field_number(field, record) <= LAST_MINUTE;
    case FIELD_TEXT:
    case FIELD_DICE:
        return !field->required || field_text(field, record) != NULL;
    case FIELD_NUMBERS:
    case FIELD_LIST:
        return list_is_sound(field, field_list(field, record));
    case FIELD_RECORD:
        return shape_is_sound(field->shape, field_record(field, record), &wrong);
    default:
        return true;
    }
}

bool shape_is_sound(const Shape *shape, const void *record, const Field **wrong)
{
    for (int i = 0; i < shape->fields.count; i++) {
        if (!field_is_sound(&shape->fields.items[i], record)) {
            *wrong = &shape->fields.items[i];
            return false;
        }
    }
    return true;
}
