/* Finding characters by their names, without loading them. */
#include "database.h"
#include "luckbook/base/limits.h"

EntityId store_find_retired(Store *store, const char *key, Error *error)
{
    return (EntityId)query_number(
        QUERY(store, error,
              "SELECT k.entity FROM state k CROSS JOIN state p ON p.entity = k.entity AND p.field "
              "= 'presence' WHERE k.field = 'key' AND k.value = ? AND p.value = 'retired' ORDER BY "
              "k.entity DESC LIMIT 1",
              text_value(key)));
}

const char *store_character_name(Store *store, Arena *arena, EntityId id, Error *error)
{
    Query row = QUERY(store, error,
                      "SELECT value FROM entity CROSS JOIN state ON entity = id AND field = 'name' "
                      "WHERE id = ? AND kind = 'character'",
                      number_value(id));
    const char *name = query_next(row) ? column_text(row, 0, arena) : NULL;
    query_stop(row);
    return name;
}

/* ':' follows '9', so the range holds the names that go on with a digit. */
int store_highest_number(Store *store, const char *key, Error *error)
{
#define SUFFIX "substr(after, length(?1) + 2)"
    return (int)query_number(
        QUERY(store, error,
              "SELECT max(CAST(" SUFFIX " AS INTEGER)) FROM change INDEXED BY change_by_key "
              "CROSS JOIN entry e ON e.id = entry CROSS JOIN command c ON c.id = e.command "
              "CROSS JOIN entity ON entity.id = change.entity AND entity.kind = 'character' "
              "WHERE field = 'key' AND after >= ?1 || ' 0' AND after < ?1 || ' :' "
              "AND " SUFFIX " NOT GLOB '*[^0-9]*' AND CAST(" SUFFIX " AS INTEGER) <= ?2 "
              "AND c.role = 'do' AND NOT " IS_UNDONE,
              text_value(key), number_value(LIMIT_TOTAL)));
}
