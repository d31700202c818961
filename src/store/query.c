#include "database.h"

#include <string.h>

static sqlite3_stmt *prepared(Store *store, Error *error, const char *sql)
{
    for (int i = 0; i < store->statements.count; i++)
        if (strcmp(sqlite3_sql(store->statements.items[i]), sql) == 0)
            return store->statements.items[i];
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) == SQLITE_OK)
        VEC_PUSH(&store->arena, &store->statements, statement);
    else
        store_failed(store, error);
    return statement;
}

Query query_start(Store *store, Error *error, const char *sql, const Value *values, int count)
{
    Query query = {store, error, failed(error) ? NULL : prepared(store, error, sql)};
    count = min_int(count, sqlite3_bind_parameter_count(query.statement));
    for (int i = 0; i < count; i++) {
        int result =
            values[i].type == VALUE_NUMBER
                ? sqlite3_bind_int64(query.statement, i + 1, values[i].number)
                : sqlite3_bind_text(query.statement, i + 1, values[i].text, -1, SQLITE_STATIC);
        if (result != SQLITE_OK)
            store_failed(store, error);
    }
    return query;
}

bool query_next(Query query)
{
    int result = failed(query.error) ? SQLITE_DONE : sqlite3_step(query.statement);
    if (result == SQLITE_ROW)
        return true;
    if (result != SQLITE_DONE)
        store_failed(query.store, query.error);
    query_stop(query);
    return false;
}

void query_stop(Query query)
{
    sqlite3_reset(query.statement);
}

int64_t query_number(Query query)
{
    int64_t number = query_next(query) ? column_number(query, 0) : 0;
    query_stop(query);
    return number;
}

bool query_run(Query query)
{
    query_number(query);
    return !failed(query.error);
}

Value column_value(Query query, int column)
{
    sqlite3_value *value = sqlite3_column_value(query.statement, column); /* safe with one thread */
    switch (sqlite3_value_type(value)) {
    case SQLITE_NULL:
        return (Value){0};
    case SQLITE_INTEGER:
        return number_value(sqlite3_value_int64(value));
    case SQLITE_TEXT:
        return text_value((const char *)sqlite3_value_text(value));
    default:
        return (Value){.type = VALUE_OTHER};
    }
}

int64_t column_number(Query query, int column)
{
    return sqlite3_column_int64(query.statement, column);
}

static int wrong_column(Query query, int column)
{
    store_damaged(query.store, query.error, "the column \"%s\" holds a value that it never should",
                  sqlite3_column_name(query.statement, column));
    return 0;
}

int64_t column_count(Query query, int column, int64_t most)
{
    int64_t number = column_number(query, column);
    return number >= 0 && number <= most ? number : wrong_column(query, column);
}

const char *column_text(Query query, int column, Arena *arena)
{
    const char *text = (const char *)sqlite3_column_text(query.statement, column);
    if (!text)
        return NULL;
    char *copy = arena_text(arena, text);
    text_scrub(copy);
    return copy;
}

int word_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (text_equal(words[i], word))
            return i;
    return -1;
}

int column_word(Query query, int column, const char *const *words)
{
    int index = word_index(words, column_value(query, column).text);
    return index >= 0 ? index : wrong_column(query, column);
}
