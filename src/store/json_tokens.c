#include "json_tokens.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* How many of its first bytes are ASCII that stands for itself between quotes. */
static size_t plain_length(const char *text)
{
    const unsigned char *end = (const unsigned char *)text;
    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\')
        end++;
    return (size_t)((const char *)end - text);
}

void put_mark(Text *json, char mark)
{
    text_add_bytes(json, &mark, 1);
}

static void put_escaped(Text *json, const char *text)
{
    char *sound = arena_text(json->arena, text);
    text_scrub(sound);
    json_t *string = json_string(sound);
    char *escaped = json_dumps(string, JSON_ENCODE_ANY);
    if (!escaped)
        out_of_memory();
    text_add_bytes(json, escaped, strlen(escaped));
    free(escaped);
    json_decref(string);
}

void put_value(Text *json, Value value)
{
    if (value.type != VALUE_TEXT) {
        text_add(json, "%lld", (long long)value.number);
    } else if (value.text[plain_length(value.text)]) {
        put_escaped(json, value.text);
    } else {
        put_mark(json, '"');
        text_add_bytes(json, value.text, strlen(value.text));
        put_mark(json, '"');
    }
}

/* No other number starts with 0. */
static bool take_zero(JsonReader *json)
{
    return take_mark(json, '0');
}

bool is_all_taken(JsonReader *json)
{
    return next_mark(json) == '\0';
}

static Value take_escaped(JsonReader *json)
{
    json_error_t place;
    json_t *string = json_loads(json->rest, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &place);
    if (!string)
        return (Value){.type = VALUE_OTHER};
    Value value = text_value(arena_text(json->arena, json_string_value(string)));
    json_decref(string);
    json->rest += place.position;
    return value;
}

static Value take_text(JsonReader *json)
{
    const char *start = json->rest + 1;
    size_t length = plain_length(start);
    if (start[length] != '"')
        return take_escaped(json);
    json->rest = start + length + 1;
    return text_value(arena_slice(json->arena, start, length));
}

bool take_this_text(JsonReader *json, const char *plain)
{
    if (next_mark(json) != '"')
        return false;
    const char *at = json->rest + 1;
    for (; *plain && *plain == *at; plain++)
        at++;
    if (*plain || *at != '"')
        return false;
    json->rest = at + 1;
    return true;
}

static Value take_number(JsonReader *json)
{
    bool negative = *json->rest == '-';
    const char *at = json->rest + negative;
    if (*at < '1' || *at > '9')
        return (Value){.type = VALUE_OTHER};
    int64_t number = 0;
    for (; *at >= '0' && *at <= '9'; at++) {
        if (number > (INT64_MAX - 9) / 10)
            return (Value){.type = VALUE_OTHER};
        number = (number * 10) + (*at - '0');
    }
    json->rest = at;
    return number_value(negative ? -number : number);
}

int64_t take_blanks(JsonReader *json)
{
    if (!take_zero(json))
        return 0;
    if (*json->rest != 'e')
        return 1;
    json->rest++;
    Value count = take_number(json);
    return count.type == VALUE_NUMBER ? count.number : -1;
}

Value take_value(JsonReader *json)
{
    if (next_mark(json) == '"')
        return take_text(json);
    return take_zero(json) ? number_value(0) : take_number(json);
}
