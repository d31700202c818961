/* A field from what the file holds, which may be anything. */
#include "json_tokens.h"

static const struct {
    int place; /* in TABLES_SHAPE */
    const unsigned char *json;
} DEFAULT_LISTS[] = {
#include "default_lists.inc"
};

/* Every command reads the rule tables, and few campaigns change their long lists. */
static bool is_default_list(const Field *field, const char *json)
{
    for (int i = 0; i < COUNT_OF(DEFAULT_LISTS); i++)
        if (field == &TABLES_SHAPE.fields.items[DEFAULT_LISTS[i].place])
            return text_equal(json, (const char *)DEFAULT_LISTS[i].json);
    return false;
}

/* "1d8" and the like, which most are. They need no parsing to be known good. */
static bool is_common_dice(const char *text)
{
    return text[0] >= '1' && text[0] <= '9' && text[1] == 'd' && text[2] >= '2' && text[2] <= '9' &&
           !text[3];
}

static bool decode_text(const Field *field, void *record, const char *text)
{
    if (!text)
        return false;
    field_set_text(field, record, text);
    if (field->type == FIELD_TEXT || is_common_dice(text))
        return true;
    Error error = {0};
    DiceRange range;
    return dice_check(text, &range, &error);
}

static bool decode_scalar(const Field *field, void *record, Value value)
{
    if (field->type == FIELD_TEXT || field->type == FIELD_DICE)
        return decode_text(field, record, value.text);
    if (field->type == FIELD_WORD) {
        int index = word_index(field->words, value.text);
        field_set_number(field, record, max_int(0, index));
        return index >= 0;
    }
    field_set_number(field, record, value.number);
    return value.type == VALUE_NUMBER && field_number(field, record) == value.number;
}

static bool take_field(JsonReader *json, const Field *field, void *record);

static bool take_array(JsonReader *json, const Shape *shape, void *record)
{
    for (int64_t i = 0; !take_mark(json, ']');) {
        if (i >= shape->fields.count || (i > 0 && !take_mark(json, ',')))
            return false;
        int64_t blanks = take_blanks(json);
        if (blanks < 0 || blanks > shape->fields.count - i ||
            (blanks == 0 && !take_field(json, &shape->fields.items[i], record)))
            return false;
        i += blanks > 0 ? blanks : 1;
    }
    return true;
}

/* Members are written in the shape's order, so those after `last` are tried first. */
static const Field *take_key(JsonReader *json, const Shape *shape, const Field *last)
{
    const Field *end = shape->fields.items + shape->fields.count;
    for (const Field *next = last ? last + 1 : shape->fields.items; next < end; next++)
        if (take_this_text(json, next->name))
            return next;
    const char *key = take_value(json).text;
    return key ? shape_field(shape, key) : NULL;
}

static bool take_object(JsonReader *json, const Shape *shape, void *record)
{
    if (!take_mark(json, '{'))
        return false;
    for (const Field *field = NULL; !take_mark(json, '}');) {
        if (field && !take_mark(json, ','))
            return false;
        field = take_key(json, shape, field);
        if (!field || !take_mark(json, ':') || !take_field(json, field, record))
            return false;
    }
    return true;
}

/* A shape that is terse now may have been an object in an older format. */
static bool take_record(JsonReader *json, const Shape *shape, void *record)
{
    return shape->terse && take_mark(json, '[') ? take_array(json, shape, record)
                                                : take_object(json, shape, record);
}

static bool take_list(JsonReader *json, const Field *field, void *record)
{
    static const Field NUMBER = {.type = FIELD_INT};
    size_t size = field->type == FIELD_LIST ? field->shape->size : sizeof(int);
    char *items = NULL;
    if (!take_mark(json, '['))
        return false;
    int count = 0;
    for (int capacity = 0; !take_mark(json, ']'); count++) {
        if (count > 0 && !take_mark(json, ','))
            return false;
        items = vec_with_room(json->arena, items, count, &capacity, size);
        void *member = items + ((size_t)count * size);
        if (field->type == FIELD_LIST ? !take_record(json, field->shape, member)
                                      : !take_field(json, &NUMBER, member))
            return false;
    }
    field_set_list(field, record, (AnyList){items, count});
    return true;
}

static bool take_field(JsonReader *json, const Field *field, void *record)
{
    if (field->type == FIELD_RECORD)
        return take_record(json, field->shape, (char *)record + field->offset);
    return is_compound(field) ? take_list(json, field, record)
                              : decode_scalar(field, record, take_value(json));
}

bool field_decode(Arena *arena, const Field *field, void *record, Value value)
{
    field_clear(field, record);
    if (value.type == VALUE_NULL)
        return true;
    if (!is_compound(field)) {
        bool keeps_text = value.text && field->type != FIELD_WORD;
        if (keeps_text && !text_is_utf8(value.text)) /* the reader of JSON checks its own */
            return false;
        return decode_scalar(field, record,
                             keeps_text ? text_value(arena_text(arena, value.text)) : value);
    }
    if (field->type == FIELD_LIST && is_default_list(field, value.text)) {
        field_copy(field, record, &DEFAULT_TABLES);
        return true;
    }
    JsonReader json = {arena, value.text};
    return value.text && take_field(&json, field, record) && is_all_taken(&json);
}
