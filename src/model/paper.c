#include "luckbook/model/paper.h"

#include "luckbook/base/limits.h"

static const char *const FLAG_WORDS[] = {"no", "yes", NULL};

const char *field_word(const Field *field)
{
    return field->paper->word ? field->paper->word : field->name;
}

bool field_is_plain(const Field *field)
{
    return field->paper && field->paper->plain;
}

PlainField plain_field(const Field *field)
{
    const FieldPaper *paper = field->paper;
    return (PlainField){
        .field = field,
        .paper = paper,
        .kind = field->type,
        .word = field_word(field),
        .label = field->label ? field->label : field_word(field),
        .choices = field->type == FIELD_BOOL ? FLAG_WORDS : field->words,
        .least = paper->zero_is_unknown ? 1 : max_int(field->least, -LIMIT_NUMBER),
        .most = min_int(field->most, paper->rolled ? LIMIT_TOTAL : LIMIT_NUMBER),
        .in_add = paper->typing != BY_SET_ALONE,
        .in_set = paper->typing != BY_ADD_ALONE,
    };
}

PlainFields plain_fields(Arena *arena)
{
    PlainFields fields = {0};
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++) {
        const Field *field = &CHARACTER_SHAPE.fields.items[i];
        if (field_is_plain(field))
            VEC_PUSH(arena, &fields, plain_field(field));
    }
    return fields;
}

const PlainField *plain_field_named(PlainFields fields, const char *word)
{
    for (int i = 0; i < fields.count; i++)
        if (text_equal(fields.items[i].word, word))
            return &fields.items[i];
    return NULL;
}

const char *plain_value(Arena *arena, const PlainField *plain, const Character *character)
{
    if (plain->kind == FIELD_TEXT)
        return field_text(plain->field, character);
    int number = (int)field_number(plain->field, character);
    return plain->choices ? plain->choices[number] : arena_printf(arena, "%d", number);
}

bool *field_secrecy(const Field *field, Character *character)
{
    return field->secrecy ? (bool *)((char *)character + field->secrecy) : NULL;
}

bool field_tells_story(const Field *field)
{
    return field->secrecy && !(field->paper && field->paper->out_of_game);
}
