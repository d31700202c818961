/* Fields and rolls to and from what the file holds: numbers, words, and JSON for lists. */
#include "database.h"

#include <jansson.h>
#include <limits.h>

static bool is_compound(const Field *field)
{
    return field->type == FIELD_NUMBERS || field->type == FIELD_LIST || field->type == FIELD_RECORD;
}

static Value encode_scalar(const Field *field, const void *record)
{
    if (field->type == FIELD_TEXT || field->type == FIELD_DICE)
        return text_value(field_text(field, record));
    int64_t number = field_number(field, record);
    return field->type == FIELD_WORD ? text_value(field->words[number]) : number_value(number);
}

static json_t *field_to_json(const Field *field, const void *record);

/* A blank field is 0, and those at the end are left off. */
static json_t *record_to_array(const Shape *shape, const void *record)
{
    const Field *end = shape->fields.items + shape->fields.count;
    while (end > shape->fields.items && field_is_blank(end - 1, record))
        end--;
    json_t *array = json_array();
    for (const Field *field = shape->fields.items; field < end; field++)
        json_array_append_new(array, field_is_blank(field, record) ? json_integer(0)
                                                                   : field_to_json(field, record));
    return array;
}

static json_t *record_to_json(const Shape *shape, const void *record)
{
    if (shape->terse)
        return record_to_array(shape, record);
    json_t *object = json_object();
    for (int i = 0; i < shape->fields.count; i++) {
        const Field *field = &shape->fields.items[i];
        if (!field_is_blank(field, record))
            json_object_set_new(object, field->name, field_to_json(field, record));
    }
    return object;
}

static json_t *field_to_json(const Field *field, const void *record)
{
    if (!is_compound(field)) {
        Value value = encode_scalar(field, record);
        return value.type == VALUE_TEXT ? json_string(value.text) : json_integer(value.number);
    }
    if (field->type == FIELD_RECORD)
        return record_to_json(field->shape, field_record(field, record));
    json_t *array = json_array();
    AnyList list = field_list(field, record);
    for (int i = 0; i < list.count; i++) {
        const void *member = field_member(field, list, i);
        json_array_append_new(array, field->type == FIELD_LIST
                                         ? record_to_json(field->shape, member)
                                         : json_integer(*(const int *)member));
    }
    return array;
}

static int append_bytes(const char *bytes, size_t length, void *text)
{
    text_add_bytes(text, bytes, length);
    return 0;
}

static Value dumped(Arena *arena, json_t *json)
{
    Text text = {.arena = arena};
    if (json_dump_callback(json, append_bytes, &text, JSON_COMPACT) != 0)
        out_of_memory();
    json_decref(json);
    return text_value(text_string(&text));
}

Value field_encode(Arena *arena, const Field *field, const void *record, bool keep_blank)
{
    if (!record || (!keep_blank && field_is_blank(field, record)))
        return (Value){0};
    return is_compound(field) ? dumped(arena, field_to_json(field, record))
                              : encode_scalar(field, record);
}

static bool decode_text(Arena *arena, const Field *field, void *record, const char *text)
{
    if (!text || !text_is_utf8(text))
        return false;
    field_set_text(field, record, arena_text(arena, text));
    if (field->type == FIELD_TEXT)
        return true;
    Error error = {0};
    DiceRange range;
    return dice_check(text, &range, &error);
}

static bool decode_scalar(Arena *arena, const Field *field, void *record, Value value)
{
    if (field->type == FIELD_TEXT || field->type == FIELD_DICE)
        return decode_text(arena, field, record, value.text);
    if (field->type == FIELD_WORD) {
        int index = word_index(field->words, value.text);
        field_set_number(field, record, max_int(0, index));
        return index >= 0;
    }
    field_set_number(field, record, value.number);
    return value.type == VALUE_NUMBER && field_number(field, record) == value.number;
}

static bool field_from_json(Arena *arena, const Field *field, void *record, json_t *json);

static bool record_from_array(Arena *arena, const Shape *shape, void *record, json_t *array)
{
    if (json_array_size(array) > (size_t)shape->fields.count)
        return false;
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *member = json_array_get(array, i);
        bool blank = json_is_integer(member) && json_integer_value(member) == 0;
        if (!blank && !field_from_json(arena, &shape->fields.items[i], record, member))
            return false;
    }
    return json_is_array(array);
}

static bool record_from_json(Arena *arena, const Shape *shape, void *record, json_t *object)
{
    if (shape->terse)
        return record_from_array(arena, shape, record, object);
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(object, key, member) {
        const Field *field = shape_field(shape, key);
        if (!field || !field_from_json(arena, field, record, member))
            return false;
    }
    return json_is_object(object);
}

static bool list_from_json(Arena *arena, const Field *field, void *record, json_t *array)
{
    static const Field NUMBER = {.type = FIELD_INT};
    size_t size = field->type == FIELD_LIST ? field->shape->size : sizeof(int);
    char *items = arena_alloc(arena, json_array_size(array) * size);
    field_set_list(field, record, (AnyList){items, (int)json_array_size(array)});
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *member = json_array_get(array, i);
        if (field->type == FIELD_LIST
                ? !record_from_json(arena, field->shape, items + i * size, member)
                : !field_from_json(arena, &NUMBER, items + i * size, member))
            return false;
    }
    return json_is_array(array);
}

static bool field_from_json(Arena *arena, const Field *field, void *record, json_t *json)
{
    if (field->type == FIELD_RECORD)
        return record_from_json(arena, field->shape, (char *)record + field->offset, json);
    if (is_compound(field))
        return list_from_json(arena, field, record, json);
    return decode_scalar(arena, field, record,
                         json_is_integer(json) ? number_value(json_integer_value(json))
                                               : text_value(json_string_value(json)));
}

bool field_decode(Arena *arena, const Field *field, void *record, Value value)
{
    field_clear(field, record);
    if (value.type == VALUE_NULL)
        return true;
    if (!is_compound(field))
        return decode_scalar(arena, field, record, value);
    json_t *json = json_loads(value.text, 0, NULL);
    bool decoded = field_from_json(arena, field, record, json);
    json_decref(json);
    return decoded;
}

static const Field ROLL_FIELDS[] = {
    {"dice", offsetof(Roll, dice), FIELD_TEXT, .required = true},
    {"total", offsetof(Roll, total), FIELD_INT, .least = INT_MIN, .most = INT_MAX},
    {"for", offsetof(Roll, purpose), FIELD_TEXT, .required = true},
    {"secret", offsetof(Roll, secret), .type = FIELD_BOOL},
    {"owner", offsetof(Roll, owner), FIELD_INT, .most = INT_MAX},
    {"by", offsetof(Roll, by), FIELD_WORD, .words = ROLLED_BY_WORDS},
};
static const Shape ROLL_SHAPE = {"roll", sizeof(Roll), LIST_OF(ROLL_FIELDS), .terse = true};
static const Field ROLLS = {.name = "rolls", .type = FIELD_LIST, .shape = &ROLL_SHAPE};

Value rolls_encode(Arena *arena, Rolls rolls)
{
    return field_encode(arena, &ROLLS, &(AnyList){rolls.items, rolls.count}, false);
}

bool rolls_decode(Arena *arena, Value value, Rolls *rolls)
{
    AnyList list;
    if (!field_decode(arena, &ROLLS, &list, value))
        return false;
    for (int i = 0; i < list.count; i++) {
        const Roll *roll = field_member(&ROLLS, list, i);
        const Field *wrong = NULL;
        if (!shape_is_sound(&ROLL_SHAPE, roll, &wrong))
            return false;
        VEC_PUSH(arena, rolls, *roll);
    }
    return true;
}
