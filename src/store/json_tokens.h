/* The JSON of stored lists, a token at a time. Every command reads many, and building Jansson's
 * trees of them would be much of its work. Jansson still does the escaping. */
#ifndef LUCKBOOK_STORE_JSON_TOKENS_H
#define LUCKBOOK_STORE_JSON_TOKENS_H

#include "database.h"

/* Whether it is stored as JSON. */
static inline bool is_compound(const Field *field)
{
    return field->type == FIELD_NUMBERS || field->type == FIELD_LIST || field->type == FIELD_RECORD;
}

void put_mark(Text *json, char mark);
/* A number or a text. */
void put_value(Text *json, Value value);

typedef struct {
    Arena *arena;
    const char *rest;
} JsonReader;

static inline char next_mark(JsonReader *json)
{
    while (*json->rest == ' ' || *json->rest == '\t' || *json->rest == '\n' || *json->rest == '\r')
        json->rest++;
    return *json->rest;
}

/* Steps over the mark, if that comes next. */
static inline bool take_mark(JsonReader *json, char mark)
{
    bool found = next_mark(json) == mark;
    json->rest += found ? 1 : 0;
    return found;
}

/* 1 for a 0, 20 for 0e20, and 0 if no zero comes next; below 0 if the run is malformed. */
int64_t take_blanks(JsonReader *json);
/* `plain` needs no escaping. */
bool take_this_text(JsonReader *json, const char *plain);
/* A whole number or a text; anything else is VALUE_OTHER. */
Value take_value(JsonReader *json);
bool is_all_taken(JsonReader *json);

#endif
