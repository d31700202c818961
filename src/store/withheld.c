#include "luckbook/store/withheld.h"

#include <string.h>

#include "database.h"

EntryId store_first_withheld_change(Store *store, EntityId entity, Words fields, bool any_doer,
                                    Error *error)
{
    EntryId first = 0;
    for (int i = 0; i < fields.count; i++) {
        EntryId found = query_number(QUERY(
            store, error,
            "SELECT entry FROM change INDEXED BY change_by_field CROSS JOIN entry e ON e.id = "
            "entry CROSS JOIN command c ON c.id = e.command WHERE entity = ? AND field = ? AND "
            "(c.secret OR e.concealed OR (? AND coalesce(c.done_by, e.object) IS NOT NULL)) "
            "ORDER BY entry LIMIT 1",
            number_value(entity), text_value(fields.items[i]), number_value(any_doer)));
        first = found && (!first || found < first) ? found : first;
    }
    return first;
}

bool store_any_hidden(Store *store, Error *error)
{
    return query_number(PLAIN_QUERY(
        store, error, "SELECT 1 FROM state INDEXED BY state_by_hidden WHERE field = 'hidden'"));
}

bool store_any_hidden_in_play(Store *store, Error *error)
{
    return query_number(QUERY(store, error,
                              "SELECT 1 FROM state c CROSS JOIN json_each(c.value) p CROSS JOIN "
                              "state h WHERE c.entity = ? AND c.field = 'in_play' AND h.entity = "
                              "p.value AND h.field = 'hidden'",
                              number_value(ENTITY_CAMPAIGN)));
}

bool store_is_hidden(Store *store, EntityId character, Error *error)
{
    return query_number(QUERY(store, error,
                              "SELECT 1 FROM state WHERE entity = ? AND field = 'hidden'",
                              number_value(character)));
}

KeyMatch store_match_key(Store *store, const char *key, Error *error)
{
    Query rows =
        QUERY(store, error,
              "SELECT value, entity FROM state WHERE field = 'key' AND value >= ? ORDER BY value",
              text_value(key));
    KeyMatch match = KEY_UNKNOWN;
    while (match != KEY_HIDDEN && query_next(rows)) {
        const char *found = column_value(rows, 0).text;
        if (!found || strncmp(found, key, strlen(key)) != 0)
            break;
        match = KEY_BEGUN;
        if (!text_equal(found, key))
            break;
        if (store_is_hidden(store, (EntityId)column_number(rows, 1), error))
            match = KEY_HIDDEN;
    }
    query_stop(rows);
    return match;
}
