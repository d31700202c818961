/* A field as the file holds it: a number, a word, or JSON for a list. */
#include "json_tokens.h"

static Value encode_scalar(const Field *field, const void *record)
{
    if (field->type == FIELD_TEXT || field->type == FIELD_DICE)
        return text_value(field_text(field, record));
    int64_t number = field_number(field, record);
    return field->type == FIELD_WORD ? text_value(field->words[number]) : number_value(number);
}

static void put_field(Text *json, const Field *field, const void *record);

/* How many blank fields start there. */
static int blanks_at(const Field *field, const Field *end, const void *record)
{
    int count = 0;
    while (field + count < end && field_is_blank(field + count, record))
        count++;
    return count;
}

/* A blank field is 0, a run of 20 is 0e20, and those at the end are left off. */
static void put_array(Text *json, const Shape *shape, const void *record)
{
    enum { SHORTEST_RUN = 6 }; /* so that a roll, which other programs read, never has one */
    const Field *end = shape->fields.items + shape->fields.count;
    put_mark(json, '[');
    for (const Field *field = shape->fields.items; field < end; field++) {
        int blanks = blanks_at(field, end, record);
        if (field + blanks == end)
            break;
        if (field > shape->fields.items)
            put_mark(json, ',');
        if (blanks >= SHORTEST_RUN)
            text_add(json, "0e%d,", blanks);
        else
            text_add_bytes(json, "0,0,0,0,0,", 2 * (size_t)blanks);
        field += blanks;
        put_field(json, field, record);
    }
    put_mark(json, ']');
}

static void put_object(Text *json, const Shape *shape, const void *record)
{
    put_mark(json, '{');
    for (int i = 0, written = 0; i < shape->fields.count; i++) {
        const Field *field = &shape->fields.items[i];
        if (field_is_blank(field, record))
            continue;
        if (written++ > 0)
            put_mark(json, ',');
        put_value(json, text_value(field->name));
        put_mark(json, ':');
        put_field(json, field, record);
    }
    put_mark(json, '}');
}

static void put_record(Text *json, const Shape *shape, const void *record)
{
    (shape->terse ? put_array : put_object)(json, shape, record);
}

static void put_list(Text *json, const Field *field, AnyList list)
{
    put_mark(json, '[');
    for (int i = 0; i < list.count; i++) {
        const void *member = field_member(field, list, i);
        if (i > 0)
            put_mark(json, ',');
        if (field->type == FIELD_LIST)
            put_record(json, field->shape, member);
        else
            put_value(json, number_value(*(const int *)member));
    }
    put_mark(json, ']');
}

static void put_field(Text *json, const Field *field, const void *record)
{
    if (field->type == FIELD_RECORD)
        put_record(json, field->shape, field_record(field, record));
    else if (is_compound(field))
        put_list(json, field, field_list(field, record));
    else
        put_value(json, encode_scalar(field, record));
}

Value field_encode(Arena *arena, const Field *field, const void *record, bool keep_blank)
{
    if (!record || (!keep_blank && field_is_blank(field, record)))
        return (Value){0};
    if (!is_compound(field))
        return encode_scalar(field, record);
    Text json = {.arena = arena};
    put_field(&json, field, record);
    return text_value(text_string(&json));
}
