/* A setting's value, to and from the text that people type. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "parts.h"

const char *value_text(Arena *arena, const Field *field, const void *record)
{
    switch (field->type) {
    case FIELD_BOOL:
        return field_number(field, record) ? "on" : "off";
    case FIELD_WORD:
        return field->words[field_number(field, record)];
    case FIELD_TEXT:
    case FIELD_DICE:
        return field_is_blank(field, record) ? "" : field_text(field, record);
    case FIELD_NUMBERS: {
        Text text = {.arena = arena};
        AnyList numbers = field_list(field, record);
        for (int i = 0; i < numbers.count; i++)
            text_join(&text, ", ", "%d", *(const int *)field_member(field, numbers, i));
        return text_string(&text);
    }
    default:
        return arena_printf(arena, "%lld", (long long)field_number(field, record));
    }
}

bool switch_read(Arena *arena, const char *text, bool *on, Error *error)
{
    static const char *const OFF_THEN_ON[] = {"off", "on", "no", "yes", "false", "true", NULL};
    int index = words_index(words_from(arena, OFF_THEN_ON), text_slug(arena, text));
    *on = index % 2 == 1;
    return index >= 0 ||
           bad_input(error, "It must be on or off, not \"%s\".", text_excerpt(arena, text));
}

static bool read_number(Arena *arena, const Field *field, const char *text, void *record,
                        Error *error)
{
    int number = 0;
    bool on = false;
    if (field->type == FIELD_BOOL)
        switch_read(arena, text, &on, error);
    else if (field->type == FIELD_WORD)
        words_choose(arena, words_from(arena, field->words), "choice", text, &number, error);
    else
        text_to_int(text, "It", field->least, field->most, &number, error);
    if (!failed(error))
        field_set_number(field, record, field->type == FIELD_BOOL ? on : number);
    return !failed(error);
}

static bool read_list(Arena *arena, const Field *field, const char *text, void *record,
                      Error *error)
{
    Words parts = words_cut(arena, text, strchr(text, ',') ? ',' : ' ');
    VEC(int) numbers = {0};
    for (int i = 0; i < parts.count; i++) {
        int number = 0;
        if (!*parts.items[i])
            continue;
        if (!text_to_int(parts.items[i], "Each number", field->least, field->most, &number, error))
            return false;
        VEC_PUSH(arena, &numbers, number);
    }
    if (numbers.count > LIMIT_LIST || (field->required && numbers.count == 0))
        return bad_input(error, "It takes 1 to %d numbers, with commas between.", LIMIT_LIST);
    field_set_list(field, record, (AnyList){numbers.items, numbers.count});
    return true;
}

static bool read_text(Arena *arena, const Field *field, const char *text, void *record,
                      Error *error)
{
    DiceRange range = {0};
    if (text_has_controls(text) || text_code_points(text) > LIMIT_LABEL)
        return bad_input(error, "It takes one line of at most %d characters, with no tabs.",
                         LIMIT_LABEL);
    if (field->type == FIELD_DICE) {
        text = text_fold(arena, text);
        if (!dice_check(text, &range, error))
            return false;
        if (range.most < 0)
            return bad_input(error, "It is always below 0. Give a larger number or dice.");
    }
    field_set_text(field, record, list_referred_to(field) ? text_slug(arena, text) : text);
    return true;
}

bool value_read(Arena *arena, const Field *field, const char *text, void *record, Error *error)
{
    text = text_trim(arena, text);
    if (field->type == FIELD_NUMBERS)
        return read_list(arena, field, text, record, error);
    if (field->type != FIELD_TEXT && field->type != FIELD_DICE)
        return read_number(arena, field, text, record, error);
    if (*text)
        return read_text(arena, field, text, record, error);
    if (field->required)
        return bad_input(error, "It can't be empty. Give it a value.");
    field_clear(field, record);
    return true;
}
