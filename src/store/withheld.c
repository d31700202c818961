#include "luckbook/store/withheld.h"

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
